import type { Outcome } from '../base/contract.js';
import { isolated } from './isolate.js';

/** Rows that are worked on together, so that slow look-ups can be shared among them. */
export const BATCH = 64;

type RunBatch = (rows: readonly unknown[]) => Promise<Outcome[]>;

export async function* streamOutcomes(
  rows: Iterable<unknown> | AsyncIterable<unknown>,
  run: RunBatch,
  signal?: AbortSignal,
): AsyncGenerator<Outcome> {
  let batch: unknown[] = [];
  for await (const row of rows) {
    if (batch.push(row) < BATCH) continue;
    yield* await isolated(batch, run, signal);
    batch = [];
  }
  yield* await isolated(batch, run, signal);
}

export async function allOutcomes(rows: readonly unknown[], run: RunBatch, signal?: AbortSignal): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for await (const outcome of streamOutcomes(rows, run, signal)) outcomes.push(outcome);
  return outcomes;
}
