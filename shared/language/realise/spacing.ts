import { conjunctionOf } from '../analysis/conjunctions.js';
import { isIn } from '../analysis/word-lists.js';
import type { Analysis } from '../language.js';
import { isPunctuation, type Word } from './realisation.js';
import { typographicStyleOf } from './typography.js';

const CLOSING = /^(?:[,;:!?)\]%]|\.+)$/;
const OPENING = /^[([¿¡]$/;
const EITHER_WAY = /^(?:["'/]|-+)$/;
const HIGH_MARK = /^[?!:;]$/;
const LATIN_OR_DIGIT = /[\p{sc=Latin}\d%]/u;

/** "l'", or a particle that the language joins to the next word. */
export const isProclitic = ({ language }: Analysis, { norm }: Pick<Word, 'norm'>): boolean =>
  /\p{L}'$/u.test(norm) || isIn(language.profile.syntax?.joinsNext, norm);

export const touchesNext = ({ tokens }: Analysis, index: number): boolean =>
  tokens[index] !== undefined && tokens[index].end === tokens[index + 1]?.start;

/** Whether a token of the target belongs with what follows it, as an opening bracket does. */
export function opens(target: Analysis, index: number): boolean {
  const { norm, text, start } = target.tokens[index];
  // A language that closes a quotation with “ also turns its guillemets round: »so«.
  const quotes = target.language.profile.typography.quotes[1] === '“' ? /^[„‚»]$/ : /^[“‘„«「『《【]$/;
  if (OPENING.test(norm) || quotes.test(text)) return true;
  if (/\p{Sc}/u.test(norm)) return touchesNext(target, index) && target.tokens[index + 1].kind !== 'punctuation';
  if (!EITHER_WAY.test(norm) || !touchesNext(target, index)) return false;
  return /[-/]/.test(norm) || /^[\s([>]?$/.test(target.text.charAt(start - 1));
}

const closes = (target: Analysis, index: number): boolean => {
  const { norm } = target.tokens[index];
  if (!EITHER_WAY.test(norm)) return CLOSING.test(norm);
  return touchesNext(target, index - 1) && (/^[-/]/.test(norm) || !opens(target, index));
};

/** Chinese that uses ASCII marks spaces them as it pleases. */
export const isAsciiMark = (word: Pick<Word, 'kind' | 'text'>): boolean => isPunctuation(word) && word.text < '~';

function unspacedGap(target: Analysis, left: Word, right: Word): string | undefined {
  const { tokenized, spacedLatin } = typographicStyleOf(target);
  if (tokenized) return ' ';
  if ([left, right].some((word) => word.index !== undefined && isAsciiMark(word))) return undefined;
  if (isPunctuation(left) || isPunctuation(right)) return '';
  const latinEdges = [left.text.slice(-1), right.text[0]].filter((edge) => LATIN_OR_DIGIT.test(edge)).length;
  return latinEdges === 2 || (latinEdges === 1 && spacedLatin) ? ' ' : '';
}

/** The space that belongs between two words. Undefined where a mark of the target's has its own, which stays. */
export function gapBetween(target: Analysis, left: Word, right: Word): string | undefined {
  const isOld = ({ index, text }: Word): boolean => index !== undefined && target.tokens[index].text === text;
  if (!target.language.spaced) return unspacedGap(target, left, right);
  const { tokenized, highMarkGap } = typographicStyleOf(target);
  // In "Yes, , he said" the space is what a dropped word left behind.
  const isStranded = /^[,.]$/.test(right.text) && !tokenized && !touchesNext(target, right.index ?? -1);
  if (isOld(right) && closes(target, right.index ?? 0) && !isStranded) return undefined;
  if (isPunctuation(right) && CLOSING.test(right.norm)) {
    return tokenized ? ' ' : HIGH_MARK.test(right.norm) ? highMarkGap : '';
  }
  if (isOld(left) && opens(target, left.index ?? 0)) return undefined;
  // A particle that stood apart in the translation may be another word. A conjunction never is.
  const { profile } = target.language;
  const isParticle = isIn(profile.syntax?.joinsNext, left.norm) && !conjunctionOf(profile, left);
  const standsApart = isOld(left) && isParticle && !touchesNext(target, left.index ?? 0);
  if (isProclitic(target, left) && !standsApart) return tokenized && left.norm.endsWith("'") ? ' ' : '';
  return OPENING.test(left.norm) && isPunctuation(left) && !tokenized ? '' : ' ';
}

/** Within the added text its own spacing stands, except where it may come from a text with another typographic style. */
export function joinAdded(target: Analysis, words: readonly Word[]): string {
  const isRespaced = (left: Word, word: Word): boolean => {
    if (!target.language.spaced)
      return left.kind === 'word' && word.kind === 'word' && /\p{sc=Han}/u.test(left.text + word.text);
    const loose =
      (isProclitic(target, left) && !isIn(target.language.profile.syntax?.alsoEndsWord, left.norm)) ||
      (isPunctuation(word) && /^[,.;!?)]$/.test(word.norm));
    return (
      loose &&
      (target.language.profile.typography.spacedHighMarks ||
        word.gap !== (typographicStyleOf(target).tokenized ? ' ' : ''))
    );
  };
  return words.reduce((text, word, at) => {
    const left = words[at - 1];
    if (!left) return word.text;
    const gap = word.gap === undefined || isRespaced(left, word) ? gapBetween(target, left, word) : word.gap;
    return text + (gap ?? '') + word.text;
  }, '');
}
