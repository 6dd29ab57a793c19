import { EDGE, measurePattern } from './measure-words.js';
import type { Quantity } from './quantity.js';
import { unitOf } from './units.js';

/** A hyphen after a letter or a figure joins a name or a range. Chinese and Japanese set no space before a sign. */
const MINUS = /(?:^|[\s(（[:=,，$€£¥\ufffc]|(?<ideograph>[\p{sc=Han}\p{sc=Hiragana}]))(?<sign>-[$€£¥]?)$/u;
const range = measurePattern((words) => `\\d[^\\d\\p{sc=Hiragana}]{0,3}(?<!${words('to')} ?)-[$€£¥]?$`);
const negativeBefore = measurePattern((words) => `${words('minus')} ?[$€£]?$`);
const negativeAfter = measurePattern((words) => `^[^\\d.,;]{0,20}${words('belowZero')}`);
/** With the signs of accounts. */
const fall = measurePattern((words) => `${EDGE}${words('less')}${EDGE}|[-(▲△▼↓]`);

function isSignedMeasure(quantity: Quantity, folded: string): boolean {
  const { dimension } = unitOf(quantity, folded) ?? {};
  return quantity.kind === 'percent' || dimension === 'temperature' || dimension === 'money';
}

/** The offset of a quantity's minus sign. */
export function findMinus(quantity: Quantity, folded: string): number | undefined {
  const { start, kind, form, language } = quantity;
  if (form !== 'digits' || (kind !== 'number' && kind !== 'percent')) return undefined;
  const before = folded.slice(Math.max(0, start - 7), start);
  const { sign, ideograph } = MINUS.exec(before)?.groups ?? {};
  if (!sign || range(language).test(before)) return undefined;
  return ideograph && !isSignedMeasure(quantity, folded) ? undefined : start - sign.length;
}

/** "Minus five", "five below zero". */
export const isNegativeInWords = ({ start, end, language }: Quantity, folded: string): boolean =>
  negativeBefore(language).test(folded.slice(Math.max(0, start - 12), start)) ||
  negativeAfter(language).test(folded.slice(end, end + 40));

/** Whether something beside a quantity might stand for a minus sign. */
export const mayBeNegative = (quantity: Quantity, folded: string): boolean =>
  isNegativeInWords(quantity, folded) ||
  fall(quantity.language).test(folded.slice(Math.max(0, quantity.start - 16), quantity.end + 16));
