import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { SOURCE_CONDITION } from '../../../scripts/entries.ts';

await build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: [{ in: 'src/portal/main.tsx', out: 'portal' }, 'src/portal/portal.html', 'src/icon.svg'],
  entryNames: '[name]',
  outdir: 'assets/desktop',
  loader: { '.html': 'copy', '.svg': 'copy' },
  conditions: [SOURCE_CONDITION],
  bundle: true,
  minify: true,
  target: 'es2022',
});
