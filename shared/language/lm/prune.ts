import type { Estimates } from './kneser-ney.js';
import type { Ngrams } from './ngram-table.js';

/** Makes each n-gram worth at least as much as any that extends it, so that a kept one keeps both its parts. */
function propagateWorth(orders: readonly Estimates[]): void {
  for (let level = orders.length - 1; level > 1; level--) {
    const { prefix, suffix, worth } = orders[level];
    const lower = orders[level - 1].worth;
    for (let id = 0; id < worth.length; id++) {
      lower[prefix[id]] = Math.max(lower[prefix[id]], worth[id]);
      lower[suffix[id]] = Math.max(lower[suffix[id]], worth[id]);
    }
  }
}

/** The worth that at most `limit` n-grams exceed. */
function cutOff(orders: readonly Estimates[], limit: number): number {
  const all = new Float32Array(orders.reduce((sum, { worth }) => sum + worth.length, 0));
  if (all.length <= limit) return -1;
  let at = 0;
  for (const { worth } of orders) {
    all.set(worth, at);
    at += worth.length;
  }
  return all.sort()[all.length - limit - 1];
}

/** The log10 weights under which each context of `lower` sums to one, given the n-grams kept above it. */
function backoffsOf(lower: Estimates, higher: Estimates, kept: Int32Array): Float32Array {
  const left = new Float64Array(lower.first.length).fill(1);
  const leftBelow = left.slice();
  for (const id of kept) {
    left[higher.prefix[id]] -= higher.probability[id];
    leftBelow[higher.prefix[id]] -= lower.probability[higher.suffix[id]];
  }
  return new Float32Array(
    left.map((mass, id) => (mass > 0 && leftBelow[id] > 0 ? Math.log10(mass / leftBelow[id]) : 0)),
  );
}

/** Keeps every word and the `limit` longer n-grams that are worth most, as a backoff model. Changes `worth`. */
export function prune(orders: readonly Estimates[], limit: number): Ngrams[] {
  propagateWorth(orders);
  const least = cutOff(orders.slice(1), limit);
  const kept = orders.map(({ first, worth }, level) =>
    first.map((_, id) => id).filter((id) => level === 0 || worth[id] > least),
  );
  let lowerIds = new Int32Array(1);
  return orders.map((order, level) => {
    const ids = kept[level];
    const backoffs = orders[level + 1] && backoffsOf(order, orders[level + 1], kept[level + 1]);
    const suffix = ids.map((id) => lowerIds[order.suffix[id]]);
    const probability = new Float32Array(ids.length);
    const backoff = new Float32Array(ids.length);
    lowerIds = new Int32Array(order.first.length);
    ids.forEach((id, newId) => {
      lowerIds[id] = newId;
      probability[newId] = Math.log10(order.probability[id]);
      if (backoffs) backoff[newId] = backoffs[id];
    });
    return { first: ids.map((id) => order.first[id]), suffix, probability, backoff };
  });
}
