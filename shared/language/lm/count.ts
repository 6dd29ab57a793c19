import { doubled, NgramIndex } from './ngram-index.js';
import { classOf, END, RESERVED_WORDS, START, UNKNOWN, WordIds } from './vocabulary.js';

/** Sentences end to end as word ids, each between `<s>` and `</s>`. */
export interface Corpus {
  words: string[];
  ids: Int32Array;
}

/** The n-grams of one order, by id. For unigrams the id is the word's, and `prefix` and `suffix` are 0. */
export interface NgramCounts {
  first: Int32Array;
  /** Ids in the order below: the n-gram without its last word, and without its first. */
  prefix: Int32Array;
  suffix: Int32Array;
  count: Int32Array;
}

export function encodeCorpus(sentences: Iterable<readonly string[]>): Corpus {
  const vocabulary = new WordIds();
  let ids: Int32Array = new Int32Array(1024);
  let size = 0;
  for (const sentence of sentences) {
    if (sentence.length === 0) continue;
    while (size + sentence.length + 2 > ids.length) ids = doubled(ids);
    ids[size++] = START;
    for (const norm of sentence) ids[size++] = vocabulary.add(classOf(norm));
    ids[size++] = END;
  }
  return { words: vocabulary.words, ids: ids.subarray(0, size) };
}

function countWords({ words, ids }: Corpus): Int32Array {
  const count = new Int32Array(words.length);
  for (const id of ids) count[id]++;
  return count;
}

/** Keeps the commonest words for as long as `admits` accepts them; the rest become `<unk>`. */
export function limitVocabulary(corpus: Corpus, admits: (word: string) => boolean): Corpus {
  const count = countWords(corpus);
  const commonestFirst = [...corpus.words.keys()].slice(RESERVED_WORDS.length).sort((a, b) => count[b] - count[a]);
  const words = [...RESERVED_WORDS];
  const renumbered = count.map((_, id) => (id < RESERVED_WORDS.length ? id : UNKNOWN));
  for (const id of commonestFirst) {
    if (!admits(corpus.words[id])) break;
    renumbered[id] = words.push(corpus.words[id]) - 1;
  }
  return { words, ids: corpus.ids.map((id) => renumbered[id]) };
}

/** Counts by order, from the unigrams up. */
export function countNgrams(corpus: Corpus, order: number): NgramCounts[] {
  const { ids } = corpus;
  const count = countWords(corpus);
  const zeros = new Int32Array(count.length);
  const orders: NgramCounts[] = [{ first: count.map((_, id) => id), prefix: zeros, suffix: zeros, count }];
  // The n-gram of the last order that ends at each position, or -1 where the sentence is too short so far.
  const ending = ids.slice();
  const prefix = new Int32Array(ids.length);
  for (let length = 2; length <= order; length++) {
    const index = new NgramIndex();
    const seen = new Int32Array(ids.length);
    for (let at = ids.length - 1; at >= 0; at--) {
      if (ids[at] === START || ending[at - 1] < 0) {
        ending[at] = -1;
        continue;
      }
      const id = index.add(ids[at - length + 1], ending[at]);
      prefix[id] = ending[at - 1];
      seen[id]++;
      ending[at] = id;
    }
    orders.push({ ...index.columns(), prefix: prefix.slice(0, index.size), count: seen.slice(0, index.size) });
  }
  return orders;
}
