// What two sources must share to be the same text: all but case, spacing and punctuation that carries no meaning.
import { normalise } from '../../base/text/normalise.js';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}])`;
/** A figure with its marks and any short unit, a word, or any other single character. */
const PIECE = new RegExp(
  `((?:(?<![\\p{L}\\p{N}])\\.)?\\p{N}+(?:[.,:]\\p{N}+)*)(?:\\s*(${LETTER}{1,3}(?!${LETTER})))?|${LETTER}+|\\S`,
  'gu',
);
/** A question mark, a sign, a bracket or a dash may change what is said, so they stay. */
const MEANINGLESS = /^[.,;:!¡"'।\p{Cf}]+$/u;
/** Case tells mW from MW, and Mb from MB. */
const isSymbol = (unit: string): boolean => unit.length < 3 && /^(?:[mM]\p{Lu}|[KkMGT][bB])/u.test(unit);

export function sourceKey(source: string): string {
  const pieces: string[] = [];
  for (const [piece, figure, unit] of source.normalize().matchAll(PIECE)) {
    if (figure) pieces.push(normalise(figure), ...(unit ? [isSymbol(unit) ? unit : normalise(unit)] : []));
    else if (!MEANINGLESS.test(normalise(piece))) pieces.push(normalise(piece));
  }
  return pieces.join(' ') || source.trim();
}
