// Where a chat model's answer could be cut down to its translation. Whether it may be is for the source to say.

import type { Span } from '../../base/contract.js';
import { matchesOf } from '../../base/text/matches.js';
import { memoise } from '../../base/text/memoise.js';
import { spanOf } from '../analysis/ranges.js';
import { spellings } from '../analysis/word-lists.js';
import type { Analysis } from '../language.js';
import { PROFILES } from '../languages/index.js';
import { UNLISTED_TRANSLATION_ROOTS } from '../languages/unlisted.js';
import { otherLanguage } from '../triage/guess-language.js';
import { isStyle } from './tags.js';

/** A part of an answer that may be its translation. */
export interface Unwrapping extends Span {
  /** Whether only fences, tags, quotes or line breaks set it apart, and not what the rest says. */
  isDelimited: boolean;
  /** Whether nothing but a colon sets it apart, so that the source alone must show the rest to be a lead-in. */
  isUnmarked: boolean;
  /** Whether a code fence closes it, and the answer's start or another fence opens it. */
  isFenced: boolean;
}

/** A model may talk about its task in any language. */
const TRANSLATION = new RegExp(
  spellings([UNLISTED_TRANSLATION_ROOTS, ...PROFILES.map(({ translationRoots }) => translationRoots)].join(' '))
    .join('|')
    .replaceAll('_', ' '),
  'iu',
);
const FENCE = /```(?:[\w-]{1,20}(?=[ \t]*\r?\n))?/g;
/** Such as </think> and <|im_end|>. */
const CONTROL = /<\/([a-z_]{5,30})>|<\|\w{1,30}\|>|<\/s>|<end_of_turn>/g;
const COLON = /:(?:\*\*)?(?=\s)|：(?:\*\*)?/g;
const GAP = /[ \t]*(?:\r?\n\s*(?:[-*_]{3,}\s*\n\s*)?)|[ \t]{2,}/g;
const LAST_BRACKET = /[(（[][^()（）[\]]{8,}[)）\]][.。*_]?\s*$/;
const BLANK_LINE = /\n[ \t\r]*\n/;
const QUOTES = ['""', '“”', '„“', '„”', '””', '«»', '»«', '「」', '『』', '‘’', "''"];
const QUOTE_AT_END = /^[\s\p{Pd}*_]*["'\p{Pi}\p{Pf}„「『]|["'\p{Pi}\p{Pf}」』][\s\p{P}]{0,3}$|^\s*[\p{Pd}*_<]/u;
/** Title marks and brackets of any kind, for which another language may have quotes. */
const IN_BRACKETS = /^\s*\p{Ps}.*\p{Pe}[\s\p{P}]{0,3}$/su;
/** More cuts than this at either end belong to a document, not to a remark. */
const MOST_CUTS = 12;
/** In characters. A longer lead-in with no colon or break after it is more likely a refusal. */
const SHORT_LEAD = 60;

/** Whether text speaks of the task or is a model's reasoning, and so may name the source's words. */
export const isCommentary = (text: string): boolean => TRANSLATION.test(text) || text.search(CONTROL) >= 0;

const count = (text: string, pattern: RegExp | string): number => text.split(pattern).length - 1;

const openBrackets = (text: string): number => count(text, /[({[（]/) - count(text, /[)}\]）]/);

/** The starts of a language's name, in itself and in the language of another text. Endings inflect. */
export const namesOf = memoise((codes): string[] => {
  const [language, other] = codes.split(' ');
  return [other, language].map((locale) =>
    (new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language).toLowerCase().slice(0, 6),
  );
});

/** Whether a translator may have had a reason to quote it: it is speech, or a title, or has quotes at an end. */
const mayBeQuoted = ({ text, tokens }: Analysis, pair: string): boolean =>
  QUOTE_AT_END.test(text) ||
  IN_BRACKETS.test(text) ||
  count(text, /["“”]/) % 2 === 1 ||
  (pair !== '""' && tokens.every(({ text, content }) => !/^[.!?#]/.test(text) && !(content && /^\p{Ll}/u.test(text))));

/** How much an enclosure that the source lacks takes from each end of a text. */
function enclosureOf(text: string, source: Analysis): [number, number] | undefined {
  const [, open, name, close] = /^(<([a-z_]{4,30})>)[\s\S]*(<\/\2>)$/.exec(text) ?? [];
  if (name && !isStyle(open) && !source.text.includes('<') && count(text, '<') === 2)
    return [open.length, close.length];
  // An object with one member, whose value needs no unescaping.
  const [, member, end] = /^(\{\s*"\w+"\s*:\s*")[^"\\]+("\s*\})$/.exec(text) ?? [];
  if (member && !source.text.includes('":')) return [member.length, end.length];
  for (const mark of ['**', '`', '"""'])
    if (text.startsWith(mark) && text.endsWith(mark) && count(text, mark) === 2 && !/[*`_<]/.test(source.text))
      return [mark.length, mark.length];
  const pair = QUOTES.find(([first, last]) => text.length > 2 && text[0] === first && text.at(-1) === last);
  if (!pair || mayBeQuoted(source, pair)) return undefined;
  const inside = text.slice(1, -1);
  const marks = count(inside, new RegExp(`[${pair}]`));
  // With more of them inside, the first and the last may each belong to a quotation of its own.
  return marks === 0 || (pair === '""' && marks === count(source.text, /["“”]/) && /^[^"]*\s"\S/.test(inside))
    ? [1, 1]
    : undefined;
}

/** Without the space and the enclosures at its ends. */
function peeled(text: string, { start, end }: Span, source: Analysis): Span {
  const part = text.slice(start, end);
  const span = { start: end - part.trimStart().length, end: start + part.trimEnd().length };
  const widths = enclosureOf(part.trim(), source);
  return widths ? peeled(text, { start: span.start + widths[0], end: span.end - widths[1] }, source) : span;
}

interface Cut extends Span {
  kind: 'fence' | 'control' | 'gap' | 'colon' | 'sentence';
}

interface End {
  at: number;
  isDelimited: boolean;
  isUnmarked?: boolean;
}

function cutsOf(source: Analysis, answer: Analysis): Cut[] {
  const { text } = answer;
  const found = (kind: Cut['kind'], pattern: RegExp): Cut[] =>
    matchesOf(text, pattern).map(({ 0: match, index }) => ({ kind, start: index, end: index + match.length }));
  const points = [...answer.sentences.slice(1).map((range) => spanOf(answer, range).start), text.search(LAST_BRACKET)];
  return [
    ...(source.text.includes('```') ? [] : found('fence', FENCE)),
    ...found('control', CONTROL).filter(
      ({ start, end }) => !source.text.includes('<') && !isStyle(text.slice(start, end).replace('</s>', '')),
    ),
    ...found('gap', GAP),
    ...found('colon', COLON),
    ...points.filter((at) => at > 0).map((at): Cut => ({ kind: 'sentence', start: at, end: at })),
  ].sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The parts of an answer that something marks off from a lead-in, a note, a fence or quotes, and that hold none. */
export function unwrappings(source: Analysis, answer: Analysis): Unwrapping[] {
  const { text, language } = answer;
  const isAboutTask = TRANSLATION.test(source.text) ? () => false : (part: string) => TRANSLATION.test(part);
  const isForeign = (part: string): boolean =>
    /\p{L}\s+\p{L}/u.test(part) &&
    !source.text.includes(part.trim()) &&
    otherLanguage(part, language.code) !== undefined;
  function namesLanguage(part: string): boolean {
    const names = namesOf(`${language.code} ${source.language.code}`);
    const has = (within: string): boolean => names.some((name) => within.toLowerCase().includes(name));
    return part.length < SHORT_LEAD && has(part) && !has(source.text);
  }
  const cuts = cutsOf(source, answer);
  const isHard = ({ kind }: Cut): boolean => kind === 'fence' || kind === 'control';
  const isParagraph = (cut: Cut): boolean =>
    BLANK_LINE.test(text.slice(cut.start, cut.end)) && count(text, BLANK_LINE) > count(source.text, BLANK_LINE);
  const nearest = (side: Cut[]): Cut[] =>
    side.filter((cut, at) => at < MOST_CUTS || isHard(cut)).slice(0, 2 * MOST_CUTS);

  const starts = nearest(cuts).flatMap((cut, at, all): End | never[] => {
    const lead = text.slice(0, cut.end);
    const last = lead.slice(all.findLast((other, k) => k < at && other.end < cut.start)?.end ?? 0);
    const opensBlock =
      /[:：]\**\s*\n\s*$/.test(lead.slice(-20)) &&
      count(text, /[:：]/) > count(source.text, /[:：]/) &&
      count(text, '\n') > count(source.text, '\n');
    // A fence with a space after it closes one version, and a word leads to the next.
    if (cut.kind === 'fence' && /\S/.test(lead.slice(0, cut.start)) && /^ +\S/.test(text.slice(cut.end, cut.end + 9)))
      return [];
    if (cut.kind === 'sentence' && lead.length > SHORT_LEAD) return [];
    if (isHard(cut) || opensBlock || isParagraph(cut)) return { at: cut.end, isDelimited: isHard(cut) || opensBlock };
    const isRemark =
      isAboutTask(cut.kind === 'gap' ? lead : last) ||
      (cut.kind === 'colon' && (namesLanguage(last) || isForeign(last)));
    const isUnmarked = !isRemark && cut.kind === 'colon' && lead.length < 2 * SHORT_LEAD && !/[:：]/.test(source.text);
    return isRemark || isUnmarked ? { at: cut.end, isDelimited: false, isUnmarked } : [];
  });
  const fences = cuts.filter(({ kind }) => kind === 'fence');
  const opening =
    fences.length % 2 === 0 && /[\n:：] ?$/.test(text.slice(0, fences[0]?.start).slice(-2)) ? fences[0] : undefined;
  const ends = nearest(cuts.filter((cut) => cut.kind !== 'colon' && cut !== opening).reverse()).flatMap((cut) => {
    if (isHard(cut) || isParagraph(cut)) return { at: cut.start, isDelimited: isHard(cut) };
    const next = cuts.find(({ kind, start }) => kind !== 'colon' && start > cut.end)?.start;
    const tail = text.slice(cut.end, cut.kind === 'gap' ? undefined : next);
    // Telling a language is slow, and a note that it alone would show has a mark of its own.
    const isSetApart = cut.kind === 'gap' || /^[(（[]|^[^:：]{1,20}[:：]/.test(tail);
    return isAboutTask(tail) || (isSetApart && isForeign(tail)) ? { at: cut.start, isDelimited: false } : [];
  });

  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  const openers = cuts
    .filter(({ kind }) => kind === 'control')
    .map(({ start, end }) => text.slice(start, end).replace('/', ''));
  const found = new Map<string, Unwrapping>();
  for (const from of [{ at: 0, isDelimited: true, isUnmarked: false }, ...starts]) {
    for (const to of [{ at: text.length, isDelimited: true }, ...ends]) {
      if (from.at >= to.at) continue;
      const span = peeled(text, { start: from.at, end: to.at }, source);
      if (span.start <= whole.start && span.end >= whole.end) continue;
      const part = text.slice(span.start, span.end);
      const key = `${span.start} ${span.end}`;
      const isClean =
        !cuts.some((cut) => isHard(cut) && cut.start < span.end && span.start < cut.end) &&
        !openers.some((opener) => part.includes(opener)) &&
        !isAboutTask(part) &&
        (openBrackets(part) === 0 || openBrackets(part) === openBrackets(text)) &&
        count(part, BLANK_LINE) === count(source.text.trim(), BLANK_LINE) &&
        !(/[:：]$/.test(part) && !/[:：]/.test(source.text));
      if (/[\p{L}\p{N}]/u.test(part) && isClean && !found.get(key)?.isDelimited && !(from.isUnmarked && found.has(key)))
        found.set(key, {
          ...span,
          isDelimited: from.isDelimited && to.isDelimited,
          isUnmarked: from.isUnmarked ?? false,
          isFenced:
            fences.some(({ start }) => start === to.at) && (from.at === 0 || fences.some(({ end }) => end === from.at)),
        });
    }
  }
  return [...found.values()];
}
