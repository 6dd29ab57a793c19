import type { NumberWord } from './number-language.js';

const UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
/** Up to XXXIX, which covers centuries, monarchs and chapters. */
const NUMERAL = /^(?=[ivx])(x{0,3})(i[xv]|v?i{0,3})$/;

/** Roman numerals are weak, since they double as initials, words and parts of names. */
export function romanNumeral(word: string): NumberWord[] | undefined {
  const match = NUMERAL.exec(word);
  if (!match) return undefined;
  const value = match[1].length * 10 + UNITS.indexOf(match[2]);
  return [{ value, kind: 'ordinal', weak: true, vague: true }];
}
