import type { Answers, PanelState } from '../protocol.ts';

/** The page's line to the app. A call that fails rejects with a message for the user. */
export interface Connection {
  /** `params` are in snake_case. */
  call<Name extends string>(
    method: Name,
    params?: object,
  ): Promise<Name extends keyof Answers ? Answers[Name] : unknown>;
  attach(file: File): Promise<void>;
  /** Hears how loud the microphone is, and returns the function that unsubscribes. */
  onLevel(listener: (level: number) => void): () => void;
}

/** The app ends a connection that sends more than a megabyte at once, and a character takes up to three bytes. */
const MAX_REQUEST_CHARS = 300_000;

function inCamelCase(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const rename = (key: string) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [rename(key), field]));
}

async function attach(file: File): Promise<void> {
  const response = await fetch(`attach?${new URLSearchParams({ name: file.name })}`, {
    method: 'POST',
    body: file,
  });
  if (!response.ok) throw new Error(await response.text());
}

/** Speaks JSON-RPC over a WebSocket. The token is in the page's own path, so every relative address carries it. */
export function connect(on: { onState(state: PanelState): void; onClose(): void }): Connection {
  const socket = new WebSocket(new URL('rpc', location.href.replace(/^http/, 'ws')));
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  const levelListeners = new Set<(level: number) => void>();
  let lastId = 0;

  socket.onclose = on.onClose;
  socket.onmessage = ({ data }) => {
    const { id, method, params, result, error } = JSON.parse(data, inCamelCase);
    if (method === 'panel_state') on.onState(params);
    if (method === 'panel_level') for (const listener of levelListeners) listener(params.level);
    if (error) waiting.get(id)?.reject(new Error(error.message));
    else waiting.get(id)?.resolve(result as never);
    waiting.delete(id);
  };

  return {
    attach,
    call: (method, params) =>
      new Promise((resolve, reject) => {
        const request = JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params });
        if (request.length > MAX_REQUEST_CHARS)
          throw new Error('That is too long. Attach long text as a file.');
        waiting.set(lastId, { resolve, reject });
        socket.send(request);
      }),
    onLevel(listener) {
      levelListeners.add(listener);
      return () => levelListeners.delete(listener);
    },
  };
}
