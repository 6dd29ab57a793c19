// Simplified and Traditional characters. Many are right in both, so only those that one script lacks tell them apart.
import { memoise } from '../../../base/text/memoise.js';
import type { Orthography } from '../../module.js';
import type { Characters } from './characters.js';
import opencc from './opencc.cjs';

/** OpenCC's names for the mainland's, Taiwan's and Hong Kong's standards. */
type Standard = 'cn' | 'tw' | 'hk';

const converterTo = memoise((to) => opencc.Converter({ from: to === 'cn' ? 'tw' : 'cn', to }));

/** The characters that an encoding has in some rows. */
function repertoire(encoding: string, firstRow: number, lastRow: number, firstCell: number): Set<string> {
  const bytes: number[] = [];
  for (let row = firstRow; row <= lastRow; row++)
    for (let cell = firstCell; cell < 0xff; cell = cell === 0x7e ? 0xa1 : cell + 1) bytes.push(row, cell);
  return new Set(new TextDecoder(encoding).decode(Uint8Array.from(bytes)));
}

/** A bare `zh` allows either script. */
const standardOf = memoise((tag): Standard | null => {
  if (!tag.includes('-')) return null;
  const { script, region } = new Intl.Locale(tag).maximize();
  if (script === 'Hant') return region === 'HK' || region === 'MO' ? 'hk' : 'tw';
  return script === 'Hans' ? 'cn' : null;
});

export function chineseOrthography({ data }: Characters): Orthography {
  /** Those that the other script's everyday encoding, GB 2312 or the first level of Big5, has no place for. */
  const foreignTo = memoise((standard): Set<string> => {
    const [others, own] =
      standard === 'cn'
        ? [data.traditional, repertoire('gbk', 0xb0, 0xf7, 0xa1)]
        : [data.simplified, repertoire('big5', 0xa4, 0xc6, 0x40)];
    return new Set([...others].filter((character) => !own.has(character)));
  });
  function countIn(text: string, standard: Standard): number {
    const foreign = foreignTo(standard);
    let count = 0;
    for (const character of text) if (foreign.has(character)) count++;
    return count;
  }

  // Each word that might go into a text asks about that text.
  let [counted, balance] = ['', 0];
  function standardLike(text: string): Standard | null {
    if (text !== counted) [counted, balance] = [text, countIn(text, 'cn') - countIn(text, 'tw')];
    return balance > 0 ? 'tw' : balance < 0 ? 'cn' : null;
  }

  return {
    inScript(text, tag, like = '') {
      const standard = standardOf(tag) ?? standardLike(like);
      if (!standard) return text;
      // 以后 and 皇后 have no character that tells, and only the first changes.
      const mayBeOther = standard !== 'cn' && countIn(text, 'cn') === 0;
      return mayBeOther || countIn(text, standard) > 0 ? converterTo(standard)(text) : text;
    },
    outOfScript(text, tag, like = '') {
      const standard = standardOf(tag) ?? standardLike(like);
      if (!standard) return [];
      return Array.from(text.matchAll(/\p{sc=Han}/gu)).flatMap(({ 0: character, index }) =>
        foreignTo(standard).has(character) && converterTo(standard)(character) !== character ? index : [],
      );
    },
  };
}
