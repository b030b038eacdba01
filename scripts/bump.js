// Turns the pending changesets into new versions and changelogs.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, pnpm, ROOT } from './workspace.js';

install();
pnpm('exec changeset version');
// An install from git reads the top manifest, which Changesets leaves alone.
const { version } = JSON.parse(readFileSync(join(ROOT, 'apps/cli/package.json'), 'utf8'));
execSync(`npm pkg set version=${version}`, { cwd: ROOT });
