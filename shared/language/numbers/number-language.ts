import type { Notation } from './notation.js';
import type { Quantity, QuantityKind } from './quantity.js';

export interface NumberWord {
  value: number;
  /** A scale multiplies what stands before it; a point starts the decimals. */
  role?: 'scale' | 'point';
  kind?: QuantityKind;
  /** Weak when it stands alone. */
  weak?: boolean;
  /** Makes any number that it is part of weak, and is never added to one: the "tens" of "tens of millions". */
  vague?: boolean;
  /** Makes any number that it is part of vague, since its word may be an ordinary one. */
  lookalike?: boolean;
  /** May be no scale after digits: Czech "5 mil" is five million, or five miles. */
  doubtful?: boolean;
  /** Is no scale after digits: French "8 cents" is money. */
  afterWordsOnly?: boolean;
  /** What follows may be added if it is below this: 20 for "soixante", which takes "dix" to "dix-neuf". */
  room?: number;
  /** Carries "and" as a prefix. */
  conjoined?: boolean;
}

/** Reads a quantity anew by the text next to it. Patterns see folded text, and are anchored at the quantity. */
export interface Rule {
  before?: RegExp;
  after?: RegExp;
  /** Whether the matched text becomes part of the quantity. */
  covers?: boolean;
  read(quantity: Quantity, match: string): Partial<Quantity> | undefined;
}

/** Makes one quantity of two neighbours. */
export interface Join {
  gap: RegExp;
  read(first: Quantity, second: Quantity): Partial<Quantity> | undefined;
}

/** How one language says numbers. */
export interface NumberReader {
  /** Matches a candidate number word. By default, any run of letters. */
  word?: RegExp;
  /** The number words that a folded word consists of, if it consists of nothing else. */
  lookUp(word: string): readonly NumberWord[] | undefined;
  /** What may stand between the words of one number, besides a space or a hyphen. */
  conjunction?: RegExp;
  /** What may stand before a scale word: the "a" of "half a million". */
  beforeScale?: RegExp;
  /** "Five and twenty". */
  unitsFirst?: boolean;
  /** Numerals are read digit by digit (二〇一六). */
  positional?: boolean;
  /** A last digit takes the next place down: 三万五 is 35,000. */
  dropsLastScale?: boolean;
  /** Matches a word that may mean "two of" something. */
  dual?: RegExp;
  /** Where not every form of a number word is known: how the forms for a value begin. */
  stemsOf?(value: number): string[];
  /** Where it writes numbers otherwise than CLDR's plain forms. */
  notation?: Partial<Notation>;
  joins: readonly Join[];
  rules: readonly Rule[];
}

export interface NumberLanguage extends NumberReader {
  /** The decimal mark of the language's region. */
  decimal: string;
}

export type NumberEntry = [spelling: string, words: NumberWord[]];

/** Entries for words that count from `first` in steps. Spaces part the values, and bars the spellings of one. */
export function series(words: string, first: number, step: number, traits: Partial<NumberWord> = {}): NumberEntry[] {
  return words.split(' ').flatMap((spellings, index) => spelled(spellings, first + index * step, traits));
}

export function spelled(spellings: string, value: number, traits: Partial<NumberWord> = {}): NumberEntry[] {
  return spellings.split('|').map((spelling) => [spelling, [{ value, ...traits }]]);
}

export const scale = (spellings: string, value: number): NumberEntry[] =>
  spelled(spellings, value, { role: 'scale', weak: true });

/** Words that have a value but seldom need a number in translation. */
export const hints = (values: Record<string, number>, kind: QuantityKind = 'number'): NumberEntry[] =>
  Object.entries(values).flatMap(([spellings, value]) =>
    spelled(spellings, value, { kind, weak: true, room: 0, vague: kind !== 'fraction' }),
  );

/** Later entries win. `weak` lists the spellings that are ordinary words as well. */
export function wordTable(entries: NumberEntry[][], weak = ''): Map<string, NumberWord[]> {
  const table = new Map(entries.flat());
  for (const spelling of weak.split(' ')) {
    const words = table.get(spelling);
    if (words) table.set(spelling, [{ ...words[0], weak: true }]);
  }
  return table;
}
