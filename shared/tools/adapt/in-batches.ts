/** Enough to fill the encoder's batches, and few enough that a source is still in its cache when asked for again. */
const AT_ONCE = 24;

/** `Promise.all` over a few items at a time. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item, k: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let first = 0; first < items.length; first += AT_ONCE) {
    results.push(...(await Promise.all(items.slice(first, first + AT_ONCE).map((item, k) => work(item, first + k)))));
  }
  return results;
}
