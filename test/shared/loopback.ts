import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

interface Heard {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A server for one test, which keeps the requests that it hears. */
export async function loopback(answer: (response: ServerResponse, request: Heard, count: number) => unknown) {
  const heard: Heard[] = [];
  const server = createServer(async (message, response) => {
    const request = { url: message.url ?? '', headers: message.headers, body: await text(message) };
    answer(response, request, heard.push(request));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, heard };
}

/** The environment's proxy for one test. It keeps the hosts that it is asked for, and connects to none. */
export async function loopbackProxy() {
  const asked: string[] = [];
  const server = createServer().listen(0, '127.0.0.1');
  server.on('connect', ({ url = '' }, socket) => {
    asked.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  vi.stubEnv('https_proxy', url).stubEnv('http_proxy', url).stubEnv('no_proxy', '');
  onTestFinished(() => void [vi.unstubAllEnvs(), server.close()]);
  return { asked };
}
