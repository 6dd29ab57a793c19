import { anchorsOf, type Inserter, type SlotExample } from '../../steps/insert/place.js';
import { sumOf } from '../metrics/metric.js';

/** What an inserter did with one correction. */
interface SlotTrial {
  /** In tokens, from the nearest gold slot. */
  error: number;
  placed: boolean;
  tied: boolean;
}

/** Shares are from 0 to 1. */
export interface SlotAccuracy {
  corrections: number;
  /** Not discarded. */
  placed: number;
  exact: number;
  within1: number;
  within3: number;
  meanError: number;
}

/** A discarded correction is scored beside its left neighbour, so that all inserters answer for the same ones. */
export function trySlot(insert: Inserter, { placement, gold }: SlotExample): SlotTrial {
  const chosen = insert(placement).at(0);
  const slot = chosen?.slot ?? anchorsOf(placement).left;
  const error = Math.min(...gold.map((best) => Math.abs(best - slot)));
  return { error, placed: chosen !== undefined, tied: gold.length > 1 };
}

/** Undefined if there are no trials. */
export function slotAccuracy(trials: readonly SlotTrial[]): SlotAccuracy | undefined {
  if (trials.length === 0) return undefined;
  const mean = (value: (trial: SlotTrial) => number | boolean): number =>
    sumOf(trials, (trial) => Number(value(trial))) / trials.length;
  return {
    corrections: trials.length,
    placed: mean(({ placed }) => placed),
    exact: mean(({ error }) => error === 0),
    within1: mean(({ error }) => error <= 1),
    within3: mean(({ error }) => error <= 3),
    meanError: mean(({ error }) => error),
  };
}
