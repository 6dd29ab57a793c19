import { memoiseWeakly } from '../../base/text/memoise.js';
import { isCapitalised } from '../../base/text/normalise.js';
import type { Analysis } from '../language.js';
import { endsSentence, isPunctuation } from './realisation.js';

/** How one translation is written, which an edit follows. */
export interface TypographicStyle {
  casing: 'sentence' | 'lower' | 'upper' | 'title';
  /** Spaces stand before commas and full stops, or between Chinese words. */
  tokenized: boolean;
  /** Spaces part Latin words and digits from Chinese. */
  spacedLatin: boolean;
  /** What French sets before ? ! : and ; */
  highMarkGap: string;
  apostrophe: string;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function casingOf({ tokens, language }: Analysis): TypographicStyle['casing'] {
  const words = tokens.filter(({ kind, text }) => kind === 'word' && /^\p{LC}/u.test(text));
  if (words.length === 0 || 2 * words.length < tokens.filter(({ kind }) => kind === 'word').length) return 'sentence';
  const isSentence = tokens.some(endsSentence);
  // A label of a few words may be in lower case, and its names still have capitals.
  if (!words.some(({ text }) => /\p{Lu}/u.test(text))) return isSentence || words.length > 7 ? 'lower' : 'sentence';
  if (!words.some(({ text }) => /\p{Ll}/u.test(text)) && words.filter(({ text }) => text.length > 3).length > 1) {
    return 'upper';
  }
  const content = words.filter((word) => word.content);
  const allCapitalised = content.every(({ text }) => isCapitalised(text));
  const isTitle = !isSentence && allCapitalised && content.length > (content.at(-1)?.name ? 3 : 1);
  return language.profile.typography.titleCase && isTitle ? 'title' : 'sentence';
}

function isTokenized({ text, tokens, language }: Analysis): boolean {
  if (!language.spaced) return 5 * count(text, /\p{sc=Han} (?=\p{sc=Han})/gu) > count(text, /\p{sc=Han}/gu);
  const marks = tokens.filter((token) => isPunctuation(token) && /^[,.]$/.test(token.norm));
  return 2 * marks.filter(({ start }) => text[start - 1] === ' ').length > marks.length;
}

function observe(target: Analysis): TypographicStyle {
  const { text, language } = target;
  const mixed = (gap: string): number =>
    count(text, new RegExp(`\\p{sc=Han}${gap}(?=[A-Za-z\\d])|[A-Za-z\\d]${gap}(?=\\p{sc=Han})`, 'gu'));
  return {
    casing: casingOf(target),
    tokenized: isTokenized(target),
    spacedLatin: !language.spaced && mixed(' ') > mixed(''),
    highMarkGap: language.profile.typography.spacedHighMarks
      ? (/\p{L}(\s?)[?!:;](?:\s|$)/u.exec(text)?.[1] ?? ' ')
      : '',
    apostrophe: /\p{L} ?(’|&apos;|&#39;|')/u.exec(text)?.[1] ?? "'",
  };
}

export const typographicStyleOf = memoiseWeakly(observe);
