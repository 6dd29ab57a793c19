import { isCapitalised } from '../../base/text/normalise.js';
import { isIn } from '../analysis/word-lists.js';
import type { Analysis, Language, Range, Token } from '../language.js';
import { findQuantities } from '../numbers/find.js';
import { isBlockTag, isPunctuation, isTag, type Word } from './realisation.js';
import { isProclitic, touchesNext } from './spacing.js';

const CONNECTOR = /^[-/_'&@+=\\.:]$/;

const isWordLike = (token: Token | undefined): boolean => token !== undefined && !isPunctuation(token) && !isTag(token);

/** A scale word, a per cent sign or the unit of a date, even across a space. */
function completesNumber({ tag, spaced, profile }: Language, number: Token, next: Token): boolean {
  if (isIn(profile.syntax?.afterNumber, spaced ? next.norm : next.norm[0])) return true;
  return findQuantities(`${number.text} ${next.text}`, tag).some(
    ({ start, end }) => start < number.text.length && end > number.text.length,
  );
}

/** Whether the tokens on each side of `at` are parts of one word or number. */
function isBound(target: Analysis, at: number): boolean {
  const { tokens, language } = target;
  const { syntax } = language.profile;
  const [left, right] = [tokens[at - 1], tokens[at]];
  if (!left || !right) return false;
  if (left.kind === 'number' && completesNumber(language, left, right)) return true;
  if (right.kind === 'number' && (/^[\p{Sc}#]$/u.test(left.norm) || isIn(syntax?.beforeNumber, left.norm))) return true;
  if (isIn(syntax?.contractions, right.norm)) return true;
  if (!touchesNext(target, at - 1)) return false;
  const isSpelt = (token: Token | undefined): boolean =>
    isWordLike(token) && (language.spaced || /[\p{sc=Latin}\d]/u.test(token?.text ?? ''));
  const connects = (mark: number): boolean =>
    CONNECTOR.test(tokens[mark].norm) &&
    !/^[—–。：]/.test(tokens[mark].text) &&
    [mark - 1, mark].every((index) => touchesNext(target, index)) &&
    isSpelt(tokens[mark - 1]) &&
    isSpelt(tokens[mark + 1]);
  if (connects(at - 1) || connects(at)) return true;
  if (left.kind === 'number' && /^[\p{Sc}°]$/u.test(right.norm)) return true;
  if (/^[-+±]$/.test(left.norm) && right.kind === 'number') return true;
  // "John" and "'s" are two tokens, and so are "<b>un</b>" and "known".
  const [start, end] = [pastTags(target, at - 1, -1), pastTags(target, at, 1)];
  return isSpelt(start) && isSpelt(end) && !isProclitic(target, start as Token);
}

/** The first token from `index` on that is no tag, if no space or tag of its own parts it from the slot. */
function pastTags(target: Analysis, index: number, step: number): Token | undefined {
  let at = index;
  for (; target.tokens[at] && isTag(target.tokens[at]); at += step) {
    if (isBlockTag(target.tokens[at]) || !touchesNext(target, Math.min(at, at + step))) return undefined;
  }
  return target.tokens[at];
}

function isInCode({ text, tokens }: Analysis, at: number): boolean {
  if (!text.includes('<') && !text.includes('`')) return false;
  const before = tokens.slice(0, at);
  const element = before.findLast(
    (token) => isTag(token) && /^<\/?(?:code|pre|kbd|samp|script|style)[\s>]/i.test(token.text),
  );
  const isTick = ({ text }: Token): boolean => text === '`';
  return (
    (element !== undefined && element.text[1] !== '/') ||
    (before.filter(isTick).length % 2 === 1 && tokens.slice(at).some(isTick))
  );
}

/** Only more of the name, a mark or a conjunction may stand in "New York". */
const partsName = (left: Token | undefined, right: Token | undefined, added: readonly Word[]): boolean =>
  [left, right].every((token) => token?.name && isCapitalised(token.text)) &&
  added.every((word) => word.kind === 'word' && !word.name && word.tag !== 'CCONJ' && !isCapitalised(word.text));

/** Whether `added` can go at `place` without breaking a word or number, or losing markup. */
export function isSafePlace(target: Analysis, { from, to }: Range, added: readonly Word[]): boolean {
  const { tokens } = target;
  if (isInCode(target, from) && !added.every(({ kind }) => kind === 'markup')) return false;
  if (from === to) {
    // Where every noun has a capital, capitals do not show where a name ends.
    if (!target.language.profile.typography.capitalisesNouns && partsName(tokens[from - 1], tokens[from], added))
      return false;
    const runsOn = (token: Token | undefined, word: Word): boolean =>
      token?.kind === 'number' && word.kind === 'number';
    return (
      !isBound(target, from) && !runsOn(tokens[from - 1], added[0]) && !runsOn(tokens[from], added[added.length - 1])
    );
  }
  const isMarkup = ({ kind }: Pick<Token, 'kind'>): boolean => kind === 'markup' || kind === 'url';
  if (tokens.slice(from, to).some(isMarkup) && !added.some(isMarkup)) return false;
  // A name may change before its "'s", but half of "can't" may not.
  const cutsWord = (at: number): boolean =>
    [at - 1, at].every((index) => tokens[index]?.kind === 'word') &&
    isBound(target, at) &&
    (at === from || !isIn(target.language.profile.syntax?.possessives, tokens[at].norm));
  return !cutsWord(from) && !cutsWord(to);
}
