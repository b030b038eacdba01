import type { LiveConnectConfig, Session } from '@google/genai';
import { messageOf } from '@screen-companion/errors';
import type { Client } from '../endpoint.ts';
import { type ServerEvent, serverEvents } from './server-events.ts';

/** The close code for a socket that ended with no close frame. */
const ABNORMAL = 1006;

/** How long a server gets to answer our close. Node's socket would otherwise wait 30 s for a silent one. */
const CLOSE_GRACE_MS = 500;

/** A browser's WebSocket, or Node's `ws` with its two extra methods. */
interface RawSocket {
  binaryType: string;
  close(code: number): void;
  terminate?(): void;
  once?(event: 'upgrade', listener: (response: { socket: { unref(): void } }) => void): void;
}

interface SdkCallbacks {
  onmessage(event: { data: string | ArrayBuffer }): void;
}

/** The SDK's private seam. It is the only way to close a socket before setup, or to survive a bad message. */
interface SdkLive {
  webSocketFactory: {
    create(url: string, headers: unknown, callbacks: SdkCallbacks): { ws?: RawSocket; connect(): void };
  };
}

/** Hears a socket until it closes, or until we close it. */
export interface SocketListener {
  onEvent(event: ServerEvent): void;
  /** `reason` holds no key. */
  onClose(code: number, reason: string): void;
}

/** One Live socket. */
export interface Socket {
  /** Resolves after setup. It stays pending if the socket closes first. */
  session: Promise<Session>;
  /** Works at any moment. */
  close(): void;
}

/** Connects through the SDK, around its ways of hanging, throwing from a callback and printing the key. */
export function openSocket(
  { sdk, scrub }: Client,
  request: { model: string; config: LiveConnectConfig },
  listener: SocketListener,
): Socket {
  let raw: RawSocket | undefined;
  let closed = false;
  const decoder = new TextDecoder();

  function close() {
    if (closed) return;
    closed = true;
    raw?.close(1000);
    if (raw?.terminate) setTimeout(() => raw?.terminate?.(), CLOSE_GRACE_MS).unref();
  }

  function lose(code: number, reason = '') {
    if (closed) return;
    close();
    listener.onClose(code, scrub(reason));
  }

  const live = sdk.live as unknown as SdkLive;
  const factory = live.webSocketFactory;
  live.webSocketFactory = {
    create(url, headers, callbacks) {
      const onmessage: SdkCallbacks['onmessage'] = ({ data }) => {
        const json = typeof data === 'string' ? data : decoder.decode(data);
        for (const event of serverEvents(json)) {
          if (closed) return;
          if (event.type === 'ready') callbacks.onmessage({ data: json });
          listener.onEvent(event);
        }
      };
      const socket = factory.create(url, headers, { ...callbacks, onmessage });
      const connect = socket.connect.bind(socket);
      socket.connect = () => {
        connect();
        raw = socket.ws;
        // A browser's default, Blob, is read asynchronously, which would let a close overtake a message.
        if (raw) raw.binaryType = 'arraybuffer';
        // An idle connection keeps no program alive. A turn's own deadlines do that.
        raw?.once?.('upgrade', (response) => response.socket.unref());
      };
      return socket;
    },
  };

  const session = new Promise<Session>((resolve) => {
    const callbacks = {
      onmessage() {},
      onerror: ({ message }: ErrorEvent) => lose(ABNORMAL, message),
      onclose: ({ code, reason }: CloseEvent) => lose(code, reason),
    };
    sdk.live.connect({ ...request, callbacks }).then(resolve, (thrown) => lose(ABNORMAL, messageOf(thrown)));
  });
  return { session, close };
}
