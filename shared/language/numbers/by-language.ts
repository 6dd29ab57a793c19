import { memoise } from '../../base/text/memoise.js';
import { profileOf } from '../languages/index.js';
import { listedNumbers } from './listed.js';
import { marksOf } from './marks.js';
import type { NumberLanguage, NumberReader } from './number-language.js';
import { COMMON_JOINS, COMMON_RULES } from './rules.js';

const DIGITS_ONLY: NumberReader = { word: /(?!)/, lookUp: () => undefined, joins: [], rules: [] };

export const codeOf = (tag: string): string => tag.split('-')[0];

export function hasNumberWords(tag: string): boolean {
  const { numberReader, numbers } = profileOf(codeOf(tag));
  return Boolean(numberReader ?? numbers);
}

export const numberLanguage = memoise((tag): NumberLanguage => {
  const profile = profileOf(codeOf(tag));
  const language = profile.numberReader ?? (profile.numbers ? listedNumbers(profile, profile.numbers) : DIGITS_ONLY);
  return {
    ...language,
    decimal: marksOf(tag).decimal,
    joins: [...COMMON_JOINS, ...language.joins],
    rules: [...COMMON_RULES, ...language.rules],
  };
});
