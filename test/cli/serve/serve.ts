import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { type ServerSettings, startServer } from '../../../cli/serve/server.js';
import type { WorkerOptions } from '../../../cli/serve/worker.js';
import { project } from '../project.js';

/** No time runs out unless a test says so. */
export const SETTINGS: ServerSettings = {
  port: 0,
  workers: 1,
  queue: 64,
  deadlineMs: 1e6,
  rowMs: 1e6,
  graceMs: 1e6,
  log() {},
};
const WITH_FAULTS = `--import ${new URL('faults.js', import.meta.url)} --max-old-space-size=300`;

export const row = (id: number, word = 'Fass') => ({
  id,
  source: `Das ${word} enthält 340 Liter.`,
  mt: 'The barrel holds 430 litres.',
});
export const MENDED = 'The barrel holds 340 litres.';

/** A server for one test, whose workers have the faults of `faults.js`. */
export async function serve(settings: Partial<ServerSettings> = {}, options: WorkerOptions = {}) {
  const asleep = join(project({}).folder, 'asleep');
  vi.stubEnv('NODE_OPTIONS', WITH_FAULTS).stubEnv('ASLEEP', asleep);
  const logged: string[] = [];
  const server = await startServer(
    { from: 'de', to: 'en', ...options },
    { ...SETTINGS, log: (line) => logged.push(line), ...settings },
  );
  onTestFinished(() => void [server.kill(), server.close(), vi.unstubAllEnvs()]);
  const post = (body: object, path = '/v1/edit', signal?: AbortSignal) =>
    fetch(server.url + path, { method: 'POST', body: JSON.stringify(body), signal });
  const health = async () => (await fetch(`${server.url}/v1/health`)).json();
  return {
    ...server,
    logged,
    untilAsleep: () => vi.waitUntil(() => existsSync(asleep), 60_000),
    post,
    health,
    edit: async (...segments: object[]) => (await (await post({ segments })).json()).results,
    until: (load: object) =>
      vi.waitUntil(
        async () => {
          const now = await health();
          return Object.entries(load).every(([name, count]) => now[name] === count);
        },
        { timeout: 60_000, interval: 100 },
      ),
  };
}

/** For one test, gives a way to make the latest timer of some length go off now. */
export function timerTrigger(): (milliseconds: number) => void {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  return (milliseconds) => timers.mock.calls.findLast(([, delay]) => delay === milliseconds)[0]();
}
