// The tokenizers of sacreBLEU 2.6, quirks included, since scores are comparable only when tokens are the same.

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python's str.split() splits at these, unlike \s
const WHITESPACE = /[\p{White_Space}\x1c-\x1f]+/u;

export const splitAtSpaces = (text: string): string[] => text.split(WHITESPACE).filter(Boolean);

/** The punctuation rules of mteval-v13a: a full stop or comma between digits stays in its number. */
const spacePunctuation = (text: string): string =>
  text
    .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
    .replace(/([^0-9])([.,])/gu, '$1 $2 ')
    .replace(/([.,])([^0-9])/gu, ' $1 $2')
    .replace(/([0-9])-/g, '$1 - ');

const unescapeXml = (text: string): string =>
  text.replaceAll('&quot;', '"').replaceAll('&amp;', '&').replaceAll('&lt;', '<').replaceAll('&gt;', '>');

/**
 * CJK radicals, punctuation, strokes, phonetic symbols, ideographs and full-width forms. The first range is general
 * punctuation and symbols: sacreBLEU means U+20000 to U+2A6D6 there, but Python reads four digits of each escape.
 */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g;

/** What tercom's Asian support sets apart: ideographs, strokes, radicals, and CJK and full-width punctuation. */
const TERCOM_ASIAN =
  /[\u2e80-\u2eff\u3001\u3002\u3008-\u3011\u3014-\u301f\u30fb\u31c0-\u31ef\u3200-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01\uff02\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff61-\uff65]/g;

export type Tokenizer = (text: string) => string[];

export const tokenize13a: Tokenizer = (text) => {
  const line = text.trimEnd().replaceAll('<skipped>', '').replaceAll('-\n', '');
  return splitAtSpaces(spacePunctuation(` ${unescapeXml(line)} `));
};

export const tokenizeZh: Tokenizer = (text) => splitAtSpaces(spacePunctuation(text.trim().replace(CHINESE, ' $& ')));

/** TER's tokens under `--ter-normalized --ter-asian-support`. */
export const tokenizeTercomAsian: Tokenizer = (text) => {
  const line = unescapeXml(text.replaceAll('\n-', '').replaceAll('\n', ' '));
  const possessivesApart = spacePunctuation(` ${line} `.replace(/'s(?=[{-~[-` -&(-+:-@/])/g, " 's"));
  return splitAtSpaces(possessivesApart.replace(TERCOM_ASIAN, ' $& '));
};
