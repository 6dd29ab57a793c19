// Rejoins a number that an engine broke with a space: "1. 2 billion", "7: 45", "10，000".
import { isSame, significantDigits } from './equivalence.js';
import { findQuantities } from './find.js';
import { type NumberSide, nearby } from './pairing.js';
import type { Quantity } from './quantity.js';

const BREAK = /^(?: ?[.,:，،・·] ?| )$/;
const MAX_LENGTH = 24;

function readAsOne(first: Quantity, second: Quantity, { text, folded, language }: NumberSide): Quantity | undefined {
  const gap = folded.slice(first.end, second.start);
  if (first.form !== 'digits' || second.form !== 'digits' || !BREAK.test(gap)) return undefined;
  const mark = gap.trim().replace(/[，،]/, ',').replace(/[・·]/, '.');
  const [whole, ...others] = findQuantities(first.text + mark + second.text, language);
  if (others.length > 0) return undefined;
  const [start, end] = [first.start, second.end];
  const numeral = { start: first.numeral.start, end: second.numeral.end };
  return { ...whole, start, end, numeral, text: text.slice(start, end) };
}

/** Joins neighbours only where the other side has their digits as one number, and not as two. */
export function joinSplits(side: NumberSide, other: NumberSide): void {
  const joined: Quantity[] = [];
  for (const [index, second] of side.quantities.entries()) {
    const first = joined.at(-1);
    const whole =
      first &&
      second.start - first.end <= 3 &&
      second.end - first.start <= MAX_LENGTH &&
      readAsOne(first, second, side);
    if (whole) {
      const others = nearby(side, index, other);
      const digits = significantDigits(whole.value);
      const isWhole = others.some(
        (them) => isSame(whole, them) || (digits.length > 1 && significantDigits(them.value) === digits),
      );
      const areApart = [first, second].every((piece) => others.some((them) => !them.weak && isSame(piece, them)));
      if (isWhole && !areApart) {
        joined[joined.length - 1] = whole;
        continue;
      }
    }
    joined.push(second);
  }
  if (joined.length === side.quantities.length) return;
  side.quantities = joined;
  side.unpaired = new Set(joined);
}
