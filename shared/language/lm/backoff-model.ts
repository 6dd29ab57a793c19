import type { Model, PartKind } from '../../base/models/model.js';
import { StringTable, type StringTableData } from '../../base/models/string-table.js';
import type { LanguageModel } from './language-model.js';
import { findNgram, type NgramTable, type NgramWeights } from './ngram-table.js';
import { classOf, END, START, UNKNOWN } from './vocabulary.js';

export interface LanguageModelData {
  words: StringTableData;
  unigrams: NgramWeights;
  /** From the bigrams up. Every stored n-gram's suffix is stored too. */
  tables: NgramTable[];
  /** How many words `<unk>` stood for in training. They share its probability, so that no unknown word looks likely. */
  unknownWords: number;
}

class BackoffModel implements LanguageModel {
  private readonly words: StringTable;
  private readonly unknownShare: number;
  /** By length - 1, the backoffs of the stored n-grams that end at the word last read, and how many there are. */
  private readonly backoffs: Float64Array;
  private matched = 0;

  constructor(private readonly data: LanguageModelData) {
    this.words = new StringTable(data.words);
    this.unknownShare = -Math.log10(data.unknownWords);
    this.backoffs = new Float64Array(data.tables.length + 1);
  }

  id(norm: string): number {
    return Math.max(this.words.id(classOf(norm)), UNKNOWN);
  }

  knows(norm: string): boolean {
    return this.id(norm) !== UNKNOWN;
  }

  encode(norms: readonly string[]): number[] {
    const ids = [START];
    for (const norm of norms) ids.push(this.id(norm));
    ids.push(END);
    return ids;
  }

  logProbability(ids: readonly number[], at: number): number {
    return this.score(ids, at, at + 1);
  }

  score(ids: readonly number[], from = 1, to = ids.length): number {
    const end = Math.min(to, ids.length);
    if (from >= end) return 0;
    this.matched = 0;
    if (from > 0) this.read(ids, from - 1);
    let sum = 0;
    for (let at = Math.max(from, 0); at < end; at++) sum += this.read(ids, at);
    return sum;
  }

  unigram(id: number): number {
    return this.data.unigrams.probability[id] + (id === UNKNOWN ? this.unknownShare : 0);
  }

  /** Scores the word at `at`, given that the word before it was the last one read. */
  private read(ids: readonly number[], at: number): number {
    const { backoffs } = this;
    const { tables, unigrams } = this.data;
    const word = ids[at];
    let probability = unigrams.probability[word];
    let backoff = unigrams.backoff[word];
    let length = 1;
    // An n-gram is stored only if its context is, so the last match bounds this one.
    const contexts = Math.min(this.matched, tables.length);
    const longest = Math.min(this.matched ? contexts : tables.length, at) + 1;
    for (let place = word; length < longest; length++) {
      const table = tables[length - 1];
      place = findNgram(table, ids[at - length], place);
      if (place < 0) break;
      backoffs[length - 1] = backoff;
      probability = table.probabilities[(table.entries[place] >>> 8) & 0xff];
      backoff = table.backoffs[table.entries[place] & 0xff];
    }
    for (let unmatched = length; unmatched <= contexts; unmatched++) probability += backoffs[unmatched - 1];
    backoffs[length - 1] = backoff;
    this.matched = length;
    return word === UNKNOWN ? probability + this.unknownShare : probability;
  }
}

export const languageModelPart: PartKind<LanguageModelData, LanguageModel> = {
  kind: 'lm',
  load: (data) => new BackoffModel(data),
};

/** Undefined if the model has none for this language. */
export const loadLanguageModel = (model: Model, code: string): Promise<LanguageModel | undefined> =>
  model.load(languageModelPart, code);
