// Signs and abbreviations that stand for a word. A lexicon trained on words never sees "$" translate 美元.
import { memoise } from '../../base/text/memoise.js';
import { spellings } from '../../language/analysis/word-lists.js';
import type { Language, Token } from '../../language/language.js';
import { profilesIn } from '../../language/languages/index.js';
import { SIGNS, type Sign } from '../../language/profile.js';

/** What any language may write for a sign, besides the sign itself. */
const VARIANTS: Partial<Record<Sign, string>> = { $: 'us$ usd', '€': 'eur', '£': 'gbp', '¥': 'rmb cny jpy', '°': '℃' };

const meaningsIn = memoise((code) => {
  const wordsFor = (sign: Sign): string[] =>
    spellings([sign, VARIANTS[sign], ...profilesIn(code).map(({ signs }) => signs?.[sign])].join(' '));
  return new Map(SIGNS.flatMap((sign, meaning) => wordsFor(sign).map((word) => [word, meaning])));
});

/** Gives the same number for tokens that mean the same sign. Plurals in -s need no entry. */
export function symbolReader({ code }: Language): (token: Token) => number | undefined {
  const meanings = meaningsIn(code);
  return ({ norm, stem }) =>
    meanings.get(norm) ??
    meanings.get(stem) ??
    (norm.length > 3 && norm.endsWith('s') ? meanings.get(norm.slice(0, -1)) : undefined);
}

export const isAcronym = ({ text }: Token): boolean => /^(?:[A-Z]\.?){2,6}s?$/.test(text);
