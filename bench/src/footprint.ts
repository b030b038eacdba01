import { execFile, execSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type GeminiServer, startGeminiServer } from '@screen-companion/gemini/testing';
import { installPeer } from './peers.ts';
import { compare, type Row } from './row.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const SCOPE = '@screen-companion/';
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

/** The tarballs of some packages and of the siblings that they need, by package name. */
function tarballsOf(
  names: string[],
  folder: string,
  found: Record<string, string> = {},
): Record<string, string> {
  for (const name of names.filter((each) => each.startsWith(SCOPE))) {
    const short = name.slice(SCOPE.length);
    const manifest = JSON.parse(readFileSync(join(ROOT, 'packages', short, 'package.json'), 'utf8'));
    const tarball = join(folder, `screen-companion-${short}-${manifest.version}.tgz`);
    if (!existsSync(tarball)) throw new Error(`${tarball} is missing. Run "npm run pack" first.`);
    found[name] = `file:${tarball}`;
    tarballsOf(Object.keys(manifest.dependencies ?? {}), folder, found);
  }
  return found;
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
export async function footprintRows(tarballFolder = join(ROOT, 'dist')): Promise<Row[]> {
  const dependencies = tarballsOf([`${SCOPE}core`, `${SCOPE}gemini`], tarballFolder);
  const peerFolder = installPeer('livekit', { dependencies: LIVEKIT });
  const ourFolder = mkdtempSync(join(tmpdir(), 'footprint-'));
  const server = await startGeminiServer({ reply: () => 'Hello there.' });
  try {
    writeFileSync(join(ourFolder, 'package.json'), JSON.stringify({ private: true, dependencies }));
    execSync('npm install --no-audit --no-fund', { cwd: ourFolder, stdio: ['ignore', 2, 2] });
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
