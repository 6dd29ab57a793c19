import { hashNgram } from './ngram-index.js';

/** log10 values, by word or n-gram id. */
export interface NgramWeights {
  probability: Float32Array;
  backoff: Float32Array;
}

/** The n-grams of one order above the first. */
export interface Ngrams extends NgramWeights {
  first: Int32Array;
  /** An id in the order below. */
  suffix: Int32Array;
}

/** One order as stored: a hash table of buckets, whose entries hold a fingerprint in place of the words. */
export interface NgramTable {
  /** Where each bucket starts in `entries`. */
  buckets: Uint32Array;
  /** A 16-bit fingerprint, then an 8-bit code each for the probability and the backoff. */
  entries: Int32Array;
  /** What the codes stand for. */
  probabilities: Float32Array;
  backoffs: Float32Array;
}

/** With 16-bit fingerprints, one absent n-gram in 16,000 is taken for a stored one. */
const ENTRIES_PER_BUCKET = 4;
export const BYTES_PER_NGRAM = 4 + 4 / ENTRIES_PER_BUCKET;

const CODES = 256;
/** ARPA files write -99 for "never", which would leave no precision for the other values. */
const LOWEST_VALUE = -10;

const bucketOf = (first: number, suffix: number, count: number): number => (hashNgram(first, suffix) >>> 1) % count;

const fingerprintOf = (first: number, suffix: number): number =>
  (Math.imul(first, 0x9e3779b1) + Math.imul(suffix, 0x7feb352d)) >>> 16;

/** The n-gram's place in `entries`, or -1. `suffix` is a place in the table below, or a word id. */
export function findNgram({ buckets, entries }: NgramTable, first: number, suffix: number): number {
  const bucket = bucketOf(first, suffix, buckets.length - 1);
  const fingerprint = fingerprintOf(first, suffix);
  for (let at = buckets[bucket], end = buckets[bucket + 1]; at < end; at++) {
    if (entries[at] >>> 16 === fingerprint) return at;
  }
  return -1;
}

/** Evenly spaced values that include zero, the backoff of most n-grams. */
function quantiser(values: Float32Array): { codebook: Float32Array; code: (value: number) => number } {
  let [low, high] = [-1, 0];
  for (const value of values) {
    low = Math.max(Math.min(low, value), LOWEST_VALUE);
    high = Math.max(high, value);
  }
  const step = (high - low) / (CODES - 2);
  const zero = Math.round(-low / step);
  return {
    codebook: Float32Array.from({ length: CODES }, (_, code) => (code - zero) * step),
    code: (value) => Math.max(0, Math.round(value / step) + zero),
  };
}

function packOrder(ngrams: Ngrams, suffixPlaces: Int32Array): { table: NgramTable; places: Int32Array } {
  const { first, suffix } = ngrams;
  const bucketCount = Math.ceil(first.length / ENTRIES_PER_BUCKET) + 1;
  const homes = first.map((word, id) => bucketOf(word, suffixPlaces[suffix[id]], bucketCount));
  const buckets = new Uint32Array(bucketCount + 1);
  for (const home of homes) buckets[home]++;
  for (let bucket = 1; bucket <= bucketCount; bucket++) buckets[bucket] += buckets[bucket - 1];
  // Filling each bucket from its end leaves `buckets` holding the starts.
  const places = homes.map((home) => --buckets[home]);

  const probability = quantiser(ngrams.probability);
  const backoff = quantiser(ngrams.backoff);
  const entries = new Int32Array(first.length);
  places.forEach((place, id) => {
    entries[place] =
      (fingerprintOf(first[id], suffixPlaces[suffix[id]]) << 16) |
      (probability.code(ngrams.probability[id]) << 8) |
      backoff.code(ngrams.backoff[id]);
  });
  return { table: { buckets, entries, probabilities: probability.codebook, backoffs: backoff.codebook }, places };
}

/** `orders` starts at the bigrams. */
export function packNgrams(wordCount: number, orders: readonly Ngrams[]): NgramTable[] {
  let suffixPlaces: Int32Array = Int32Array.from({ length: wordCount }, (_, id) => id);
  return orders.map((ngrams) => {
    const { table, places } = packOrder(ngrams, suffixPlaces);
    suffixPlaces = places;
    return table;
  });
}
