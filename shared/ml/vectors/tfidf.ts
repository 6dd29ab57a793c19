import { hashText } from '../../base/text/hash.js';
import { type Embed, embedAsBag, normalised, type Weighting } from './vector.js';

/** Pang, Zhao and Li's "20 dimension vector", read as a text's 20 heaviest words. */
const DIMENSIONS = 20;

/** As a share of the heaviest word. In a long text or a small corpus, every word would fall under a fixed floor. */
const HIGHEST_FLOOR = 0.25;

export type Weighted = [term: string, weight: number];

/** The paper's equations 2 to 4, without the words that fall under the floor. */
export function tfidfWeights(terms: readonly string[], { idf, tfidfFloor }: Weighting): Weighted[] {
  const weights = new Map<string, number>();
  for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + idf(term) / terms.length);
  const floor = Math.min(tfidfFloor, HIGHEST_FLOOR * Math.max(...weights.values()));
  return [...weights].filter(([, weight]) => weight >= floor);
}

export const heaviestWords = (terms: readonly string[], weighting: Weighting): Weighted[] =>
  tfidfWeights(terms, weighting)
    .sort((a, b) => b[1] - a[1])
    .slice(0, DIMENSIONS);

/** A word's axis is its hash, so words that the corpus lacks still count against a candidate. */
export const embedByTfidf = (weighting: Weighting): Embed =>
  embedAsBag((terms) => {
    const cells = heaviestWords(terms, weighting)
      .map(([term, weight]) => [hashText(term), weight])
      .sort((a, b) => a[0] - b[0]);
    return {
      axes: new Uint32Array(cells.map(([axis]) => axis)),
      values: normalised(new Float32Array(cells.map(([, weight]) => weight))),
    };
  });
