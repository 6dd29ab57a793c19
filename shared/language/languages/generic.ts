import { isCasedName } from '../analysis/cased-names.js';
import { genericStemmer } from '../analysis/generic-stem.js';
import { piece, splitAtHyphens } from '../analysis/pieces.js';
import { UNSPACED } from '../analysis/scan.js';
import { wordSet } from '../analysis/word-lists.js';
import type { Tag, Token } from '../language.js';
import type { LanguageModule, Piece } from '../module.js';

const UNSPACED_SCRIPTS = wordSet('Hans Hant Jpan Thai Laoo Khmr Mymr');
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, 'u');
const CONTENT_TAGS: ReadonlySet<Tag> = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV', 'NUM']);
/** Function words are short in most languages; in Japanese they are in hiragana. */
const LOOKS_LIKE_CONTENT = /[\p{sc=Han}\p{sc=Katakana}]|\p{sc=Hangul}{2}|\P{sc=Hiragana}{4}|\p{Lu}{2}/u;

const isContent = ({ tag, text }: Token): boolean =>
  tag === 'X' ? LOOKS_LIKE_CONTENT.test(text) : CONTENT_TAGS.has(tag);

/** For any language that has no module of its own. It needs no model. */
export function generic(code: string): LanguageModule {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;
  const segmenter = new Intl.Segmenter(code, { granularity: 'word' });
  // The segmenter is quadratic, but `scan` keeps runs short.
  const segment = (run: string): Piece[] => Array.from(segmenter.segment(run), ({ segment }) => piece(segment));
  return {
    spaced: !UNSPACED_SCRIPTS.has(new Intl.Locale(code).maximize().script ?? ''),
    hasModule: false,
    abbreviations: wordSet('dr dra mr mrs prof sr sra srta st sig ул гг им'),
    split: (run) => (UNSPACED_START.test(run) ? segment(run) : splitAtHyphens(run)),
    stem: genericStemmer(name.toLowerCase().split(' ')[0]),
    classes: () => 0,
    parts: () => [],
    isContent,
    isName: isCasedName,
    isNegation: () => false,
  };
}
