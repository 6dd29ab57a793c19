// How many threads the runtime may spend on one batch of the encoder's.
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';

/** The matrices are too small to keep more threads busy. */
const MOST_THREADS = 4;

let limit = isMainThread ? MOST_THREADS : 1;

/** For a program that gives the other cores work of its own. It holds from the next batch on. */
export function limitEncoderThreads(threads: number): void {
  limit = Math.min(MOST_THREADS, threads);
}

/** For each of some processes that share the cores. */
export const encoderThreadsEach = (processes: number): number =>
  Math.min(MOST_THREADS, Math.ceil(availableParallelism() / processes));

export function encoderThreads(): number {
  const asked = Number(process.env.LACUNA_ENCODER_THREADS);
  return Math.min(Number.isInteger(asked) && asked > 0 ? asked : limit, availableParallelism());
}
