import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** A running process of the product. */
export interface OwnProcess {
  pid: number;
  /** Its script without the extension, such as `main` or `overlay`. */
  name: string;
}

/** A file of `/proc/PID`, which is empty once the process has gone. */
export function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Every process that runs in this workspace. Unlike a walk down from the parent, it also finds orphans. */
export function processesIn(workspace: string): OwnProcess[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => readProc(pid, 'environ').split('\0').includes(`SCREEN_COMPANION_HOME=${workspace}`))
    .map((pid) => {
      const words = readProc(pid, 'cmdline').split('\0');
      return { pid, name: basename(words.find((word) => word.endsWith('.js')) ?? words[0] ?? '', '.js') };
    });
}
