// Makes a human sentence or clause fit the place that it takes.

import type { Span } from '../base/contract.js';
import { capitalised, isCapitalised } from '../base/text/normalise.js';
import type { Splice } from '../base/text/spans.js';
import { spanOf, textOf, tokensIn } from '../language/analysis/ranges.js';
import { isIn } from '../language/analysis/word-lists.js';
import type { Analysis, Range, Token } from '../language/language.js';
import type { Typography } from '../language/profile.js';
import type { Entry } from './corpus/entries.js';
import { splitClauses } from './corpus/terms.js';

/** Marks that belong to the sentence round a clause, and stay when the clause is replaced. */
const FRAME = /^[,，،.。!！?？؟;；؛:："“”„«»「」『』—–…]+$/;
const FINAL_STOP = /[.。!！?？؟…]$/;

const isFrame = ({ kind, text }: Token): boolean => kind === 'punctuation' && FRAME.test(text);

/** The tokens inside a span, less the marks at its two ends. */
export function coreOf(analysis: Analysis, span: Span): Range {
  const { tokens } = analysis;
  let { from, to } = tokensIn(analysis, span);
  while (from < to && (isFrame(tokens[from]) || tokens[from].start < span.start)) from++;
  while (from < to && (isFrame(tokens[to - 1]) || tokens[to - 1].end > span.end)) to--;
  return { from, to };
}

/** One range for each clause that `splitClauses` finds in the sentence; some may be empty. */
export function commaClauses(analysis: Analysis, sentence: Range): Range[] {
  const { start } = spanOf(analysis, sentence);
  return splitClauses(textOf(analysis, sentence)).map((clause) =>
    coreOf(analysis, { start: start + clause.start, end: start + clause.end }),
  );
}

/** "iPhone" keeps its spelling. */
const asOpening = (text: string): string => (/^.\p{Lu}/u.test(text) ? text : capitalised(text));

const keepsCapital = (word: Token, { alwaysCapital, capitalisesNouns }: Typography): boolean =>
  word.name ||
  /^.+\p{Lu}/u.test(word.text) ||
  isIn(alwaysCapital, word.text) ||
  (capitalisesNouns === true && word.tag === 'NOUN');

/** The match takes the case of the place, and leaves the sentence's own commas, quotes and stops where they are. */
export function fitClause(target: Analysis, clause: Range, match: Analysis): Splice {
  const core = coreOf(match, { start: 0, end: match.text.length });
  const [text, first, old] = [textOf(match, core), match.tokens[core.from], target.tokens[clause.from]];
  const before = target.tokens[clause.from - 1];
  const opens = before?.kind === 'markup' || !before || !/^[,，،]$/.test(before.text);
  const span = spanOf(target, clause);
  if (opens && (isCapitalised(old.text) || old.kind !== 'word')) return { ...span, text: asOpening(text) };
  if (!first || keepsCapital(first, target.language.profile.typography)) return { ...span, text };
  // The translation may know the word for a name, where the match's first capital tells nothing.
  const same = target.tokens.slice(clause.from, clause.to).find(({ norm }) => norm === first.norm);
  const word = same && (same.name || !isCapitalised(same.text)) ? same.text : first.text.toLowerCase();
  return { ...span, text: word + text.slice(first.text.length) };
}

/** A sentence comes as it was written, but for the capital and the stop that its place needs. */
export function fitSentence(target: Analysis, sentence: Range, match: string): Splice {
  const old = textOf(target, sentence);
  const stop = /[\p{L}\p{N}]$/u.test(match) && sentence.to < target.tokens.length ? FINAL_STOP.exec(old)?.[0] : '';
  return { ...spanOf(target, sentence), text: (isCapitalised(old) ? asOpening(match) : match) + (stop ?? '') };
}

const ENDING = /\s?[.。!！:：;；,，…।]{1,3}$/;
const endingOf = (text: string): string => ENDING.exec(text.trimEnd())?.[0] ?? '';

/** A memory's translation of "Save file." ends as the machine's does, where the source is "Save file:". */
export function fitEnding({ text, source: remembered = '' }: Entry, source: string, mt: string): string {
  if (endingOf(remembered).trim() === endingOf(source).trim()) return text;
  return text.slice(0, text.length - endingOf(text).length) + endingOf(mt);
}
