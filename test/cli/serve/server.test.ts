import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { startServer } from '../../../cli/serve/server.js';
import { healthSchema } from '../../../functions/http/schemas.js';
import { SETTINGS } from './serve.js';

const { url, close } = await startServer({}, SETTINGS);
const { hostname: address, port } = new URL(url);
afterAll(close);

it('tells its health', async () => {
  const health = healthSchema.parse(await (await fetch(`${url}/v1/health`)).json());
  expect(health).toMatchObject({ status: 'ok', workers: 1, running: 0, waiting: 0 });
});

it('listens on loopback only', () => {
  expect(address).toBe('127.0.0.1');
});

it.each([
  [{}, 200],
  [{ host: 'localhost:9000' }, 200],
  [{ host: 'localhost:9000', origin: 'http://localhost:9000' }, 200],
  [{ host: 'rebound.example' }, 403],
  [{ host: 'localhost.example' }, 403],
  [{ origin: 'https://site.example' }, 403],
  [{ host: 'localhost:9000', origin: 'http://localhost:3000' }, 403],
  [{ origin: 'null' }, 403],
])('answers the headers %j with %i', async (headers, status) => {
  const [response] = await once(get({ host: address, port, path: '/v1/models', headers, agent: false }), 'response');
  expect(response.resume().statusCode).toBe(status);
});

it('says that a port is taken', async () => {
  await expect(startServer({}, { ...SETTINGS, port: Number(port) })).rejects.toThrow(`Port ${port} is in use`);
});
