// A number is rewritten only if both sides measure the same thing, and a slip explains the difference.
import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Splice } from '../../base/text/spans.js';
import { isHedged, significantDigits } from '../../language/numbers/equivalence.js';
import { type Alteration, type Quantity, writeQuantity } from '../../language/numbers/index.js';
import { tidy } from '../../language/numbers/quantity.js';
import { isNegativeInWords, mayBeNegative } from '../../language/numbers/signs.js';

import {
  countsSameThing,
  type Figure,
  isNegative,
  type NumberDifference,
  ratesDiffer,
  uncoveredWords,
  unsignedSide,
} from './context.js';

const LAST_YEAR = 2100;

/** Two codes with so many digits do not agree in all but one by chance. */
const isLongCode = ({ text }: Quantity): boolean => /^[1-9]\d{6,}[1-9]$|^[1-9]\d{11,}$/.test(text);

export const countOf = ({ value, scale }: Quantity): number => tidy(value / scale);

/** Limits, floors and stays are counted from different starts: "under 13", "bis 12". */
export const isOffByOne = ({ source: { quantity: a }, target: { quantity: b } }: NumberDifference): boolean =>
  Number.isInteger(a.value) && Math.abs(a.value - b.value) === 1;

/** "20% off" is "80% of the price", and a rise of 50% is one to 150%. */
export const isOtherShare = ({ source: { quantity: a }, target: { quantity: b } }: NumberDifference): boolean =>
  a.kind === 'percent' && (tidy(a.value + b.value) === 100 || tidy(Math.abs(a.value - b.value)) === 100);

/** "Over 480" for 487, in a language whose word for "over" is unknown. */
function mayBeRounded({ source, target }: NumberDifference): boolean {
  const [a, b] = [source, target].map(({ quantity }) => significantDigits(quantity.value));
  return (
    isHedged(source) !== isHedged(target) ||
    (isNegative(source) === isNegative(target) && (a.startsWith(b) || b.startsWith(a)))
  );
}

/** Whether both numbers are known to measure the same thing, surely enough for their kind of slip. */
function measuresSame(aligned: AlignedSegment, difference: NumberDifference): boolean {
  const { source, target, slip, measures } = difference;
  const [a, b] = [source.quantity, target.quantity];
  // A time zone changes the hour, or the minutes by a quarter or a half.
  if (a.kind === 'time' || b.kind === 'time')
    return (
      a.kind === b.kind &&
      slip === 'swap' &&
      Math.floor(a.value) === Math.floor(b.value) &&
      Math.round((a.value - b.value) * 100) % 15 !== 0
    );
  if (a.kind !== b.kind || (a.kind !== 'number' && a.kind !== 'percent')) return false;
  if (slip !== 'scale' && slip !== 'swap' && ratesDiffer(aligned, difference)) return false;
  if (measures === 'same') {
    const { ambiguous, dimension } = source.unit ?? {};
    // Units that share a name differ by far less than ten times, but degrees differ by any amount.
    if (ambiguous) return dimension !== 'temperature' && (slip === 'scale' || slip === 'point');
    // The word for "year" follows a year as well as a number of them.
    return dimension !== 'time' || a.value < 1000 || slip === 'scale';
  }
  if (measures === 'different') return false;
  if (slip === 'scale') {
    // A conversion would have a unit on both sides, if not a known one.
    if (measures === 'one-sided') return [source, target].some(({ unit, counted }) => !unit && counted.length === 0);
    const isCopied = countOf(a) === countOf(b) && Math.min(a.scale, b.scale) > 1;
    return isCopied || countsSameThing(aligned, difference);
  }
  // No conversion swaps digits, and in three or more they do not swap by chance. "Livres" may be pounds or books.
  const smaller = Math.min(a.value, b.value);
  if (slip === 'swap' && smaller > 100)
    return (measures === 'none' && smaller > LAST_YEAR) || countsSameThing(aligned, difference);
  if (measures === 'one-sided') return false;
  if (isLongCode(a) && slip !== 'point') return true;
  // Points, sizes and years are counted too, and are converted.
  return smaller > LAST_YEAR && countsSameThing(aligned, difference);
}

/** The digits beside the number belong to it, and would stay. */
const isFragment = ({ quantity: { start, end }, folded }: Figure): boolean =>
  /\d(?:[.:·・/] ?|[,，])$/.test(folded.slice(Math.max(0, start - 3), start)) ||
  /^(?:[.:·・] ?|[,，/])\d/.test(folded.slice(end, end + 3));

/** "$25MM", "Rs 120 cr". */
export const mayAbbreviateScale = ({ source: { quantity, folded }, target }: NumberDifference): boolean =>
  quantity.scale === 1 &&
  target.quantity.value > quantity.value &&
  /^ ?[a-z]{1,3}\b/.test(folded.slice(quantity.end, quantity.end + 5));

/** A scale word may be there unread, as in "4.5 Md$", or may stand in a heading. */
function mayHaveUnreadScale(difference: NumberDifference): boolean {
  const { source, target } = difference;
  const [a, b] = [source.quantity, target.quantity];
  if (a.scale === 1) return b.scale > 1 && (countOf(b) === a.value || mayAbbreviateScale(difference));
  // Only a unit straight after the figure leaves no room for one.
  return b.scale === 1 && b.value < a.value && (!target.unit || target.unit.dimension === 'money') && b.value < 10_000;
}

/** The noun after the number would have to change too: "10 hours" for "1 hour". */
function changesAgreement({ source, target }: NumberDifference): boolean {
  const { quantity, folded } = target;
  if (quantity.scale > 1 || !/^ \p{L}{3}/u.test(folded.slice(quantity.end, quantity.end + 4))) return false;
  const rules = new Intl.PluralRules([quantity.language, 'en']);
  return rules.select(source.quantity.value) !== rules.select(quantity.value);
}

/** Whether it is certain that the side with no sign has no word for one either. */
function isSignCertain(aligned: AlignedSegment, difference: NumberDifference): boolean {
  const { source, target } = difference;
  if (isNegative(source) === isNegative(target)) return true;
  // A sign in words cannot be taken out.
  if (isNegativeInWords(target.quantity, target.folded)) return false;
  const side = unsignedSide(difference);
  const { quantity, folded } = difference[side];
  return !mayBeNegative(quantity, folded) && uncoveredWords(aligned, side, quantity).length === 0;
}

/**
 * Any two round figures are one digit or one zero apart, so that shows no slip: 60 Hz is localised as 50 Hz, and a radius
 * of 20 is a diameter of 40. The shorter the figures, the more the words round them must agree.
 */
function mayBeChance(aligned: AlignedSegment, { source, target, slip }: NumberDifference): boolean {
  const [a, b] = [source.quantity, target.quantity];
  const [x, y] = [a, b].map(({ value }) => significantDigits(value));
  const isWhole = Number.isInteger(a.value) && Number.isInteger(b.value);
  if (slip === 'swap' || !isWhole || Math.max(x.length, y.length) > 2 || isNegative(source) !== isNegative(target))
    return false;
  if (slip === 'digit' && Math.min(x.length, y.length) === 1) return true;
  return uncoveredWords(aligned, 'source', a).length + uncoveredWords(aligned, 'target', b).length > 0;
}

export function provesSlip(aligned: AlignedSegment, alteration: Alteration, difference: NumberDifference): boolean {
  const { slip, target } = difference;
  const { lost, added, leftOver } = aligned.links.quantities;
  if (!slip || alteration.rivals > 0 || !measuresSame(aligned, difference)) return false;
  if (isFragment(target) || mayHaveUnreadScale(difference) || changesAgreement(difference)) return false;
  if (!isSignCertain(aligned, difference)) return false;
  if (slip === 'scale') return true;
  // The zeros may stand in a heading: "in thousands".
  const isScaleWord = ({ form, value }: Quantity): boolean => form === 'words' && value >= 100;
  if (slip === 'point' && [...leftOver.source, ...leftOver.target].some(isScaleWord)) return false;
  // The translator may have done a sum: "3 tablets of 100 mg" as "300 mg".
  if (lost.length + added.length > 0 || isOtherShare(difference) || mayBeChance(aligned, difference)) return false;
  return slip !== 'digit' || isLongCode(alteration.source) || !(isOffByOne(difference) || mayBeRounded(difference));
}

/** An amount's sign may be implied by "loss" or "fall" on both sides, but a temperature's is not. */
export const provesSign = (aligned: AlignedSegment, difference: NumberDifference): boolean =>
  difference.measures === 'same' &&
  difference.source.unit?.dimension === 'temperature' &&
  isSignCertain(aligned, difference);

/** Rewrites the whole of the target's quantity, with its sign. */
export function rewrite({ target: { text, language } }: AlignedSegment, { source, target }: NumberDifference): Splice {
  const like = target.quantity;
  const numeral =
    source.quantity.value === like.value && like.value < 1e15
      ? like.text
      : language.inScript(writeQuantity(source.quantity, { language: like.language, text, like }), text);
  if (isNegative(source) === isNegative(target) || (like.minus === undefined && !isNegative(source)))
    return { start: like.start, end: like.end, text: numeral };
  if (like.minus !== undefined)
    return { start: like.minus, end: like.end, text: text.slice(like.minus + 1, like.start) + numeral };
  const start = like.start - (/[$€£¥]/.test(text[like.start - 1] ?? '') ? 1 : 0);
  return { start, end: like.end, text: `-${text.slice(start, like.start)}${numeral}` };
}
