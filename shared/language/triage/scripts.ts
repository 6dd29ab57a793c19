import { memoise } from '../../base/text/memoise.js';
import { spellings } from '../analysis/word-lists.js';
import { profileOf } from '../languages/index.js';

/** ISO 15924 codes, each with the language that a text in it is taken for when nothing else tells. */
export const SCRIPTS: Record<string, string | undefined> = {
  Latn: undefined,
  Cyrl: undefined,
  Arab: 'ar',
  Hani: 'zh',
  Hira: 'ja',
  Kana: 'ja',
  Hang: 'ko',
  Grek: 'el',
  Hebr: 'he',
  Thai: 'th',
  Deva: 'hi',
  Beng: 'bn',
  Taml: 'ta',
  Geor: 'ka',
  Armn: 'hy',
};

const CODES = Object.keys(SCRIPTS);
const SCRIPT = new RegExp(CODES.map((code) => `(\\p{sc=${code}})`).join('|'), 'u');

export function scriptOf(word: string): string | undefined {
  if (word < '{') return 'Latn';
  const match = SCRIPT.exec(word);
  return match ? CODES[match.indexOf(match[0], 1) - 1] : undefined;
}

/** Empty for a language whose script is not known. */
export const scriptsOf = memoise((code): string[] => spellings(profileOf(code).scripts));
