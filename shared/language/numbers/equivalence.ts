// When two quantities say the same.

import { currencyOf } from './currencies.js';
import { EDGE, measurePattern } from './measure-words.js';
import { isWhole, type Quantity, tidy } from './quantity.js';
import { type MeasureUnit, UNITS } from './unit-table.js';
import { inBaseUnit, unitOf } from './units.js';

/** A quantity with the folded text around it. */
export interface Mention {
  quantity: Quantity;
  folded: string;
}

const valuesOf = ({ value, readings }: Quantity): number[] => [value, ...readings];
const isYear = (value: number): boolean => isWhole(value, 1900, 2099);

export function significantDigits(value: number): string {
  if (!Number.isSafeInteger(value)) return value.toExponential().replace(/\.|e.*/g, '');
  let digits = value;
  while (digits > 0 && digits % 10 === 0) digits /= 10;
  return String(digits);
}

/** The place of the last digit that is not zero: 100 for 4,600. */
const precision = (value: number): number =>
  value === 0 ? 1 : 10 ** (Math.floor(Math.log10(value)) - significantDigits(value).length + 1);

function kindsAgree(a: Quantity, b: Quantity): boolean {
  if (a.kind === b.kind) return true;
  if (a.kind === 'weekday' || b.kind === 'weekday') return false;
  if (a.kind === 'month')
    return (b.form === 'digits' && b.kind !== 'percent') || (a.form === 'digits' && b.kind === 'number' && !b.weak);
  return b.kind !== 'month' || kindsAgree(b, a);
}

function sharesValue(a: Quantity, b: Quantity): boolean {
  if (a.value === b.value || a.readings.includes(b.value)) return true;
  return b.readings.some((value) => value === a.value || a.readings.includes(value));
}

/** Whether `b` is another way to write `a`. Not symmetric. */
function restates(a: Quantity, b: Quantity): boolean {
  // "1200 GMT"
  if (a.kind === 'time' && /^\d{4}$/.test(b.text)) return valuesOf(a).includes(b.value / 100);
  if (a.kind === 'time') return b.kind !== 'time' && b.value <= 24 && tidy(a.value % 12) === tidy(b.value % 12);
  if (a.kind === 'fraction') return b.kind === 'percent' && Math.abs(a.value * 100 - b.value) < 0.7;
  if (a.kind === 'percent') return b.kind === 'number' && b.value < 1 && tidy(b.value * 100) === a.value;
  if (a.kind === 'decade') return isWhole(b.value, 1000, 2100) && valuesOf(a).includes(b.value % 100);
  return b.kind === 'decade' && b.value === a.value % 100;
}

/** A code of 16 digits or more does not fit a number exactly. */
const differInLateDigits = (a: Quantity, b: Quantity): boolean =>
  a.value >= 1e15 && a.text !== b.text && /^\d+$/.test(a.text + b.text);

export const isSame = (a: Quantity, b: Quantity): boolean =>
  !differInLateDigits(a, b) && kindsAgree(a, b) && (sharesValue(a, b) || restates(a, b) || restates(b, a));

/** "'98" for 1998. */
export const isShortYear = (a: Quantity, b: Quantity): boolean =>
  [a, b].every(({ kind }) => kind === 'number') &&
  isYear(Math.max(a.value, b.value)) &&
  Math.max(a.value, b.value) % 100 === Math.min(a.value, b.value) &&
  (a.value < b.value ? a : b).text.length === 2;

const hedgeBefore = measurePattern((words) => `(?:${EDGE}${words('about')}|~) ?[$€£]?$`);
const hedgeAfter = measurePattern((words) => `^.?${words('orSo')}`);

export const isHedged = ({ quantity: { start, end, vague, language }, folded }: Mention): boolean =>
  vague ||
  hedgeBefore(language).test(folded.slice(Math.max(0, start - 20), start)) ||
  // 三十多万 has it before its scale word.
  [end - 2, end].some((at) => at > start && hedgeAfter(language).test(folded.slice(at, end + 12)));

const isAmount = ({ kind }: Quantity): boolean => kind === 'number' || kind === 'percent' || kind === 'fraction';
const asShare = ({ kind, value }: Quantity, other: Quantity): number =>
  kind === 'fraction' && other.kind === 'percent' ? Math.round(value * 10) * 10 : value;

function roundsTo(exact: Mention, round: Mention): boolean {
  const from = asShare(exact.quantity, round.quantity);
  const to = asShare(round.quantity, exact.quantity);
  const distance = Math.abs(from - to);
  if (distance > 0.2 * to) return false;
  const step = precision(to);
  if (step <= precision(from)) return false;
  if (isHedged(round)) return distance < step;
  // With no "about", only what reads as rounded anyway: "4.9 million" for 4,870,000.
  return distance <= step / 2 && distance <= 0.05 * to && (round.quantity.scale >= 1e4 || !Number.isInteger(from));
}

export const isRounded = (a: Mention, b: Mention): boolean =>
  isAmount(a.quantity) && isAmount(b.quantity) && (roundsTo(a, b) || roundsTo(b, a));

/** Wide enough for "quinze jours" as two weeks and "huit jours" as one. */
export const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 0.13 * Math.max(Math.abs(a), Math.abs(b));

/** A bare degree may be on either scale, and "5 below" has no sign. */
function inCelsius({ value, minus }: Quantity, unit: MeasureUnit): number[] {
  const scales = unit.ambiguous ? [unit, UNITS.fahrenheit] : [unit];
  return scales.flatMap((scale) => (minus === undefined ? [value, -value] : [-value]).map((x) => inBaseUnit(x, scale)));
}

function measuresSame(a: Quantity, aUnit: MeasureUnit, b: Quantity, bUnit: MeasureUnit): boolean {
  if (aUnit.dimension !== bUnit.dimension) return false;
  if (aUnit.dimension !== 'temperature') {
    const agree = (x: number, y: number): boolean => isNear(inBaseUnit(x, aUnit), inBaseUnit(y, bUnit));
    return aUnit !== bUnit && valuesOf(a).some((x) => valuesOf(b).some((y) => agree(x, y)));
  }
  const isOtherScale = aUnit.offset !== bUnit.offset;
  // Two close figures on what may be one scale are a mistake, and no conversion.
  if (!isOtherScale && (isNear(a.value, b.value) || !(aUnit.ambiguous || bUnit.ambiguous))) return false;
  // A rise of 20 degrees is one of 11.
  if (isNear((Math.max(a.value, b.value) * 5) / 9, Math.min(a.value, b.value)) && Math.max(a.value, b.value) <= 40)
    return true;
  const tolerance = Math.max(1.5, Math.min(a.value, b.value) / 20);
  return inCelsius(a, aUnit).some((x) => inCelsius(b, bUnit).some((y) => Math.abs(x - y) <= tolerance));
}

/** The year of the common era for one of the Hijri, Persian, Buddhist, Minguo, Shōwa, Heisei and Reiwa calendars. */
const CALENDARS: [first: number, last: number, commonYear: (year: number) => number][] = [
  [1000, 1500, (year) => year * 0.970224 + 622],
  [1200, 1450, (year) => year + 621.5],
  [2300, 2650, (year) => year - 543],
  [1, 150, (year) => year + 1911],
  [1, 64, (year) => year + 1925],
  [1, 31, (year) => year + 1988],
  [1, 30, (year) => year + 2018],
];

const isSameYear = ({ value: year }: Quantity, { value: common, text }: Quantity): boolean =>
  text.length === 4 &&
  Number.isInteger(common) &&
  CALENDARS.some(([first, last, convert]) => isWhole(year, first, last) && Math.abs(convert(year) - common) < 1);

/** "1 h 30" is read as a time of day, but may be 90 minutes. */
function lastsAsLong({ quantity: { kind, value } }: Mention, other: Mention): boolean {
  const unit = kind === 'time' ? unitOf(other.quantity, other.folded) : undefined;
  const minutes = Math.floor(value) * 60 + Math.round((value % 1) * 100);
  return unit?.dimension === 'time' && Math.round(inBaseUnit(other.quantity.value, unit) * 1440) === minutes;
}

export function isConverted(a: Mention, b: Mention): boolean {
  if (isSameYear(a.quantity, b.quantity) || isSameYear(b.quantity, a.quantity)) return true;
  if (lastsAsLong(a, b) || lastsAsLong(b, a)) return true;
  const aUnit = unitOf(a.quantity, a.folded);
  const bUnit = aUnit && unitOf(b.quantity, b.folded);
  if (aUnit && bUnit && measuresSame(a.quantity, aUnit, b.quantity, bUnit)) return true;
  // Any exchange rate will do, unless the digits stayed the same.
  const aCurrency = currencyOf(a.quantity, a.folded);
  const bCurrency = aCurrency < 0 ? -1 : currencyOf(b.quantity, b.folded);
  return (
    bCurrency >= 0 &&
    aCurrency !== bCurrency &&
    significantDigits(a.quantity.value) !== significantDigits(b.quantity.value)
  );
}
