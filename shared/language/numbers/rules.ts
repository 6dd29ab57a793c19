// Readings that the languages share. Each language supplies the words that call for them.
import type { Join, Rule } from './number-language.js';
import { isWhole, type Quantity, tidy } from './quantity.js';

type Change = Partial<Quantity> | undefined;

export const weaken = (): Change => ({ weak: true });
export const weakenWords = ({ form }: Quantity): Change => (form === 'words' ? { weak: true } : undefined);
export const weakenWeekday = ({ kind }: Quantity): Change => (kind === 'weekday' ? { weak: true } : undefined);
export const asPercent = (): Change => ({ kind: 'percent', weak: false });
export const asOrdinal = ({ value }: Quantity): Change => (Number.isInteger(value) ? { kind: 'ordinal' } : undefined);

export const asCentury = ({ value }: Quantity): Change =>
  isWhole(value, 1, 30) ? { kind: 'century', weak: value < 3 } : undefined;

export function asDecade({ value }: Quantity): Change {
  if (value % 10 !== 0 || !(value < 100 || isWhole(value, 1000, 2100))) return undefined;
  // The 1700s are also the 18th century, and loosely 17世纪.
  const readings = value >= 1000 && value % 100 === 0 ? [value / 100 + 1, value / 100] : [];
  return { kind: 'decade', readings, weak: readings.length > 0 };
}

/** A time that does not say which half of the day it is in keeps both readings. */
export function clock(hour: number, minutes: number): Change {
  if (!isWhole(hour, 0, 24) || !isWhole(minutes, -30, 59)) return undefined;
  const total = (hour * 60 + minutes + 1440) % 1440;
  const value = tidy(Math.floor(total / 60) + (total % 60) / 100);
  const readings = value >= 1 && value < 13 ? [tidy((value + 12) % 24)] : [];
  return { kind: 'time', value, readings, parts: [hour, Math.abs(minutes)], weak: false };
}

export function asTime(quantity: Quantity): Change {
  if (quantity.kind === 'time') return {};
  if (quantity.kind !== 'number' && quantity.kind !== 'ordinal') return undefined;
  const time = clock(Math.floor(quantity.value), tidy(Math.round((quantity.value % 1) * 1e6) / 1e4));
  return time && { ...time, parts: quantity.parts, weak: quantity.weak };
}

/** Settles a time as before (0) or after (12) noon. Twelve o'clock stays open, since people disagree about it. */
export const inHalfOfDay =
  (offset: 0 | 12) =>
  (quantity: Quantity): Change => {
    const time = asTime(quantity);
    const value = time?.value ?? quantity.value;
    return time && value >= 1 && value < 12 ? { ...time, value: tidy(value + offset), readings: [] } : time;
  };

const minutesOf = ({ kind, value }: Quantity): number => (kind === 'fraction' ? value * 60 : value);

const isCount = ({ kind, weak }: Quantity): boolean => kind === 'number' && !weak;
const isMinutes = (quantity: Quantity): boolean => isCount(quantity) || quantity.kind === 'fraction';

export const hourThenMinutes = (gap: RegExp, sign = 1): Join => ({
  gap,
  read: (hour, minutes) =>
    hour.kind === 'number' && isMinutes(minutes) ? clock(hour.value, sign * minutesOf(minutes)) : undefined,
});

export const minutesThenHour = (gap: RegExp, sign: 1 | -1): Join => ({
  gap,
  read(minutes, hour) {
    // "Five to ten" is far more often a range, and "in the third quarter to 5%" is no time.
    const isTime =
      sign < 0
        ? minutes.value === 0.25 && hour.form === 'words'
        : minutes.kind === 'fraction' || (isCount(minutes) && isCount(hour));
    return isTime && hour.kind === 'number' ? clock(hour.value, sign * minutesOf(minutes)) : undefined;
  },
});

export function fraction(numerator: number, denominator: number): Change {
  if (!(numerator > 0 && numerator < denominator)) return undefined;
  return { kind: 'fraction', value: tidy(numerator / denominator), parts: [numerator, denominator], weak: false };
}

/** "Two thirds", "trois quarts". */
export const countedFraction: Join = {
  gap: /^[ -]?$/,
  read(count, part) {
    if (count.kind !== 'number' || count.form !== 'words' || part.form !== 'words') return undefined;
    if (part.kind !== 'fraction' && part.kind !== 'ordinal') return undefined;
    const denominator = part.kind === 'fraction' ? Math.round(1 / part.value) : part.value;
    if (part.kind === 'ordinal' && denominator === 2) return undefined;
    const change = fraction(count.value, denominator);
    // "Un troisième" is no fraction, and "three quarters" may be nine months.
    return change && { ...change, readings: [count.value, denominator], weak: count.value === 1 };
  },
};

/** "Two years and a half", where the unit stands in the gap. */
export const andAHalf = (gap: RegExp): Join => ({
  gap,
  read: (whole, half) =>
    half.value === 0.5 && half.form === 'words' && whole.kind === 'number'
      ? { value: whole.value + 0.5, parts: [whole.value, 0.5], weak: false }
      : undefined,
});

/** "Nine out of ten" */
export const outOfTen = (gap: RegExp): Join => ({
  gap,
  read: (some, all) =>
    some.kind === 'number' && all.kind === 'number' && all.value <= 10 && Number.isInteger(some.value)
      ? fraction(some.value, all.value)
      : undefined,
});

export const COMMON_JOINS: readonly Join[] = [
  {
    // 2½, "4 1/2"
    gap: /^ ?$/,
    read: (whole, part) =>
      whole.kind === 'number' &&
      whole.form === 'digits' &&
      isWhole(whole.value, 1, 999) &&
      part.kind === 'fraction' &&
      part.form === 'digits'
        ? { value: tidy(whole.value + part.value), parts: [whole.value, part.value] }
        : undefined,
  },
  {
    gap: /^:$/,
    read: (hour, minutes) =>
      minutes.form === 'digits' && minutes.end - minutes.start === 2 ? clock(hour.value, minutes.value) : undefined,
  },
  {
    gap: /^\/$/,
    read: (top, bottom) =>
      top.kind === 'number' && bottom.value <= 10 ? fraction(top.value, bottom.value) : undefined,
  },
];

const ABBREVIATED_SCALES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9 };

function abbreviatedScale({ value, form, scale, kind }: Quantity, match: string): Change {
  if (form !== 'digits' || scale !== 1 || kind !== 'number') return undefined;
  return { readings: [tidy(value * ABBREVIATED_SCALES[match.trim()])] };
}

/** After a currency sign, "£89m" can only be millions. */
function scaledMoney(quantity: Quantity, match: string): Change {
  const scale = ABBREVIATED_SCALES[match.slice(-1)];
  if (!abbreviatedScale(quantity, match.slice(-1))) return undefined;
  const end = quantity.end + 1;
  return { value: tidy(quantity.value * scale), scale, end, numeral: { start: quantity.start, end } };
}

export const COMMON_RULES: readonly Rule[] = [
  { before: /[$€£]$/, after: /^[kmb](?![a-z\d])/, read: scaledMoney },
  { after: /^ ?%/, covers: true, read: asPercent },
  { before: /(?<!\d ?)%$/, covers: true, read: asPercent },
  { after: /^ ?g[€$]/, read: (quantity) => abbreviatedScale(quantity, 'b') },
  // "5m" may be metres and "4k" a screen, so the scaled value is only a reading.
  { after: /^ ?[kmb](?![a-z])/, read: abbreviatedScale },
  // Part of a name or code: A320, COVID-19.
  {
    before: /(?<![a-z])(?!(?:rmb|usd|eur|gbp|cny|chf|rs)$)[a-z]+-?$/,
    read: ({ form }) => (form === 'digits' ? weaken() : undefined),
  },
];
