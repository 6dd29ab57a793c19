import type { PartKind } from '../../base/models/model.js';
import { TAGS, type Tag, type Token } from '../language.js';
import { FEATURE_COUNT, type FeatureWalk } from './features.js';

/** The sixteen tags that a word can have. */
export const WORD_TAGS: readonly Tag[] = TAGS.filter((tag) => tag !== 'PUNCT');

export interface TaggerData {
  /** For each hashed feature, a byte a word tag: its weight plus 128. The number of rows is a power of two. */
  rows: Uint32Array;
}

export const taggerPart: PartKind<TaggerData, TaggerData> = { kind: 'tagger', load: (data) => data };

const QUADS = WORD_TAGS.length / 4;
const scores = new Int32Array(WORD_TAGS.length);

/** Each of the two holds the sums of two tags, one in each half. */
function unpack(quad: number, even: number, odd: number): void {
  scores[quad * 4] = even & 0xffff;
  scores[quad * 4 + 1] = odd & 0xffff;
  scores[quad * 4 + 2] = even >>> 16;
  scores[quad * 4 + 3] = odd >>> 16;
}

/** Reads four weights at a time, and sums eight tags in one pass over the features. */
function bestTag(rows: Uint32Array, features: Uint32Array): number {
  const mask = (rows.length / QUADS - 1) | 0;
  for (let quad = 0; quad < QUADS; quad += 2) {
    let even = 0;
    let odd = 0;
    let nextEven = 0;
    let nextOdd = 0;
    for (let i = 0; i < FEATURE_COUNT; i++) {
      const at = (features[i] & mask) * QUADS + quad;
      even = (even + (rows[at] & 0x00ff00ff)) | 0;
      odd = (odd + ((rows[at] >>> 8) & 0x00ff00ff)) | 0;
      nextEven = (nextEven + (rows[at + 1] & 0x00ff00ff)) | 0;
      nextOdd = (nextOdd + ((rows[at + 1] >>> 8) & 0x00ff00ff)) | 0;
    }
    unpack(quad, even, odd);
    unpack(quad + 1, nextEven, nextOdd);
  }
  return indexOfLargest(scores);
}

export function indexOfLargest(values: Int32Array): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** Tags a sentence's words greedily, from left to right. */
export function tagSentence({ rows }: TaggerData, walk: FeatureWalk, sentence: readonly Token[]): void {
  walk(sentence, (features, at) => {
    sentence[at].tag = WORD_TAGS[bestTag(rows, features)];
    return sentence[at].tag;
  });
}
