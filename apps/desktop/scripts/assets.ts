import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { SOURCE_CONDITION } from '../../../scripts/entries.ts';
import { noticesFor } from '../../cli/scripts/notices.ts';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const { metafile } = await build({
  absWorkingDir: process.cwd(),
  metafile: true,
  entryPoints: [
    ...['panel', 'portal'].flatMap((page) => [
      { in: `src/${page}/main.tsx`, out: page },
      { in: `src/${page}/${page}.html`, out: page },
    ]),
    { in: 'src/icon.svg', out: 'icon' },
  ],
  outdir: 'assets/desktop',
  loader: { '.html': 'copy', '.svg': 'copy' },
  conditions: [SOURCE_CONDITION],
  bundle: true,
  minify: true,
  target: 'es2022',
});
writeFileSync('assets/desktop/THIRD-PARTY-NOTICES.txt', noticesFor(Object.keys(metafile.inputs)));
