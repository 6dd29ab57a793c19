import { arabic } from '../languages/arabic/numbers.js';
import { chinese } from '../languages/chinese/numbers.js';
import { english } from '../languages/english/numbers.js';
import { french } from '../languages/french/numbers.js';
import { german } from '../languages/german/numbers.js';
import { marksOf } from './marks.js';
import { type NumberLanguage, scale, wordTable } from './number-language.js';
import { COMMON_JOINS, COMMON_RULES } from './rules.js';

const withCommonRules = (language: NumberLanguage): NumberLanguage => ({
  ...language,
  joins: [...COMMON_JOINS, ...language.joins],
  rules: [...COMMON_RULES, ...language.rules],
});

const LANGUAGES = new Map(
  Object.entries({ ar: arabic, de: german, en: english, fr: french, zh: chinese }).map(([code, language]) => [
    code,
    withCommonRules(language),
  ]),
);

/** Japanese and Korean set their scales between digits, so that 3万5000 is one number. */
const SCALES = wordTable([scale('千|천', 1e3), scale('万|만', 1e4), scale('亿|억', 1e8), scale('兆', 1e12)]);

const digitsOnly = (decimal: NumberLanguage['decimal']): NumberLanguage =>
  withCommonRules({
    decimal,
    word: /(?<=[\d千천])[千万亿兆천만억]/,
    lookUp: (word) => SCALES.get(word),
    joins: [],
    rules: [],
  });

const [WITH_POINT, WITH_COMMA] = [digitsOnly('.'), digitsOnly(',')];

export const codeOf = (tag: string): string => tag.split('-')[0];

export const hasNumberWords = (tag: string): boolean => LANGUAGES.has(codeOf(tag));

export const numberLanguage = (tag: string): NumberLanguage =>
  LANGUAGES.get(codeOf(tag)) ?? (marksOf(tag).decimal === ',' ? WITH_COMMA : WITH_POINT);
