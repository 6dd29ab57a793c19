import type { Quantity } from './quantity.js';

/** A hyphen after a letter or a figure joins a name or a range. Chinese and Japanese set no space before a sign. */
const MINUS = /(?:^|[\s(（[:=,，$€£¥\ufffc]|(?<ideograph>[\p{sc=Han}\p{sc=Hiragana}]))(?<sign>-[$€£¥]?)$/u;
const RANGE = /\d[^\d\p{sc=Hiragana}至到]{0,3}-[$€£¥]?$/u;
const MEASURE_SIGN = /^ ?[%°℃℉度元円€]/;
const NEGATIVE_BEFORE = /(?:minus|negative|moins|零下|[负負]|ناقص|سالب) ?[$€£]?$/;
const NEGATIVE_AFTER = /^[^\d.,;]{0,20}(?:below|unter null|minus|frost|kälte|(?:sous|dessous de) zéro|تحت الصفر)/;
/** Ways to say "less" that are too slight to be aligned, and the signs of accounts. */
const FALL = /\b(?:down|off|less|below|under|moins|sous|unter|weniger)\b|[-(▲△▼↓]|تحت/;

/** The offset of a quantity's minus sign. */
export function findMinus({ start, kind, form, numeral }: Quantity, folded: string): number | undefined {
  if (form !== 'digits' || (kind !== 'number' && kind !== 'percent')) return undefined;
  const before = folded.slice(Math.max(0, start - 7), start);
  const { sign, ideograph } = MINUS.exec(before)?.groups ?? {};
  if (!sign || RANGE.test(before)) return undefined;
  return ideograph && !MEASURE_SIGN.test(folded.slice(numeral.end, numeral.end + 2)) ? undefined : start - sign.length;
}

/** "Minus five", "five below zero". */
export const isNegativeInWords = ({ start, end }: Quantity, folded: string): boolean =>
  NEGATIVE_BEFORE.test(folded.slice(Math.max(0, start - 12), start)) ||
  NEGATIVE_AFTER.test(folded.slice(end, end + 40));

/** Whether something beside a quantity might stand for a minus sign. */
export const mayBeNegative = (quantity: Quantity, folded: string): boolean =>
  isNegativeInWords(quantity, folded) || FALL.test(folded.slice(Math.max(0, quantity.start - 16), quantity.end + 16));
