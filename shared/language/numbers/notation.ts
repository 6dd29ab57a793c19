import { tidy } from './quantity.js';

/** A large number as a count and the scale word that follows it, with any space before that. */
export type Scaled = [count: number, word: string];

/** How a language writes numbers, apart from its marks. */
export interface Notation {
  percent: string;
  /** Between hours and minutes. */
  clock: string;
  /** Words for small numbers, by value. Those that agree with their noun are left out. */
  words: readonly string[];
  month: Intl.DateTimeFormatOptions['month'];
  weekday: Intl.DateTimeFormatOptions['weekday'];
  scaled(value: number, tag: string): Scaled | undefined;
  ordinal(value: number): string;
  /** As `ordinal`, unless given. */
  century?(value: number): string;
  decade(value: number): string;
}

/** CLDR's scale word, for a number of 10,000 or more. */
function scaledByCldr(value: number, tag: string): Scaled | undefined {
  const options = {
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 14,
    numberingSystem: 'latn',
  } as const;
  const parts = new Intl.NumberFormat([tag, 'en'], options).formatToParts(value);
  const part = (...types: string[]): string =>
    parts.map(({ type, value }) => (types.includes(type) ? value : '')).join('');
  const decimals = part('fraction');
  if (value < 10_000 || !part('compact') || decimals.length > 4) return undefined;
  return [Number(`${part('integer')}.${decimals}`), part('literal', 'compact')];
}

export const PLAIN_NOTATION: Notation = {
  percent: '%',
  clock: ':',
  words: [],
  month: 'long',
  weekday: 'long',
  scaled: scaledByCldr,
  ordinal: String,
  decade: String,
};

/** `names` go with `sizes`, the largest first, each with its plural after a bar. */
export const scaleNames =
  (sizes: number[], names: string, isPlural = (_count: number): boolean => false): Notation['scaled'] =>
  (value) => {
    // "1.2345 million" is harder to read than all its digits.
    const index = sizes.findIndex((size) => value >= size && Number.isInteger(tidy((value / size) * 1000)));
    if (index < 0) return undefined;
    const count = tidy(value / sizes[index]);
    return [count, ` ${names.split(' ')[index].split('|')[isPlural(count) ? 1 : 0]}`];
  };
