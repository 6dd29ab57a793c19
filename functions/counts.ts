import * as z from 'zod';
import { isFailure, type Outcome, resultSchema } from '../shared/base/contract.js';

export const countsSchema = z
  .record(z.enum([...resultSchema.shape.verdict.options, 'failed']), z.int())
  .describe('Rows by verdict, and those that failed');
export type OutcomeCounts = z.infer<typeof countsSchema>;

export const noCounts = (): OutcomeCounts => ({ ok: 0, edited: 0, review: 0, retranslate: 0, failed: 0 });

export function countOutcomes(outcomes: readonly Outcome[]): OutcomeCounts {
  const counts = noCounts();
  // A located answer has no verdict.
  for (const outcome of outcomes) counts[isFailure(outcome) ? 'failed' : (outcome.verdict ?? 'ok')]++;
  return counts;
}
