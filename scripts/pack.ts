// Writes the tarball of the app and of every library to dist/.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, ROOT } from './workspace.js';

const libraries = readdirSync(join(ROOT, 'packages')).map((name) => join('packages', name));
// Turbo restores a cached build over what is there, which would leave an older build's chunks in the tarball.
for (const folder of ['.', 'apps/cli', ...libraries])
  rmSync(join(ROOT, folder, 'dist'), { recursive: true, force: true });

const PUBLISHED = '--filter="./packages/*" --filter=screen-companion';
pnpm(`exec turbo run build build:types ${PUBLISHED} --output-logs=errors-only --concurrency=100%`);
// Unlike npm, pnpm turns `workspace:` ranges into versions, and adds our licence to a tarball that holds no other.
pnpm(`${PUBLISHED} --recursive pack --pack-destination dist`);
for (const file of readdirSync(join(ROOT, 'dist'))) console.log(join('dist', file));
