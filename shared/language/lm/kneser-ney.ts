// Interpolated modified Kneser-Ney smoothing (Chen and Goodman, 1998).
import type { NgramCounts } from './count.js';
import { START } from './vocabulary.js';

export interface Estimates extends Omit<NgramCounts, 'count'> {
  /** P(last word | prefix), with the lower orders mixed in. Not a logarithm. */
  probability: Float32Array;
  /** The log-likelihood that would be lost without the n-gram (Seymore and Rosenfeld's weighted difference). */
  worth: Float32Array;
}

/** By count, from 0 to "3 or more". KenLM's values for a corpus too small to estimate them from. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];

function discountsFor(count: Int32Array): number[] {
  const having = [0, 0, 0, 0, 0];
  for (const times of count) if (times <= 4) having[times]++;
  const y = having[1] / (having[1] + 2 * having[2]);
  const discounts = [1, 2, 3].map((times) => times - ((times + 1) * y * having[times + 1]) / having[times]);
  return discounts.every((discount, i) => discount > 0 && discount < i + 1) ? [0, ...discounts] : FALLBACK_DISCOUNTS;
}

/** How many different words precede each n-gram. Nothing can precede `<s>`, so those keep their plain counts. */
function continuationCounts({ first, count }: NgramCounts, higher: NgramCounts): Int32Array {
  const continuations = count.map((times, id) => (first[id] === START ? times : 0));
  for (const suffix of higher.suffix) continuations[suffix]++;
  return continuations;
}

function estimateOrder({ first, prefix, suffix, count }: NgramCounts, lower: Float32Array): Estimates {
  const discounts = discountsFor(count);
  const totals = new Float64Array(lower.length);
  const reserved = new Float64Array(lower.length);
  for (let id = 0; id < count.length; id++) {
    totals[prefix[id]] += count[id];
    reserved[prefix[id]] += discounts[Math.min(count[id], 3)];
  }
  const probability = new Float32Array(count.length);
  const worth = new Float32Array(count.length);
  for (let id = 0; id < count.length; id++) {
    const own = count[id] - discounts[Math.min(count[id], 3)];
    const inherited = reserved[prefix[id]] * lower[suffix[id]];
    probability[id] = (own + inherited) / totals[prefix[id]];
    worth[id] = own * Math.log1p(own / inherited);
  }
  return { first, prefix, suffix, probability, worth };
}

export function estimateKneserNey(orders: readonly NgramCounts[]): Estimates[] {
  // Below the unigrams lies the uniform distribution over every word but `<s>`, which is never predicted.
  let lower: Float32Array = Float32Array.of(1 / (orders[0].count.length - 1));
  return orders.map((counts, level) => {
    const count = level + 1 < orders.length ? continuationCounts(counts, orders[level + 1]) : counts.count.slice();
    if (level === 0) count[START] = 0;
    const estimates = estimateOrder({ ...counts, count }, lower);
    lower = estimates.probability;
    return estimates;
  });
}
