import { findInFolded } from './find.js';
import { fold } from './fold.js';
import type { Quantity } from './quantity.js';
import { unitOf } from './units.js';

export interface TextRegion {
  text: string;
  /** A language tag. Its region decides how digits are read and written. */
  language: string;
}

/** One text of a comparison. */
export interface NumberSide extends TextRegion {
  folded: string;
  quantities: Quantity[];
  /** Those that nothing on the other side accounts for yet. */
  unpaired: Set<Quantity>;
}

/** How far from its proportional place a counterpart is looked for. It keeps a table of figures linear. */
const REACH = 16;

export function readSide({ text, language }: TextRegion): NumberSide {
  const folded = fold(text);
  const quantities = findInFolded(text, folded, language);
  return { text, language, folded, quantities, unpaired: new Set(quantities) };
}

/** The quantities of `other` within reach of the one at `index` in `side`. */
export function nearby(side: NumberSide, index: number, other: NumberSide): Quantity[] {
  if (other.quantities.length <= REACH) return other.quantities;
  const centre = Math.round((index / side.quantities.length) * other.quantities.length);
  return other.quantities.slice(Math.max(0, centre - REACH), centre + REACH);
}

/** Pairs unpaired quantities one to one, in the order of the text, and closes them. */
export function pairUp(
  source: NumberSide,
  target: NumberSide,
  belong: (a: Quantity, b: Quantity) => boolean,
): [Quantity, Quantity][] {
  const pairs: [Quantity, Quantity][] = [];
  source.quantities.forEach((a, index) => {
    if (!source.unpaired.has(a) || target.unpaired.size === 0) return;
    const b = nearby(source, index, target).find((other) => target.unpaired.has(other) && belong(a, other));
    if (!b) return;
    source.unpaired.delete(a);
    target.unpaired.delete(b);
    pairs.push([a, b]);
  });
  return pairs;
}

/** "10.08" is within "10.08.2016", but 7.5 and 8.5 only happen to share a piece. */
const isNested = (a: Quantity, b: Quantity): boolean =>
  a.parts.every((part) => b.parts.includes(part)) || b.parts.every((part) => a.parts.includes(part));

/** Pairs a quantity with the several that the other side writes for it: "21:15" with "21-15". */
export function pairParts(side: NumberSide, other: NumberSide): [whole: Quantity, part: Quantity][] {
  return side.quantities.flatMap((whole, index) => {
    if (!side.unpaired.has(whole) || whole.parts.length < 2) return [];
    // A measure is no date: "2,5 mg" is not "5.2 mg".
    const isMeasure = whole.form === 'digits' && whole.kind === 'number' && unitOf(whole, side.folded);
    const candidates = nearby(side, index, other).filter((part) => !isMeasure || part.parts.length < 2);
    const parts = whole.parts.map((value) => {
      const fits = (part: Quantity): boolean =>
        part.value === value ||
        part.readings.includes(value) ||
        (other.unpaired.has(part) && part.parts.includes(value) && isNested(whole, part));
      return candidates.find((part) => other.unpaired.has(part) && fits(part)) ?? candidates.find(fits);
    });
    if (!parts.every((part) => part !== undefined)) return [];
    side.unpaired.delete(whole);
    return [...new Set(parts)].map((part): [Quantity, Quantity] => {
      other.unpaired.delete(part);
      return [whole, part];
    });
  });
}
