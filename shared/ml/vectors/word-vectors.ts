import { StringTable, type StringTableData } from '../../base/models/string-table.js';
import type { Weighted } from './tfidf.js';
import { addRow, type Clauses, type Embed, embedAsBag, normalised } from './vector.js';

/** One row of `values` for each word. */
export interface WordVectors {
  words: StringTableData;
  dimensions: number;
  values: Float32Array;
}

export interface VectorVocabulary {
  words: StringTable;
  counts: number[];
}

const MAX_WORDS = 50_000;

/** The commonest words of a sample, commonest first. */
export function vocabularyOf(sample: readonly Clauses[]): VectorVocabulary {
  const counts = new Map<string, number>();
  for (const sentence of sample) for (const term of sentence.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);
  const kept = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_WORDS);
  return { words: StringTable.of(kept.map(([term]) => term)), counts: kept.map(([, count]) => count) };
}

/** The weighted sum of a text's word vectors: the paper's equation 5, and also how a text folds into LSI. */
export function embedBySum(vectors: WordVectors, weigh: (terms: readonly string[]) => Weighted[]): Embed {
  const words = new StringTable(vectors.words);
  return embedAsBag((terms) => {
    const sum = new Float32Array(vectors.dimensions);
    for (const [term, weight] of weigh(terms)) {
      const id = words.id(term);
      if (id >= 0) addRow(sum, weight, vectors.values, id * vectors.dimensions);
    }
    return { values: normalised(sum) };
  });
}
