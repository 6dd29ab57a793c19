// Most of an outcome repeats its segment, and is not stored again.
import type { Outcome, Segment } from '../../../shared/base/contract.js';

/** Its fields in order. One with no value is as in the segment. */
export type ShortOutcome = [name: string, value?: unknown][];

const givenIn = (segment: Segment, name: string): unknown => segment[name === 'output' ? 'mt' : name];

export const shortened = (outcome: Outcome, segment: Segment): ShortOutcome =>
  Object.entries(outcome).map(([name, value]) => (value === givenIn(segment, name) ? [name] : [name, value]));

export const restored = (short: ShortOutcome, segment: Segment): Outcome =>
  Object.fromEntries(
    short.map((field) => [field[0], field.length > 1 ? field[1] : givenIn(segment, field[0])]),
  ) as Outcome;
