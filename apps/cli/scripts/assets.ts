import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** The models and the runtime are some hundreds of megabytes, so they are linked where the disk allows it. */
function mirror(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) mirror(source, target);
    else {
      try {
        linkSync(source, target);
      } catch {
        copyFileSync(source, target);
      }
    }
  }
}

// The bundle stands where each package's own build would, so it finds their files by the same relative paths.
rmSync('assets', { recursive: true, force: true });
const members = [...readdirSync('../../packages').map((name) => `../../packages/${name}`), '../desktop'];
for (const assets of members.map((member) => join(member, 'assets')).filter(existsSync))
  mirror(assets, 'assets');
