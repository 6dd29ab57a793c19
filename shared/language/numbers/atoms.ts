import type { Span } from '../../base/contract.js';
import type { NumberLanguage, NumberWord } from './number-language.js';

/** One run of digits, or one number word. */
export interface Atom extends Span, NumberWord {
  digits?: { readings: number[]; parts: number[] };
}

const GROUPED = String.raw`[1-9]\d{0,2}(?<mark>[,.' ])\d{3}(?:\k<mark>\d{3}){0,6}(?:(?!\k<mark>)[.,]\d+)?`;
const INDIAN = String.raw`[1-9]\d?(?:,\d\d){1,6},\d{3}(?:\.\d+)?`;
const DECIMAL = String.raw`\d+[.,]\d+|(?<![^ ($])\.\d+`;
/** As a tokenizer leaves them: "3 . 5", "1 @,@ 000". */
const TOKENIZED = String.raw`\d+(?: @[.,]@ \d+){1,7}|\d{1,3} \. \d+(?! \. \d)|[1-9]\d{0,2}(?: , \d{3}(?!\d)){1,6}(?: \. \d+)?`;
/** In a longer chain, such as 10.08.2016 or 1.2.3, each run of digits stands alone. */
const DIGITS = String.raw`(?<!\d[.,])(?:${TOKENIZED}|${GROUPED}|${INDIAN}|${DECIMAL})(?![.,]?\d)|\d+`;
const LETTERS = /[\p{L}\p{M}]+/u;
const FRACTIONS = new Map(Object.entries({ '¼': 1 / 4, '½': 1 / 2, '¾': 3 / 4, '⅓': 1 / 3, '⅔': 2 / 3 }));
const scanners = new WeakMap<NumberLanguage, RegExp>();

function scannerOf(language: NumberLanguage): RegExp {
  const scanner =
    scanners.get(language) ?? new RegExp(`(${DIGITS})|[¼½¾⅓⅔]|${(language.word ?? LETTERS).source}`, 'gu');
  scanners.set(language, scanner);
  return scanner;
}

/** The values that digits may stand for, the likeliest first. */
function readDigits(digits: string, decimal: string): number[] {
  const marks = digits.match(/\D/g);
  if (!marks) return [Number(digits)];
  const mark = marks[marks.length - 1];
  const at = digits.lastIndexOf(mark);
  const whole = Number(digits.replace(/\D/g, ''));
  const fractional = Number(`${digits.slice(0, at).replace(/\D/g, '')}.${digits.slice(at + 1)}`);
  if (mark === ' ' || mark === "'" || (marks.length > 1 && marks[0] === mark)) return [whole];
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return [fractional];
  return mark === decimal ? [fractional, whole] : [whole, fractional];
}

export function findAtoms(folded: string, language: NumberLanguage): Atom[] {
  const atoms: Atom[] = [];
  const scanner = scannerOf(language);
  for (let match = scanner.exec(folded); match; match = scanner.exec(folded)) {
    const start = match.index;
    const end = scanner.lastIndex;
    if (match[1]) {
      const digits = match[1].replace(/ @?([.,])@? /g, '$1');
      const [value, ...readings] = readDigits(digits, language.decimal);
      const parts = digits.split(/\D/).map(Number);
      atoms.push({ start, end, value, digits: { readings, parts: parts.length > 1 ? parts : [] } });
      continue;
    }
    const share = FRACTIONS.get(match[0]);
    if (share) atoms.push({ start, end, value: share, kind: 'fraction', digits: { readings: [], parts: [] } });
    const words = language.lookUp(match[0]);
    if (words) for (const word of words) atoms.push({ start, end, ...word });
  }
  return atoms;
}
