// Edits each costly row under a cap on memory and CPU time, and prints its cost against as much prose.
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../shared/base/errors.js';
import { costlyRows } from './rows.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    encoder: { type: 'boolean', default: false },
    seconds: { type: 'string', default: '10' },
    megabytes: { type: 'string', default: '512' },
  },
});

const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
let worker: Worker | undefined;

async function ask(request: { name: string; length?: number }): Promise<string> {
  worker ??= new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { encoder: values.encoder },
    resourceLimits: { maxOldGenerationSizeMb: Number(values.megabytes), stackSizeMb: 1 },
  });
  const [late, end] = [new AbortController(), cpuSeconds() + Number(values.seconds)];
  const watch = setInterval(() => cpuSeconds() > end && late.abort(), 100);
  worker.postMessage(request);
  try {
    return (await once(worker, 'message', { signal: late.signal }))[0];
  } catch (error) {
    await worker.terminate();
    worker = undefined;
    process.exitCode = 1;
    return late.signal.aborted ? 'PAST THE CAP ON TIME' : `ENDED: ${messageOf(error)}`;
  } finally {
    clearInterval(watch);
  }
}

let prose: number | undefined;
for (const name of positionals.length > 0 ? ['prose', ...positionals] : Object.keys(costlyRows())) {
  // A short row of the same kind loads the models.
  await ask({ name, length: 400 });
  const start = cpuSeconds();
  const outcome = await ask({ name });
  const seconds = cpuSeconds() - start;
  prose ??= seconds;
  console.log(
    `${name.padEnd(32)}${seconds.toFixed(2).padStart(6)} CPU s ${(seconds / prose).toFixed(1).padStart(5)}x  ${outcome}`,
  );
}
await worker?.terminate();
