// Holds 50 connections to `lacuna serve`, some of which send slow rows, and times the health route meanwhile.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Pool } from 'undici';
import { costlyRows } from './costly/rows.js';
import { quantile, realSegments } from './local-aws/measure.js';
import { spawnServe } from './local-aws/serve.js';

const CONNECTIONS = 50;
const SLOW_CONNECTIONS = 5;
const SECONDS = Number(process.env.SECONDS_OF_LOAD ?? 15);
const HEALTH_EVERY_MS = 20;
const HEALTH_P99_MS = 100;

const costly = costlyRows();
const slow = ['prose', 'lost placeholders', 'wrong numbers', 'prose with sentences dropped'].map(
  (name) => costly[name].segment,
);
const rows = await realSegments(1000);
const { server, endpoint } = await spawnServe();
server.stderr?.pipe(process.stderr);
const [pool, probe] = [new Pool(endpoint, { connections: CONNECTIONS }), new Client(endpoint)];
const latencies: Record<string, number[]> = { health: [], sentences: [], 'slow rows': [] };
const counts: Record<string, number> = {};

/** Of the server and its workers. */
function memoryMb(): number {
  const lines = String(execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=']))
    .trim()
    .split('\n');
  const ours = lines
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => pid === server.pid || parent === server.pid);
  return Math.round(ours.reduce((sum, [, , kilobytes]) => sum + kilobytes, 0) / 1024);
}

async function edit(row: object): Promise<string> {
  const { statusCode, headers, body } = await pool.request({
    path: '/v1/edit',
    method: 'POST',
    body: JSON.stringify(row),
  });
  const { results } = (await body.json()) as { results?: { error?: { retry?: boolean } }[] };
  if (headers['retry-after']) await sleep(1000 * Number(headers['retry-after']));
  const error = results?.[0].error;
  return `${statusCode}${error ? (error.retry ? ' unfinished' : ' failed') : ''}`;
}

async function health(): Promise<string> {
  const { statusCode, body } = await probe.request({ path: '/v1/health', method: 'GET' });
  await body.dump();
  return String(statusCode);
}

// The first call also compiles this process's HTTP client.
await health();
const end = performance.now() + SECONDS * 1000;

async function repeat(kind: string, ask: () => Promise<string>, pauseMs = 0): Promise<void> {
  for (let start = performance.now(); start < end; start = performance.now()) {
    const status = `${kind} ${await ask().catch(() => 'no reply')}`;
    counts[status] = (counts[status] ?? 0) + 1;
    latencies[kind].push(performance.now() - start);
    if (pauseMs) await sleep(pauseMs);
  }
}

let [sent, sentSlow] = [0, 0];
await Promise.all([
  repeat('health', health, HEALTH_EVERY_MS),
  ...Array.from({ length: CONNECTIONS }, (_, at) =>
    at < SLOW_CONNECTIONS
      ? repeat('slow rows', () => edit(slow[sentSlow++ % slow.length]))
      : repeat('sentences', () => edit(rows[sent++ % rows.length])),
  ),
]);
const memory = memoryMb();
await Promise.all([pool.close(), probe.close()]);
server.kill();
await once(server, 'close');
for (const [kind, times] of Object.entries(latencies))
  console.log(`${kind}: p50 ${quantile(times, 0.5).toFixed(0)} ms, p99 ${quantile(times, 0.99).toFixed(0)} ms`);
for (const [status, count] of Object.entries(counts).sort()) console.log(`${status}: ${count}`);
console.log(`Memory at the end: ${memory} MB`);
const isBroken = Object.keys(counts).some((status) => !/ (?:200|200 unfinished|429|503)$/.test(status));
process.exitCode = Number(isBroken || quantile(latencies.health, 0.99) > HEALTH_P99_MS);
