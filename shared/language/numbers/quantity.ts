import type { Span } from '../../base/contract.js';

// biome-ignore format: one row
export type QuantityKind = 'number' | 'ordinal' | 'percent' | 'fraction' | 'decade' | 'century' | 'month' | 'weekday' | 'time';

/** A number in a text, however it is written. A date is up to three: its day, month and year. */
export interface Quantity extends Span {
  text: string;
  /** The tag of its text's language. */
  language: string;
  kind: QuantityKind;
  /** Without its sign. 35 for 35%, 8 for August, 1 for Monday, 19.3 for 7:30 pm. */
  value: number;
  /** The offset of its minus sign, which stands outside its span. */
  minus?: number;
  /** Other values that the same text may stand for: 1.234 for "1,234". */
  readings: number[];
  /** The pieces that a translation may write apart: 21 and 15 for "21:15". */
  parts: number[];
  /** `digits` includes digits with a scale word, such as "4.6 billion". */
  form: 'digits' | 'words';
  /** The product of its closing scale words: 1e9 for "4.6 billion", 1 for "4,600,000,000". */
  scale: number;
  /** The number itself, without a percent sign, ordinal ending or the like. */
  numeral: Span;
  /** May be an article, an idiom, part of a name or a vague amount. It can match, but is never lost or added. */
  weak: boolean;
  /** Only hints at its value: "both", "tens of millions". */
  vague: boolean;
  /** Is part of a neighbour's value, or is said in words by the other text. */
  implied?: boolean;
}

/** Removes the noise that binary fractions leave in a product such as 4.6 × 1e9. */
export const tidy = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(14)));

export const isWhole = (value: number, from: number, to: number): boolean =>
  Number.isInteger(value) && value >= from && value <= to;

/** Works a fact out once for each quantity, which is compared with many others. */
export function perQuantity<Fact>(find: (quantity: Quantity, folded: string) => Fact): typeof find {
  const facts = new WeakMap<Quantity, Fact>();
  return (quantity, folded) => {
    if (!facts.has(quantity)) facts.set(quantity, find(quantity, folded));
    return facts.get(quantity) as Fact;
  };
}
