import { CompanionError, type ErrorDetails, messageOf } from '@screen-companion/errors';
import { createBirpc } from 'birpc';

/** The other process's functions, as this one calls them. */
export type Calls<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** A birpc message, whose `e` is what a function threw. */
interface Message {
  e?: unknown;
}

/** Either end of a fork's IPC channel. */
interface Port {
  send?(message: Message, callback: () => void): boolean;
  on(event: 'message', listener: (message: unknown) => void): unknown;
}

/** Structured cloning drops an error's class and fields, so errors cross as data. */
function serialize(message: Message): Message {
  if (!message.e) return message;
  return { ...message, e: message.e instanceof CompanionError ? message.e.toJSON() : messageOf(message.e) };
}

function deserialize(message: Message): Message {
  const { e: thrown } = message;
  if (thrown === undefined) return message;
  const error = typeof thrown === 'string' ? new Error(thrown) : new CompanionError(thrown as ErrorDetails);
  return { ...message, e: error };
}

/** Serves `functions` on a port, and calls the other end's by name. */
export function openChannel(port: Port, functions: object) {
  return createBirpc<Record<string, (...args: unknown[]) => unknown>, object, false>(functions, {
    // A failed write means that the other process has gone, which its exit reports.
    post: (message) => port.send?.(message, () => {}),
    on: (listener) => void port.on('message', listener),
    serialize,
    deserialize,
    bind: 'functions',
    proxify: false,
    timeout: -1,
  });
}

/** An object on which every method goes to `call`. It has no `then`, so that it can be awaited. */
export function callsTo<Functions>(call: (name: string, args: unknown[]) => Promise<unknown>) {
  const get = (_: object, name: string | symbol) =>
    typeof name === 'string' && name !== 'then' ? (...args: unknown[]) => call(name, args) : undefined;
  return new Proxy({}, { get }) as Calls<Functions>;
}
