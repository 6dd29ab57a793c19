// The same figure with another meaning: "5 mg" as "5 g", or -5 as 5.
import { isNear, type Mention } from './equivalence.js';
import { unitOf } from './units.js';

const MEASURES = new Set(['length', 'area', 'mass', 'volume', 'power']);
const MINUS = /(?:^|[ (（:=])-$/;
const BELOW_ZERO = /-|minus|below|negative|moins|sous|unter|frost|kälte|[零负負]|تحت|ناقص|سالب/;

/** "Down 3%" is -3%, so between languages only a temperature must keep its sign. */
function losesSign({ quantity, folded }: Mention, other: Mention, isTranslation: boolean): boolean {
  if (!MINUS.test(folded.slice(Math.max(0, quantity.start - 2), quantity.start))) return false;
  if (/\d\D{0,3}-$/.test(folded.slice(Math.max(0, quantity.start - 5), quantity.start))) return false;
  if (isTranslation && unitOf(quantity, folded)?.dimension !== 'temperature') return false;
  return !BELOW_ZERO.test(other.folded.slice(Math.max(0, other.quantity.start - 16), other.quantity.end + 24));
}

function changesUnit(a: Mention, b: Mention): boolean {
  if (a.quantity.value !== b.quantity.value || a.quantity.weak || b.quantity.weak) return false;
  const from = unitOf(a.quantity, a.folded);
  const to = from && MEASURES.has(from.dimension) ? unitOf(b.quantity, b.folded) : undefined;
  return from !== undefined && from.dimension === to?.dimension && !isNear(from.factor, to.factor);
}

export const meansOtherwise = (a: Mention, b: Mention, isTranslation: boolean): boolean =>
  changesUnit(a, b) || losesSign(a, b, isTranslation) || losesSign(b, a, isTranslation);
