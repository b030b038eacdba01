import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { CLOSES } from './closes.ts';
import { type HttpRequest, serveHttp } from './http.ts';
import { LiveConnection, type Shared } from './live-connection.ts';
import type { GeminiServer, GeminiServerOptions } from './options.ts';

/** Only a token may use `v1alpha`. */
const LIVE_PATH =
  /^\/\/?ws\/google\.ai\.generativelanguage\.(v1beta\.GenerativeService\.BidiGenerateContent|v1(alpha|beta)\.GenerativeService\.BidiGenerateContentConstrained)(\?|$)/;

const GO_AWAY_NOTICE_MS = 50_000;

/** Answers a close that has no code with 1000. `ws` would answer with none, which a client sees as 1005. */
class CodedSocket extends WebSocket {
  override close(code: number = CLOSES.normal.code, reason?: string | Buffer): void {
    super.close(code, reason);
  }
}

/** Starts a test double of Gemini on a loopback port. It speaks the real protocol, and is stricter than Google. */
export async function startGeminiServer(given: GeminiServerOptions = {}): Promise<GeminiServer> {
  const shared: Shared = {
    apiKey: given.apiKey ?? `made-up-${randomUUID()}`,
    options: { ...given },
    faults: {},
    connections: [],
    turns: [],
    refusals: [],
    handles: new Map(),
    usedTokens: new Set(),
    scriptErrors: [],
  };
  const requests: HttpRequest[] = [];
  const live = new Set<LiveConnection>();
  const sockets = new WebSocketServer({ noServer: true, WebSocket: CodedSocket });
  const http = createServer((request, response) => void serveHttp(request, response, shared, requests));

  http.on('upgrade', (request, stream, head) => {
    const url = request.url ?? '';
    const status = LIVE_PATH.test(url) ? shared.faults.upgradeStatus : 404;
    if (status) {
      stream.on('error', () => stream.destroy());
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new LiveConnection(
        socket,
        { url, userAgent: request.headers['user-agent'] },
        shared,
      );
      live.add(connection);
      socket.on('close', () => live.delete(connection));
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const { apiKey, options, faults, connections, turns, refusals } = shared;
  const drop: GeminiServer['drop'] = (close = CLOSES.cut) => {
    for (const connection of live) connection.close(close);
  };
  return {
    baseUrl: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    apiKey,
    options,
    faults,
    connections,
    turns,
    requests,
    refusals,
    drop,
    goAway(timeLeftMs = GO_AWAY_NOTICE_MS) {
      for (const connection of live) connection.goAway(timeLeftMs);
    },
    send(message) {
      for (const connection of live) connection.send(message);
    },
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      sockets.close();
      drop();
      http.closeAllConnections();
      await closed;
      if (shared.scriptErrors.length > 0) throw shared.scriptErrors[0];
    },
  };
}
