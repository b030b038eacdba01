import { type CompanionError, failure } from '@screen-companion/errors';
import { type Calls, callsTo } from './channel.ts';
import { type Child, type ChildOptions, RETRY_FIX, startChild } from './child.ts';

/** Far longer than any call takes on a busy machine, so only a hung child meets it. */
const DEFAULT_TIMEOUT_MS = 120_000;

/** What to run, and for how long. */
export interface HostOptions<Local> extends ChildOptions {
  /** Functions that the child may call. */
  local?: Local;
  /** The child exits after this long with no call pending. Left out, it stays. */
  idleMs?: number;
  /** A call that takes longer rejects with `process_timeout`, and the child is replaced. */
  timeoutMs?: number;
  /** Hears when the child crashes, is killed or hangs; not when it is closed or idle. */
  onExit?(error: CompanionError): void;
}

/** A child process that starts on the first call, and again on the first call after it exits. */
export interface HostedProcess<Remote> {
  /** The child's functions. Arguments and results are copied by structured cloning. */
  call: Calls<Remote>;
  readonly running: boolean;
  /** Rejects pending calls with `process_closed`, and resolves once the child has gone. */
  close(): Promise<void>;
}

/** Starts nothing until a call. The child keeps this process alive only while a call is pending. */
export function hostProcess<Remote, Local extends object = object>(
  options: HostOptions<Local>,
): HostedProcess<Remote> {
  const { name, local = {}, idleMs, timeoutMs = DEFAULT_TIMEOUT_MS, onExit } = options;
  let current: { child: Child; pending: number } | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let stopped: Promise<unknown> = Promise.resolve();

  async function stop(reason: CompanionError) {
    clearTimeout(idleTimer);
    if (current) stopped = Promise.all([stopped, current.child.stop(reason)]).then(() => {});
    current = undefined;
    await stopped;
  }

  const close = () => stop(failure('process_closed', `${name} was closed.`));

  function onCrash(error: CompanionError) {
    current = undefined;
    onExit?.(error);
  }

  function onTimeout() {
    const error = failure('process_timeout', `${name} stopped responding.`, RETRY_FIX);
    void stop(error);
    onExit?.(error);
  }

  async function call(method: string, args: unknown[]) {
    clearTimeout(idleTimer);
    current ??= { child: startChild(options, local, onCrash), pending: 0 };
    const run = current;
    run.pending++;
    run.child.hold(true);
    const deadline = setTimeout(onTimeout, timeoutMs);
    try {
      return await run.child.call(method, args);
    } finally {
      clearTimeout(deadline);
      if (--run.pending === 0 && run === current) {
        run.child.hold(false);
        if (idleMs !== undefined) idleTimer = setTimeout(close, idleMs).unref();
      }
    }
  }

  return {
    call: callsTo<Remote>(call),
    get running() {
      return current !== undefined;
    },
    close,
  };
}
