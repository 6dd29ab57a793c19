// The process that answers. It never parses a body or edits a row, so it always has time for the next request.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { serialize } from 'node:v8';
import { createAdaptorServer } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import { errorReply } from '../../functions/http/errors.js';
import { pageRoutes } from '../../functions/http/page.js';
import { apiRoutes, type Service } from '../../functions/http/routes.js';
import { encoderThreadsEach } from '../../shared/alignment/encoder/threads.js';
import { memoryCache } from '../../shared/base/cache.js';
import { InputError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { spenderOf } from '../../shared/steps/translators/budget.js';
import { report } from '../exit.js';
import { Exchange, RETRY_AFTER, type Timing } from './exchange.js';
import { loopbackOnly } from './loopback.js';
import type { Task } from './messages.js';
import { Pool } from './pool.js';
import type { WorkerOptions } from './worker.js';

const LOOPBACK = '127.0.0.1';
/** Longer than clients keep an idle connection, so that none sends a request down one that is closing. */
const KEEP_ALIVE_MS = 65_000;
const TIMING: Timing = { deadlineMs: LIMITS.requestSeconds * 1000, rowMs: LIMITS.rowSeconds * 1000, graceMs: 5000 };

export interface ServerSettings extends Partial<Timing> {
  /** 0 takes any that is free. */
  port: number;
  workers: number;
  /** The most requests that wait for a worker. */
  queue: number;
  log(message: string): void;
}

export interface RunningServer {
  url: string;
  /** Answers the requests under way, and then ends the workers. */
  close(): Promise<void>;
  /** Ends the workers at once. */
  kill(): void;
}

function poolOf(options: WorkerOptions, { workers, log }: ServerSettings, { graceMs }: Timing): Pool {
  const setup = {
    options: serialize(options),
    env: { LACUNA_ENCODER_THREADS: String(encoderThreadsEach(workers)), ...process.env },
    state: { ...memoryCache(), spend: spenderOf(options.translatorBudget ?? {}) },
    graceMs,
  };
  return new Pool(setup, workers, log);
}

/** Node's `close` ends only connections that are between requests at that moment, and waits for all others. */
function closerOf(server: Server): () => Promise<void> {
  /** Browsers open connections ahead of need. */
  const unused = new Set<Socket>();
  server.on('connection', (socket) => unused.add(socket.once('close', () => unused.delete(socket))));
  server.on('request', ({ socket }, response) => {
    unused.delete(socket);
    response.once('close', () => server.listening || server.closeIdleConnections());
  });
  return () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      for (const socket of unused) socket.destroy();
    });
}

async function listen({ fetch }: Hono, port: number): Promise<Server> {
  const server = createAdaptorServer({ fetch, serverOptions: { keepAliveTimeout: KEEP_ALIVE_MS } }) as Server;
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new InputError(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  return server;
}

/** Serves the API and the page on loopback. Options that cannot be used are refused before it listens. */
export async function startServer(options: WorkerOptions, settings: ServerSettings): Promise<RunningServer> {
  const timing = { ...TIMING, ...settings };
  const pool = poolOf(options, settings, timing);
  const catalogue = await pool.open();

  const service: Service = {
    catalogue: async () => catalogue,
    job: async () => undefined,
    load: () => pool.load,
    outage: () => pool.outage,
    onFault: report,
  };

  function shed(): Response | undefined {
    if (pool.outage) return errorReply(503, pool.outage, RETRY_AFTER);
    if (pool.load.waiting < settings.queue && pool.waitingBytes < LIMITS.queueBytes) return undefined;
    return errorReply(429, 'Too many requests are waiting. Send this one again.', RETRY_AFTER);
  }

  async function delegate(route: Task['route'], { req }: Context): Promise<Response> {
    const body = new Uint8Array(await req.arrayBuffer());
    const refusal = shed();
    if (refusal) return refusal;
    const exchange = new Exchange(pool, timing, { route, body }, req.raw.signal);
    return route === 'review' ? exchange.stream() : exchange.answer(route !== 'corrected');
  }

  const app = apiRoutes(service, delegate, loopbackOnly).route('/', pageRoutes(options, delegate));
  const server = await listen(app, settings.port).catch((error: unknown) => {
    pool.close();
    throw error;
  });
  const close = closerOf(server);
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address}:${port}`,
    close: () => close().then(() => pool.close()),
    kill: () => pool.close(),
  };
}
