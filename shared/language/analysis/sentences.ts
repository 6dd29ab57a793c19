import { isCapitalised, normalise } from '../../base/text/normalise.js';
import type { Range, Token } from '../language.js';
import { profilesIn } from '../languages/index.js';
import type { LanguageModule } from '../module.js';
import type { LanguageProfile, Typography } from '../profile.js';
import { UNSPACED } from './scan.js';
import { isIn, spellings, wordSet } from './word-lists.js';

const TERMINAL = /^(?:[.!?।۔]|\.{2,})$/;
const CLOSER = /^(?:["')\]》】]|<\/.*)$/;
const OPENING_QUOTE = /^[“‘「『«]/;

const UNSPACED_OR_QUOTE = new RegExp(`^(?:[${UNSPACED}]{2}|"$)`, 'u');
/** In tokens. What stands between spaces and is shorter than this is more likely a clause, a name or a list's item. */
const SHORTEST_UNMARKED = 16;

interface SentenceRules {
  abbreviations: ReadonlySet<string>;
  numberAbbreviations: ReadonlySet<string>;
  dottedOrdinals?: boolean;
  /** As a norm: Greek has `;`. */
  questionMark: string;
  isFunctionWord(token: Token): boolean;
  followsQuotation(token: Token): boolean;
  /** Where no mark ends a sentence: whether a space between these two words may. */
  mayEndAtSpace?(left: Token, right: Token): boolean;
}

/** Spaces also stand round figures and foreign names, so only one between the script's own words or quotes counts. */
const spaceRule =
  ({ continuesBeforeSpace, continuesAfterSpace }: Typography) =>
  (left: Token, right: Token): boolean =>
    left.end < right.start &&
    [left, right].every(({ norm }) => UNSPACED_OR_QUOTE.test(norm)) &&
    !isIn(continuesBeforeSpace, left.norm) &&
    !isIn(continuesAfterSpace, right.norm);

export const sentenceRules = (profile: LanguageProfile, module: LanguageModule): SentenceRules => ({
  abbreviations: wordSet(profile.abbreviations),
  numberAbbreviations: new Set(profilesIn(profile.code).flatMap((own) => spellings(own.numberAbbreviations))),
  dottedOrdinals: profile.typography.dottedOrdinals,
  questionMark: normalise(profile.typography.questionMark ?? '?'),
  isFunctionWord: (token) => profile.functionWords !== '' && !module.isContent(token),
  followsQuotation: ({ norm }) => isIn(profile.syntax?.quotatives, norm),
  mayEndAtSpace: profile.typography.stop === '' ? spaceRule(profile.typography) : undefined,
});

/** A function word has a capital only at the head of a sentence. */
const isSureStart = (token: Token, rules: SentenceRules): boolean =>
  /^\p{Lu}\p{Ll}/u.test(token.text) && rules.isFunctionWord(token);

/** Whether the full stop at `at`, which is not the first or last token, belongs to the word before it. */
function isAbbreviated(tokens: readonly Token[], at: number, rules: SentenceRules): boolean {
  const [word, stop, next] = tokens.slice(at - 1, at + 2);
  if (stop.text !== '.') return false;
  if (rules.abbreviations.has(word.norm) || (next.kind === 'number' && rules.numberAbbreviations.has(word.norm)))
    return true;
  // Some engines put spaces round a decimal point.
  if (word.kind === 'number' && next.kind === 'number' && word.end < stop.start) return true;
  const isOrdinal = rules.dottedOrdinals && /^\d\d?$/.test(word.text) && word.end === stop.start;
  if (!isOrdinal && !/^\p{LC}$/u.test(word.text)) return false;
  // "M. Le Drian" and "z. B. Der Spiegel" go on, whatever follows.
  return word.text === 'M' || tokens[at - 2]?.text === '.' || !isSureStart(next, rules);
}

/** In "They left the U.S. It was late", one full stop does two jobs. */
const endsOnInitials = ({ kind, norm }: Token, next: Token, rules: SentenceRules): boolean =>
  kind === 'word' && norm.endsWith('.') && norm !== 'e.g.' && norm !== 'i.e.' && isSureStart(next, rules);

/** The end of the marks, closing quotes and closing tags that follow the terminal at `at`. */
function pastClosers(tokens: readonly Token[], at: number): number {
  let end = at + 1;
  for (; end < tokens.length; end++) {
    const { norm, text, start } = tokens[end];
    const touchesLast = tokens[end - 1].end === start;
    const touchesNext = tokens[end + 1]?.start === tokens[end].end;
    const opens = OPENING_QUOTE.test(text) ? !touchesLast || tokens[at].text > '~' : touchesNext && !touchesLast;
    if (!TERMINAL.test(norm) && (!CLOSER.test(norm) || (opens && text[0] !== '<'))) break;
  }
  return end;
}

export function splitSentences(text: string, tokens: readonly Token[], rules: SentenceRules): Range[] {
  // Some engines write only lower case; elsewhere a lower-case word continues the sentence.
  let cased: boolean | undefined;
  const endsSentence = (at: number, end: number): boolean => {
    const [before, mark, next] = [tokens[at - 1], tokens[at], tokens[end]];
    if (/^[,;:]$/.test(next.norm) || isAbbreviated(tokens, at, rules)) return false;
    // 「行く。」と言った.
    if (end > at + 1 && rules.followsQuotation(next)) return false;
    if (mark.text === '.' && isListNumber(before, at)) return false;
    if (mark.text === '.' && tokens[end - 1].end === next.start) return isSureStart(next, rules);
    if (mark.norm.length > 1) return isCapitalised(next.text);
    cased ??= /\p{Lu}/u.test(text);
    return !(cased && mark.text < '~' && /^\p{Ll}+$/u.test(next.text));
  };

  const sentences: Range[] = [];
  let from = 0;
  const isListNumber = (token: Token | undefined, at: number): boolean => at === from + 1 && token?.kind === 'number';
  const endsAtSpace = (at: number): boolean | undefined =>
    Math.min(at + 1 - from, tokens.length - at - 1) >= SHORTEST_UNMARKED &&
    rules.mayEndAtSpace?.(tokens[at], tokens[at + 1]);
  for (let at = 0; at < tokens.length; at++) {
    if (at + 1 < tokens.length && (endsOnInitials(tokens[at], tokens[at + 1], rules) || endsAtSpace(at))) {
      sentences.push({ from, to: at + 1 });
      from = at + 1;
    }
    const { kind, norm } = tokens[at];
    if (kind !== 'punctuation' || !(TERMINAL.test(norm) || norm === rules.questionMark)) continue;
    const end = pastClosers(tokens, at);
    if (end < tokens.length && at > from && endsSentence(at, end)) {
      sentences.push({ from, to: end });
      from = end;
    }
    at = end - 1;
  }
  if (from < tokens.length) sentences.push({ from, to: tokens.length });
  return sentences;
}
