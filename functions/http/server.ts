import { once } from 'node:events';
import type { Server } from 'node:http';
import { createAdaptorServer } from '@hono/node-server';
import { InputError } from '../../shared/base/errors.js';
import { createApp } from './app.js';
import type { Backend } from './backend.js';
import { loopbackOnly } from './loopback.js';
import { pageRoutes } from './page.js';

export const LOOPBACK = '127.0.0.1';

/** Longer than clients keep an idle connection, so that none sends a request down one that is closing. */
const KEEP_ALIVE_MS = 65_000;

/** Serves the API and the page on loopback. Port 0 takes any that is free. */
export async function startServer(backend: Backend, port: number): Promise<Server> {
  const app = createApp(backend, loopbackOnly);
  app.route('/', pageRoutes(backend));
  const server = createAdaptorServer({
    fetch: app.fetch,
    serverOptions: { keepAliveTimeout: KEEP_ALIVE_MS },
  }) as Server;
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new InputError(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  return server;
}
