// Writes the tarball of the app and of every library to dist/.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, ROOT } from './workspace.js';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
pnpm('exec turbo run build:types --output-logs=errors-only --concurrency=2');
pnpm(
  '--recursive --filter="./packages/*" --filter=screen-companion --workspace-concurrency=2 exec pnpm pack --silent --pack-destination ../../dist',
);
for (const file of readdirSync(dist)) console.log(join('dist', file));
