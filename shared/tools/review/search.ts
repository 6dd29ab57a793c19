// Finds text however it is spelt: in any case, with or without accents and vowel marks, and in any script's digits.
import { MARKUP } from '../../base/text/markup.js';

const HAMZA = '\u0654';
/** Accents, Hebrew points, Arabic vowel marks and the tatweel. The marks of Japanese and Indic scripts make letters. */
const OPTIONAL =
  /[\u0300-\u036f]|[\u0591-\u05bd\u05c1\u05c2\u05c7]|[\u064b-\u0653\u0655-\u065f\u0670]|(?<![وي])\u0654|[\u0640\p{Cf}]/gu;
const VARIANTS: Record<string, string> = {
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ة: 'ه',
  ς: 'σ',
  ł: 'l',
  ø: 'o',
  đ: 'd',
  '’': "'",
};
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join('')}]`, 'g');

/** Unicode keeps each script's digits in a run from zero to nine. */
function digitOf(digit: string): string {
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) as number) - below - 1))) below++;
  return String(below % 10);
}

const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(OPTIONAL, '')
    .replace(VARIANT, (letter) => VARIANTS[letter])
    .replace(/[^\P{Nd}0-9]/gu, digitOf)
    .replace(/\s{2,}|[^\S ]/g, ' ');

/** Texts as a search reads them: each with its tags, and again across them. */
export function searchable(texts: readonly string[]): string {
  const untagged = texts
    .filter((text) => text.includes('<'))
    .map((text) => text.replace(MARKUP, (code) => (code[0] === '<' ? '' : code)));
  return fold([...texts, ...untagged].join('\0'));
}

/** Writers differ on which letter carries a hamza, and on whether to write it. */
function patternOf(letter: string): string {
  if (letter === 'و' || letter === 'ي') return `${letter}${HAMZA}?`;
  if (letter === 'ء' || letter.endsWith(HAMZA)) return `(?:[وي]${HAMZA}|ء|${letter[0]})`;
  return letter.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
}

/** The pattern that finds a query in what `searchable` gives. */
export const searchFor = (query: string): RegExp =>
  new RegExp(
    fold(query)
      .trim()
      .replace(/[وي]\u0654|./gsu, patternOf),
  );
