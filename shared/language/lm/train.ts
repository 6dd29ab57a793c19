import { InputError } from '../../base/errors.js';
import { StringTable } from '../../base/models/string-table.js';
import type { LanguageModelData } from './backoff-model.js';
import { countNgrams, encodeCorpus, limitVocabulary } from './count.js';
import { estimateKneserNey } from './kneser-ney.js';
import { BYTES_PER_NGRAM, packNgrams } from './ngram-table.js';
import { prune } from './prune.js';

export interface LanguageModelOptions {
  /** The longest n-gram. Default 5. */
  order?: number;
  /** The size to prune the stored model to. By default nothing is pruned. */
  maxBytes?: number;
}

/** A word's place in the string table and its two weights, beside its text. */
const BYTES_PER_WORD = 18;
/** The file's header and the codebooks. */
const FIXED_BYTES = 12_000;
const VOCABULARY_SHARE = 0.4;

/** `sentences` holds each sentence's `Language.words`. */
export function trainLanguageModel(
  sentences: Iterable<readonly string[]>,
  { order = 5, maxBytes = Number.POSITIVE_INFINITY }: LanguageModelOptions = {},
): LanguageModelData {
  const whole = encodeCorpus(sentences);
  if (whole.ids.length === 0) throw new InputError('There is no text to train a language model on.');
  let vocabularyBytes = 0;
  const corpus = limitVocabulary(whole, (word) => {
    vocabularyBytes += BYTES_PER_WORD + Buffer.byteLength(word);
    return vocabularyBytes <= maxBytes * VOCABULARY_SHARE;
  });
  const ngramLimit = Math.max(0, Math.floor((maxBytes - vocabularyBytes - FIXED_BYTES) / BYTES_PER_NGRAM));
  const [{ probability, backoff }, ...longer] = prune(estimateKneserNey(countNgrams(corpus, order)), ngramLimit);
  return {
    words: StringTable.of(corpus.words).data,
    unigrams: { probability, backoff },
    tables: packNgrams(corpus.words.length, longer),
    unknownWords: 1 + whole.words.length - corpus.words.length,
  };
}
