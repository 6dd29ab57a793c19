import { memoise } from '../../base/text/memoise.js';
import { numberLanguage } from './by-language.js';
import { digitValue } from './fold.js';
import { marksIn, type NumberMarks } from './marks.js';
import { type Notation, PLAIN_NOTATION } from './notation.js';
import { isWhole, type Quantity } from './quantity.js';

/** The translation that a quantity is written for. */
export interface Destination {
  language: string;
  /** Shows which marks are in use. */
  text?: string;
  /** The quantity whose place and style the new one takes. */
  like?: Quantity;
}

type Style = Notation & NumberMarks & Destination;

const numeralOf = ({ text, numeral, start }: Quantity): string =>
  text.slice(numeral.start - start, numeral.end - start);
const isGrouped = (quantity?: Quantity): boolean => /\p{Nd}\P{Nd}\p{Nd}{3}(?!\p{Nd})/u.test(quantity?.text ?? '');

/** `toLocaleString` would make a formatter for every number. */
const formatWith = memoise(
  (decimals) => new Intl.NumberFormat('en', { minimumFractionDigits: Number(decimals), maximumFractionDigits: 20 }),
);

function writeDigits(
  value: number,
  { decimal, group }: NumberMarks,
  grouped = false,
  minimumFractionDigits = 0,
): string {
  const [whole, decimals] = formatWith(String(minimumFractionDigits)).format(value).split('.');
  return whole.replaceAll(',', grouped ? group : '') + (decimals ? decimal + decimals : '');
}

/** How many decimals a quantity is written with, so that a price keeps its last zero. */
function decimalsOf(quantity: Quantity): number {
  const numeral = numeralOf(quantity);
  const decimals = /[.,٫．](\p{Nd}{1,20})$/u.exec(numeral)?.[1].length ?? 0;
  const digits = numeral.match(/\p{Nd}/gu)?.length ?? 0;
  return quantity.scale === 1 && digits - decimals === String(Math.trunc(quantity.value)).length ? decimals : 0;
}

function writeNumeral(quantity: Quantity, style: Style): string {
  const { value, scale, form, kind } = quantity;
  const { like } = style;
  const word = (like ?? quantity).form === 'words' && kind !== 'ordinal' && style.words[value];
  if (word) return word;
  const decimals = decimalsOf(quantity);
  const scaled = decimals === 0 && (scale > 1 || (like?.scale ?? 1) > 1) && style.scaled(value, style.language);
  if (scaled) return writeDigits(scaled[0], style) + scaled[1];
  // Years and codes are never grouped, so the source decides.
  const grouped = scale > 1 || isGrouped(quantity) || (value >= 10_000 && (form === 'words' || isGrouped(like)));
  return writeDigits(value, style, grouped, decimals);
}

function writeTime({ value }: Quantity, { like, clock }: Style): string {
  const [hour, minutes] = value.toFixed(2).split('.');
  const [, oldHour, mark] = /^(\d+)([:.]| ?h ?)\d\d$/.exec(like?.text ?? '') ?? [];
  // The "pm" or 晚上 beside the old time stays.
  const isTwelveHour = like && like.value >= 13 && Number.parseInt(like.text, 10) <= 12;
  const written = String(isTwelveHour ? Number(hour) % 12 || 12 : hour);
  return `${oldHour?.startsWith('0') ? written.padStart(2, '0') : written}${mark ?? clock}${minutes}`;
}

/** 1 January 2024 was a Monday. */
const calendarName = (tag: string, format: Intl.DateTimeFormatOptions, month: number, day: number): string =>
  new Date(Date.UTC(2024, month - 1, day)).toLocaleDateString(tag, { ...format, timeZone: 'UTC', calendar: 'gregory' });

function write(quantity: Quantity, style: Style): string {
  const { like, language } = style;
  const { kind, value, parts } = quantity;
  if (kind === 'month') return calendarName(language, { month: style.month }, value, 1);
  if (kind === 'weekday') return calendarName(language, { weekday: style.weekday }, 1, value);
  if (kind === 'time') return writeTime(quantity, style);
  if (kind === 'fraction' && parts.length === 2) return parts.join('/');
  if (kind === 'decade') return style.decade(value);
  if (kind === 'percent' && like?.kind !== 'percent') return writeDigits(value, style) + style.percent;
  const wanted = (like ?? quantity).kind;
  if ((wanted === 'ordinal' || wanted === 'century') && isWhole(value, 1, 9999))
    return ((kind === 'century' && style.century) || style.ordinal)(value);
  const numeral = writeNumeral(quantity, style);
  if (!like) return numeral;
  // A share in tenths or as a discount has no place for a percentage's figure.
  if (
    like.kind === 'percent' &&
    (like.parts.length === 1 || (like.form === 'words' && like.numeral.start > like.start))
  )
    return writeDigits(value, style) + style.percent;
  return like.text.slice(0, like.numeral.start - like.start) + numeral + like.text.slice(like.numeral.end - like.start);
}

function inDigitsOf(written: string, sample: string): string {
  const [digit] = /\p{Nd}/u.exec(sample) ?? ['0'];
  // Full-width digits are copied from a source by mistake more often than they are chosen.
  if (digit.length > 1 || digit.normalize('NFKC') !== digit) return written;
  const zero = digit.charCodeAt(0) - digitValue(digit);
  return written.replace(/\d/g, (ascii) => String.fromCharCode(zero + Number(ascii)));
}

/** Writes a quantity as a translation would. It has its sign, unless it takes the place of another, whose sign stands apart. */
export function writeQuantity(quantity: Quantity, destination: Destination): string {
  const { language, text = '', like } = destination;
  const marks = marksIn(language, like ? numeralOf(like) : '', text);
  const style = { ...PLAIN_NOTATION, ...numberLanguage(language).notation, ...marks, ...destination };
  // A code such as 007, or a card number.
  const isVerbatim = quantity.kind === 'number' && /^(?:0\d+|\d{16,})$/.test(quantity.text);
  const written = isVerbatim ? quantity.text : write(quantity, style);
  if (!like) return quantity.minus === undefined ? written : `-${written}`;
  const cased = /^\p{Lu}\p{Ll}/u.test(like.text) ? written[0].toUpperCase() + written.slice(1) : written;
  return inDigitsOf(cased, like.text);
}
