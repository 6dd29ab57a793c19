import type { Tag, Token } from '../language.js';
import type { LanguageModule, Piece } from '../module.js';
import type { LanguageProfile } from '../profile.js';
import { isCasedName } from './cased-names.js';
import { genericStemmer } from './generic-stem.js';
import { listedNegation } from './listed-negation.js';
import { functionWordsOf, listKey } from './phrases.js';
import { piece, splitAtHyphens } from './pieces.js';
import { UNSPACED } from './scan.js';
import { wordSet } from './word-lists.js';

const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, 'u');
const CONTENT_TAGS: ReadonlySet<Tag> = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV', 'NUM']);
/** With no list to go by: function words are short in most languages. */
const LONG_WORD = /[\p{sc=Han}\p{sc=Katakana}]|\p{sc=Hangul}{2}|\P{sc=Hiragana}{4}|\p{Lu}{2}/u;
/** One letter is a word only where it is a syllable, and hiragana are mostly endings that the segmenter cut off. */
const WHOLE_WORD = /[\p{sc=Han}\p{sc=Hangul}]|\P{scx=Hiragana}{2}|\p{sc=Katakana}./u;
const ACRONYM = /^\p{Lu}{2,3}$/u;
const ELIDED = /^(\p{L}+)(['’]|&apos;|&#39;)(.+)$/u;

/** The module of a language that has no code of its own. It needs no model. */
export function listedModule(profile: LanguageProfile): LanguageModule {
  const { code } = profile;
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;
  const segmenter = new Intl.Segmenter(code, { granularity: 'word' });
  const functionWords = functionWordsOf(profile);
  const elisions = wordSet(profile.elisions ?? '');

  // The segmenter is quadratic, but `scan` keeps runs short.
  const segment = (run: string): Piece[] => Array.from(segmenter.segment(run), ({ segment }) => piece(segment));

  function splitElision(word: string): Piece[] {
    const [, head, apostrophe, rest] = ELIDED.exec(word) ?? [];
    return head && elisions.has(head.toLowerCase()) ? [piece(head + apostrophe), piece(rest)] : [piece(word)];
  }

  function isContent({ tag, text, norm }: Token): boolean {
    if (tag !== 'X') return CONTENT_TAGS.has(tag);
    if (functionWords.size === 0) return LONG_WORD.test(text);
    return ACRONYM.test(text) || (!functionWords.has(listKey(norm)) && WHOLE_WORD.test(text));
  }

  return {
    split: (run) => (UNSPACED_START.test(run) ? segment(run) : splitAtHyphens(run, splitElision)),
    stem: genericStemmer(name.toLowerCase().split(' ')[0]),
    classes: () => 0,
    parts: () => [],
    isContent,
    isName: isCasedName,
    isNegation: listedNegation(profile),
  };
}
