import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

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
