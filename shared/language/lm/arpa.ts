import { InputError } from '../../base/errors.js';
import { StringTable } from '../../base/models/string-table.js';
import { type ArpaEntry, ArpaParser } from './arpa-lines.js';
import type { LanguageModelData } from './backoff-model.js';
import { NgramIndex } from './ngram-index.js';
import { type NgramWeights, packNgrams } from './ngram-table.js';
import { classOf, RESERVED_WORDS, WordIds } from './vocabulary.js';

interface Order {
  index: NgramIndex;
  probability: number[];
  backoff: number[];
}

/** For `<unk>` and the word classes, where the file lacks them: about a word seen once in ten million. */
const UNSEEN_PROBABILITY = -7;

const weightsOf = ({ probability, backoff }: Order): NgramWeights => ({
  probability: Float32Array.from(probability, (value) => value ?? UNSEEN_PROBABILITY),
  backoff: Float32Array.from(backoff, (value) => value ?? 0),
});

/** Gathers n-grams, shortest first, merging those that differ only in what `normalise` folds away. */
class ArpaModel {
  private readonly vocabulary = new WordIds();
  private readonly idOfSpelling = new Map<string, number>();
  private readonly orders: Order[] = [];

  constructor(
    private readonly name: string,
    private readonly normalise: (word: string) => string,
  ) {}

  add({ words, probability, backoff }: ArpaEntry): void {
    while (this.orders.length < words.length)
      this.orders.push({ index: new NgramIndex(), probability: [], backoff: [] });
    const ids = words.map((word) => (words.length === 1 ? this.addWord(word) : this.idOf(word)));
    const order = this.orders[ids.length - 1];
    const id = ids.length === 1 ? ids[0] : order.index.add(ids[0], this.ensure(ids.slice(1)));
    if (ids.length > 1) this.ensure(ids.slice(0, -1));
    const earlier = order.probability[id] ?? Number.NEGATIVE_INFINITY;
    if (probability > earlier) order.backoff[id] = backoff;
    // A word's spellings add up. Longer n-grams may differ in their contexts, so the likeliest stands for all.
    order.probability[id] =
      ids.length === 1 ? Math.min(0, Math.log10(10 ** earlier + 10 ** probability)) : Math.max(earlier, probability);
  }

  pack(): LanguageModelData {
    const { words } = this.vocabulary;
    if (this.idOfSpelling.size === 0) throw new InputError(`${this.name} holds no words.`);
    const [unigrams, ...longer] = this.orders;
    unigrams.probability.length = unigrams.backoff.length = words.length;
    const ngrams = longer.map((order) => ({ ...order.index.columns(), ...weightsOf(order) }));
    return {
      words: StringTable.of(words).data,
      unigrams: weightsOf(unigrams),
      tables: packNgrams(words.length, ngrams),
      unknownWords: 1,
    };
  }

  private addWord(spelling: string): number {
    const lower = spelling.toLowerCase();
    const id = this.vocabulary.add(RESERVED_WORDS.includes(lower) ? lower : classOf(this.normalise(spelling)));
    this.idOfSpelling.set(spelling, id);
    return id;
  }

  private idOf(spelling: string): number {
    const id = this.idOfSpelling.get(spelling) ?? RESERVED_WORDS.indexOf(spelling);
    if (id < 0) throw new InputError(`${this.name} uses the word "${spelling}", which is not among its 1-grams.`);
    return id;
  }

  /** Pruning can drop a part of a kept n-gram. Look-ups pass through the parts, so it returns as its backed-off value. */
  private ensure(ids: readonly number[]): number {
    if (ids.length === 1) return ids[0];
    const [lower, order] = [this.orders[ids.length - 2], this.orders[ids.length - 1]];
    const suffix = this.ensure(ids.slice(1));
    const known = order.index.find(ids[0], suffix);
    if (known >= 0) return known;
    const context = this.ensure(ids.slice(0, -1));
    order.probability.push((lower.backoff[context] ?? 0) + (lower.probability[suffix] ?? UNSEEN_PROBABILITY));
    order.backoff.push(0);
    return order.index.add(ids[0], suffix);
  }
}

/** `name` is what errors call the file; `normalise` turns one of its words into a token's `norm`. */
export async function readArpa(
  lines: AsyncIterable<string> | Iterable<string>,
  name: string,
  normalise = (word: string): string => word.toLowerCase(),
): Promise<LanguageModelData> {
  const parser = new ArpaParser(name);
  const model = new ArpaModel(name, normalise);
  for await (const line of lines) {
    const entry = parser.read(line);
    if (entry) model.add(entry);
  }
  parser.finish();
  return model.pack();
}
