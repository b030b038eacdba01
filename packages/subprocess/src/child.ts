import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { CompanionError } from '@screen-companion/errors';
import { openChannel } from './channel.ts';

/** Time for a child's exit handlers, after which it is killed. */
const EXIT_GRACE_MS = 500;
/** Enough of stderr to hold the reason for a crash, above its stack trace. */
const STDERR_KEPT_CHARS = 4000;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** These only look like secrets: a keyboard's layout, and where the keychain listens. */
const HARMLESS_NAME = /KEYBOARD|KEYRING/i;

/** What to do about a child that crashed or hung, since the next call starts another. */
export const RETRY_FIX = 'Try again. If it happens again, run `screen-companion doctor`.';

/** How to start a child. */
export interface ChildOptions {
  /** The built file that calls `serveParent`. */
  entry: URL;
  /** What it does, to open a message: "Reading the screen". */
  name: string;
  /** Added to this process's environment, from which keys and tokens are left out. */
  env?: NodeJS.ProcessEnv;
}

/** One run of a child process. */
export interface Child {
  call(method: string, args: unknown[]): Promise<unknown>;
  /** Whether the child keeps this process alive. */
  hold(held: boolean): void;
  /** Rejects pending calls with `reason`, and resolves once the process has gone. */
  stop(reason: CompanionError): Promise<void>;
}

function environmentWithoutSecrets(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SECRET_NAME.test(name) || HARMLESS_NAME.test(name)),
  );
}

/** Forks a child. `onCrash` hears of any exit that `stop` did not ask for. */
export function startChild(
  { entry, name, env }: ChildOptions,
  local: object,
  onCrash: (error: CompanionError) => void,
): Child {
  const child = fork(entry, {
    env: { ...environmentWithoutSecrets(), ...env },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // Its own process group keeps Ctrl-C away even while it starts. On Windows it would open a console.
    detached: process.platform !== 'win32',
  });
  const channel = openChannel(child, local);
  const stderr = child.stderr as Socket | undefined;
  let lastWords = '';
  stderr?.setEncoding('utf8').on('data', (text: string) => {
    lastWords = (lastWords + text).slice(-STDERR_KEPT_CHARS);
  });
  stderr?.unref();

  const gone = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('exit', (code, signal) => {
      // One more turn of the loop delivers what it last wrote.
      setImmediate(() => resolve(signal ?? /^\w*Error\b.*/m.exec(lastWords)?.[0] ?? `exit code ${code}`));
    });
  }).then((cause) => {
    if (channel.$closed) return;
    const error = new CompanionError({
      code: 'process_stopped',
      problem: `${name} stopped unexpectedly (${cause.trim()}).`,
      fix: RETRY_FIX,
      retryable: true,
    });
    channel.$close(error);
    onCrash(error);
  });

  function hold(held: boolean) {
    for (const handle of [child, child.channel]) handle?.[held ? 'ref' : 'unref']();
  }

  return {
    call: (method, args) => channel.$call(method, ...args),
    hold,
    async stop(reason) {
      channel.$close(reason);
      hold(true);
      if (child.connected) child.disconnect();
      const timer = setTimeout(() => child.kill('SIGKILL'), EXIT_GRACE_MS);
      await gone;
      clearTimeout(timer);
    },
  };
}
