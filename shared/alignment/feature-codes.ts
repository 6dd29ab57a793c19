// Categories as numbers that trees can split on.

import type { Tag, Token } from '../language/language.js';
import { profileOf } from '../language/languages/index.js';
import type { Pair } from './pair.js';

/** Ordered so that tags which behave alike are neighbours. */
// biome-ignore format: one row
const TAG_ORDER: Tag[] = ['PUNCT', 'CCONJ', 'SCONJ', 'ADP', 'PART', 'AUX', 'DET', 'PRON', 'INTJ', 'ADV', 'VERB', 'ADJ', 'NOUN', 'PROPN', 'X', 'NUM', 'SYM'];
const TAG_CODES = Object.fromEntries(TAG_ORDER.map((tag, code) => [tag, code])) as Record<Tag, number>;

export const tagCode = (tag: Tag): number => TAG_CODES[tag];

/** -1 past either end of a text. */
export const tokenCode = (token: Token | undefined): number => (token ? TAG_CODES[token.tag] : -1);

/** A language with no number of its own falls among the European ones. */
const USUAL_LANGUAGE = 2;

export const languageCode = (code: string): number => profileOf(code).featureCode ?? USUAL_LANGUAGE;

/** Without a lexicon, all pairs are alike. */
export const pairCodes = ({ from, to, lexicon }: Pair): number[] => (lexicon ? [from, to].map(languageCode) : [-1, -1]);
