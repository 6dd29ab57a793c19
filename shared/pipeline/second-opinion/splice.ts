// Fits whole sentences into a translation.

import { stopsShort } from '../../alignment/sentences/evidence.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { sentenceAt, spanOf, textOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';

const QUOTES = /["“”„«»「」『』]/g;
const BRACKETS = /[()（）]/g;

const marksIn = (text: string, marks: RegExp): string[] => text.match(marks) ?? [];

/** A quotation may run on into the next sentence, so the marks stay those of the translation. */
function withQuotesOf(old: string, text: string): string {
  const marks = marksIn(old, QUOTES);
  return marks.length === marksIn(text, QUOTES).length ? text.replace(QUOTES, () => marks.shift() as string) : text;
}

const isBalanceKept = (source: string, before: string, after: string): boolean =>
  [QUOTES, BRACKETS].every((marks) =>
    [source, before].some((text) => (marksIn(text, marks).length - marksIn(after, marks).length) % 2 === 0),
  );

const spaceAt = ({ text, tokens }: Analysis, slot: number): string =>
  text.slice(tokens[slot - 1]?.end ?? 0, tokens[slot]?.start);

/** A line break where the source has one. A language with no spaces still needs one after a sentence with no stop. */
function separator(sourceSpace: string, { language }: Analysis, before: string): string {
  if (sourceSpace.includes('\n')) return sourceSpace;
  return language.spaced || !/\p{P}$/u.test(before) ? ' ' : '';
}

function insertion(source: Analysis, target: Analysis, unit: Range, slot: number, text: string): Splice {
  const [before, after] = [spaceAt(source, unit.from), spaceAt(source, unit.to)];
  const [previous, next] = [target.tokens[slot - 1], target.tokens[slot]];
  const opensLine = !previous || (before.includes('\n') && spaceAt(target, slot).includes('\n'));
  if (next && opensLine) return { start: next.start, end: next.start, text: text + separator(after, target, text) };
  return { start: previous.end, end: previous.end, text: separator(before, target, previous.text) + text };
}

/** All of a translation gives way, and the spaces at the source's ends are kept. */
export function wholeSplice(source: Analysis, mt: string, text: string): Splice {
  return { start: 0, end: mt.length, text: spaceAt(source, 0) + text + spaceAt(source, source.tokens.length) };
}

/** Puts the translation of `unit` in the place of some target tokens, or of none. Undefined if a seam would show. */
export function spliceOf(
  source: Analysis,
  target: Analysis,
  unit: Range,
  place: Range,
  text: string,
): Splice | undefined {
  const isInserted = place.from === place.to;
  const splice = isInserted
    ? insertion(source, target, unit, place.from, text)
    : { ...spanOf(target, place), text: withQuotesOf(textOf(target, place), text) };
  const runsOn = (sentences: Range, translation: string): boolean =>
    stopsShort(source.language.analyse(textOf(source, sentences)), target.language.analyse(translation));
  const runsIntoNext = place.to < target.tokens.length && runsOn(unit, text);
  const followsUnfinished =
    isInserted &&
    place.from > 0 &&
    runsOn(sentenceAt(source, unit.from - 1), textOf(target, sentenceAt(target, place.from - 1)));
  const fits =
    !runsIntoNext && !followsUnfinished && isBalanceKept(source.text, target.text, applyEdits(target.text, [splice]));
  return fits ? splice : undefined;
}
