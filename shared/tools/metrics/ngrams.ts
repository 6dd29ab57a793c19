/** How often each n-gram occurs, by its id. */
type NgramCounts = Int32Array;

/**
 * Counts the n-grams of several texts, for each order from 1 up, under ids that the texts share.
 * An n-gram's id comes from its prefix's id and its last unit, so no strings are built.
 */
export function countNgrams(texts: readonly (readonly string[])[], maxOrder: number): NgramCounts[][] {
  const unigrams = numbered(texts);
  const orders = [unigrams];
  for (let order = 2; order <= maxOrder; order++) {
    const keys = orders[order - 2].ids.map((prefixes, text) =>
      prefixes.slice(0, -1).map((prefix, at) => prefix * unigrams.size + unigrams.ids[text][at + order - 1]),
    );
    orders.push(numbered(keys));
  }
  return orders.map(({ ids, size }) =>
    ids.map((text) => {
      const counts = new Int32Array(size);
      for (const id of text) counts[id]++;
      return counts;
    }),
  );
}

function numbered<Key>(texts: readonly (readonly Key[])[]): { ids: number[][]; size: number } {
  const known = new Map<Key, number>();
  const idOf = (key: Key): number => {
    const id = known.get(key);
    return id ?? known.set(key, known.size).size - 1;
  };
  return { ids: texts.map((text) => text.map(idOf)), size: known.size };
}

/** Each n-gram counts as often as the reference that has most of it allows. */
export function clippedMatches(hypothesis: NgramCounts, references: readonly NgramCounts[]): number {
  let matches = 0;
  for (let id = 0; id < hypothesis.length; id++) {
    let allowed = 0;
    for (const reference of references) allowed = Math.max(allowed, reference[id]);
    matches += Math.min(hypothesis[id], allowed);
  }
  return matches;
}

export const ngramTotal = (units: readonly string[], order: number): number => Math.max(0, units.length - order + 1);
