import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAccess } from './access.ts';
import { HEADERS } from './serve-pages.ts';
import { createWindows } from './windows.ts';

/** Says in a window why the app could not start. Resolves once a browser has the text, or none has come. */
export async function showFailure(message: string, openWindow: (url: string) => void): Promise<void> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const access = createAccess((server.address() as AddressInfo).port);
  const windows = createWindows((page) => openWindow(access.ticketFor(page)));
  server.on('request', (request, response) => {
    response.setHeaders(HEADERS);
    if (!access.admit(request)) return void response.writeHead(403).end();
    response.end(`Screen Companion could not start.\n\n${message}\n`, () => windows.loaded('panel'));
  });
  await windows.open('panel').finally(() => server.close().closeAllConnections());
}
