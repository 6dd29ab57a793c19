import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { CLI } from '../local-aws/serve.js';

export interface Cost {
  /** From the start of the process to its end. */
  elapsed: number;
  /** Of CPU, on all threads. On one core this is what a clock shows if the machine has nothing else to do. */
  seconds: number;
  megabytes: number;
  stdout: string;
}

const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

/** Holds a program to some cores, with its compiler's and collector's threads. It needs Linux. */
export function pinned(cores: number, command: readonly string[], options?: SpawnSyncOptions): Cost {
  const start = performance.now();
  const { status, error, output } = spawnSync('taskset', ['-c', `0-${cores - 1}`, ...command], {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 1e9,
    ...options,
  });
  const elapsed = (performance.now() - start) / 1000;
  if (status !== 0) throw error ?? new Error(`${command.join(' ')} failed.\n${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3]) || '{}');
  return {
    elapsed,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: (maxRSS * 1024) / 1e6,
    stdout: String(output[1]),
  };
}

export const node = (cores: number, args: readonly string[], options?: SpawnSyncOptions): Cost =>
  pinned(cores, [process.execPath, '--import', REPORT_USAGE, ...args], options);

export const lacuna = (cores: number, ...args: string[]): Cost => node(cores, [CLI, ...args]);
