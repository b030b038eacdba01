import { execFile, execSync } from 'node:child_process';
import { copyFileSync, lstatSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type GeminiServer, startGeminiServer } from '@screen-companion/gemini/testing';
import { pnpm, ROOT } from '../../scripts/workspace.js';
import { installPeer } from './peers.ts';
import { compare, type Row } from './row.ts';

const TARBALLS = 'bench/.peers/ours';
const LIVEKIT = { '@livekit/agents': '1.9.0', '@livekit/agents-plugin-google': '1.9.0' };
const RUNS = 7;
const RUN_TIMEOUT_MS = 60_000;
const MEGABYTE = 1e6;
const NOTE =
  'Audio only, as LiveKit sends no frames here. Ready is the first sound, counted from process start.';

/** What a program prints once it has had its reply. */
interface Sample {
  readyMs: number;
  rssBytes: number;
}

/** Packs `gemini` and the siblings that it needs, `core` among them, and gives their paths. */
function packGemini(): string[] {
  const needed = '--filter="@screen-companion/gemini..."';
  rmSync(join(ROOT, TARBALLS), { recursive: true, force: true });
  pnpm(`exec turbo run build:types ${needed} --output-logs=errors-only`);
  pnpm(`${needed} --recursive pack --pack-destination ${TARBALLS}`);
  return readdirSync(join(ROOT, TARBALLS)).map((file) => join(ROOT, TARBALLS, file));
}

function megabytesIn(folder: string): number {
  const modules = join(folder, 'node_modules');
  const files = readdirSync(modules, { recursive: true, encoding: 'utf8' }).map((path) =>
    lstatSync(join(modules, path)),
  );
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / MEGABYTE;
}

/** With an empty environment, so that no loader, key or telemetry setting reaches the program. */
async function sampleOf(args: string[], cwd?: string): Promise<Sample> {
  const env = { SystemRoot: process.env.SystemRoot, OTEL_SDK_DISABLED: 'true' };
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env, timeout: RUN_TIMEOUT_MS });
  return JSON.parse(stdout);
}

async function run(program: string, folder: string, { baseUrl, apiKey }: GeminiServer): Promise<Sample> {
  copyFileSync(new URL(`footprint/${program}`, import.meta.url), join(folder, program));
  const sample = await sampleOf([program, baseUrl, apiKey], folder);
  if (!sample.readyMs) throw new Error(`${program} got no spoken reply.`);
  return sample;
}

/** `start`, `memory` and `install-size` of a program that imports, connects and gets one spoken reply. */
export async function footprintRows(): Promise<Row[]> {
  const tarballs = packGemini().map((path) => `"${path}"`);
  const peerFolder = installPeer('livekit', { dependencies: LIVEKIT });
  const ourFolder = mkdtempSync(join(tmpdir(), 'footprint-'));
  const server = await startGeminiServer({ reply: () => 'Hello there.' });
  try {
    writeFileSync(join(ourFolder, 'package.json'), JSON.stringify({ private: true }));
    execSync(`npm install --no-audit --no-fund ${tarballs.join(' ')}`, {
      cwd: ourFolder,
      stdio: ['ignore', 2, 2],
    });
    const bare = await sampleOf(['--print', 'JSON.stringify({ rssBytes: process.memoryUsage.rss() })']);
    const ours: Sample[] = [];
    const peer: Sample[] = [];
    for (let round = 0; round <= RUNS; round++) {
      ours.push(await run('ours.mjs', ourFolder, server));
      peer.push(await run('livekit.mjs', peerFolder, server));
    }
    // The first round only fills the disk cache.
    const row = (name: string, unit: string, figure: (sample: Sample) => number) => ({
      ...compare(name, unit, ours.slice(1).map(figure), peer.slice(1).map(figure)),
      note: NOTE,
    });
    return [
      row('start', 'ms', ({ readyMs }) => readyMs),
      row('memory', 'MB', ({ rssBytes }) => (rssBytes - bare.rssBytes) / MEGABYTE),
      compare('install-size', 'MB', [megabytesIn(ourFolder)], [megabytesIn(peerFolder)]),
    ];
  } finally {
    rmSync(ourFolder, { recursive: true, force: true });
    await server.close();
  }
}
