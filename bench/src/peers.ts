import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PEERS_FOLDER = fileURLToPath(new URL('../.peers/', import.meta.url));

/** Installs a peer in a folder of its own, once, and returns the folder. Peers are no part of the workspace. */
export function installPeer(
  name: string,
  manifest: { dependencies: Record<string, string>; overrides?: object },
): string {
  const folder = join(PEERS_FOLDER, name);
  if (existsSync(join(folder, 'package-lock.json'))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', ...manifest }));
  execSync('npm install --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
  return folder;
}
