import { type Notation, notationOf } from './notations.js';
import { isWhole, type Quantity, tidy } from './quantity.js';

const ARABIC_INDIC = '٠١٢٣٤٥٦٧٨٩';

function writeDigits(value: number, { decimal, group }: Notation, grouped: boolean): string {
  const [whole, decimals] = value.toLocaleString('en', { maximumFractionDigits: 20 }).split('.');
  return whole.replaceAll(',', grouped ? group : '') + (decimals ? decimal + decimals : '');
}

function writeNumeral(quantity: Quantity, notation: Notation, like?: Quantity): string {
  const { value } = quantity;
  if (like?.form === 'words' || (!like && quantity.form === 'words')) {
    const word = quantity.kind === 'ordinal' ? undefined : notation.words[value];
    if (word) return word;
  }
  // A price keeps its last zero, and a version number its point.
  const decimals = /^\d+[.,](\d+)$/.exec(
    quantity.text.slice(quantity.numeral.start - quantity.start, quantity.numeral.end - quantity.start),
  )?.[1];
  if (decimals && decimals !== '000' && value === Number(`${Math.trunc(value)}.${decimals}`)) {
    const isVersion = /^\d+\.\d\d?$/.test(like?.text ?? '');
    return Math.trunc(value) + (isVersion ? '.' : notation.decimal) + decimals;
  }
  const isScaled = quantity.scale > 1 || (like?.scale ?? 1) > 1;
  for (const [size, name] of isScaled ? notation.scales : []) {
    const count = tidy(value / size);
    // "1.2345 million" is harder to read than all its digits.
    if (count >= 1 && Number.isInteger(tidy(count * notation.finest)))
      return writeDigits(count, notation, false) + name(count);
  }
  // Years and codes are never grouped, so the source decides.
  const grouped =
    quantity.scale > 1 ||
    (value >= 10_000 && /\d\D\d{3}(?!\d)/.test(like?.text ?? '')) ||
    (value >= 1000 && /\d\D\d{3}(?!\d)/.test(quantity.text)) ||
    (quantity.form === 'words' && value >= 10_000);
  return writeDigits(value, notation, grouped);
}

function writeTime({ value }: Quantity, notation: Notation, like?: Quantity): string {
  const [hour, minutes] = value.toFixed(2).split('.');
  // The "pm" or 晚上 beside the old time stays.
  const isTwelveHour = like && like.value >= 13 && Number.parseInt(like.text, 10) <= 12;
  return `${isTwelveHour ? Number(hour) % 12 || 12 : hour}${notation.clock}${minutes}`;
}

function calendarName(languageCode: string, format: Intl.DateTimeFormatOptions, month: number, day: number): string {
  // 1 January 2024 was a Monday.
  return new Date(Date.UTC(2024, month - 1, day)).toLocaleDateString(languageCode, { ...format, timeZone: 'UTC' });
}

function write(quantity: Quantity, languageCode: string, like?: Quantity): string {
  const notation = notationOf(languageCode);
  const { kind, value, parts } = quantity;
  if (kind === 'month')
    return calendarName(languageCode, { month: languageCode === 'zh' ? 'numeric' : 'long' }, value, 1);
  if (kind === 'weekday')
    return calendarName(languageCode, { weekday: languageCode === 'zh' ? 'short' : 'long' }, 1, value);
  if (kind === 'time') return writeTime(quantity, notation, like);
  if (kind === 'fraction' && parts.length === 2) return parts.join('/');
  if (kind === 'decade') return notation.decade(value);
  if (kind === 'percent' && like?.kind !== 'percent') return writeDigits(value, notation, false) + notation.percent;
  const wantsOrdinal = like
    ? like.kind === 'ordinal' || like.kind === 'century'
    : kind === 'ordinal' || kind === 'century';
  if (wantsOrdinal && isWhole(value, 1, 9999) && !(kind === 'century' && languageCode === 'zh'))
    return notation.ordinal(value);
  const numeral = writeNumeral(quantity, notation, like);
  if (!like) return numeral;
  if (/[折成]|分之/.test(like.text)) return writeDigits(value, notation, false) + notation.percent;
  return like.text.slice(0, like.numeral.start - like.start) + numeral + like.text.slice(like.numeral.end - like.start);
}

/** Writes a quantity as a language does. With `like`, the result takes that quantity's place, and its style. */
export function writeQuantity(quantity: Quantity, languageCode: string, like?: Quantity): string {
  // A code such as 007, or a card number.
  const isVerbatim = /^(?:0\d+|\d{16,})$/.test(quantity.text);
  const written = isVerbatim && quantity.kind === 'number' ? quantity.text : write(quantity, languageCode, like);
  if (like && /[٠-٩]/.test(like.text)) return written.replace(/\d/g, (digit) => ARABIC_INDIC[Number(digit)]);
  if (like && /[萬億兩]/.test(like.text)) return written.replace('万', '萬').replace('亿', '億').replace('两', '兩');
  return like && /^\p{Lu}\p{Ll}/u.test(like.text) ? written[0].toUpperCase() + written.slice(1) : written;
}
