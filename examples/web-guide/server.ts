// Serves the page on this machine. With GEMINI_API_KEY set, it also hands out tokens, and the key stays here.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { GoogleGenAI } from '@google/genai';
import { MICROPHONE_WORKLET } from '@screen-companion/web';
import { build } from 'esbuild';

const { GEMINI_API_KEY: apiKey, GEMINI_BASE_URL: baseUrl, PORT = '8080' } = process.env;
const gemini = apiKey && new GoogleGenAI({ apiKey, httpOptions: { apiVersion: 'v1alpha', baseUrl } });
const socket = new URL(baseUrl ?? 'https://generativelanguage.googleapis.com').origin.replace('http', 'ws');
const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

const { outputFiles } = await build({
  entryPoints: [here('guide.ts')],
  define: { GEMINI: JSON.stringify(gemini ? { baseUrl } : false) },
  bundle: true,
  minify: true,
  format: 'esm',
  write: false,
});
const files = new Map([
  ['GET /', ['text/html', await readFile(here('index.html'), 'utf8')]],
  ['GET /style.css', ['text/css', await readFile(here('style.css'), 'utf8')]],
  ['GET /guide.js', ['text/javascript', outputFiles[0]?.text]],
  ['GET /microphone.js', ['text/javascript', MICROPHONE_WORKLET]],
]);

const server = createServer(async ({ method, url, headers }, response) => {
  const [type, body] = files.get(`${method} ${url}`) ?? [];
  response.setHeader(
    'content-security-policy',
    `default-src 'self'; img-src data:; connect-src 'self' ${socket}`,
  );
  if (type) return response.setHeader('content-type', `${type}; charset=utf-8`).end(body);
  if (!gemini || `${method} ${url}` !== 'POST /token') return response.writeHead(404).end();
  // A token spends your money. A real server gives one only to a user who is signed in, and limits how often.
  if (headers.origin !== origin()) return response.writeHead(403).end();
  const token = await gemini.authTokens.create({ config: { uses: 1 } }).catch(console.error);
  response.writeHead(token ? 200 : 502, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ token: token?.name }));
});
const origin = () => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
server.listen(Number(PORT), '127.0.0.1', () => console.log(origin()));
