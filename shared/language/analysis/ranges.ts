// Between character spans and token ranges.

import type { Span } from '../../base/contract.js';
import { firstPassing } from '../../base/text/bisect.js';
import type { Analysis, Range, Token } from '../language.js';

/** The tokens that a span touches. An empty span between tokens gives the slot there. */
export function tokensIn({ tokens }: Analysis, { start, end }: Span): Range {
  const from = firstPassing(tokens.length, (at) => tokens[at].end > start);
  return {
    from,
    to: Math.max(
      from,
      firstPassing(tokens.length, (at) => tokens[at].start >= end),
    ),
  };
}

export const slotAt = (analysis: Analysis, offset: number): number =>
  tokensIn(analysis, { start: offset, end: offset }).from;

/** The offset of a slot: the end of the token before it. */
export const offsetOfSlot = ({ tokens }: Analysis, slot: number): number =>
  slot > 0 ? tokens[slot - 1].end : (tokens[0]?.start ?? 0);

export function spanOf(analysis: Analysis, { from, to }: Range): Span {
  if (to > from) return { start: analysis.tokens[from].start, end: analysis.tokens[to - 1].end };
  const at = offsetOfSlot(analysis, from);
  return { start: at, end: at };
}

export function textOf(analysis: Analysis, range: Range): string {
  const { start, end } = spanOf(analysis, range);
  return analysis.text.slice(start, end);
}

export const tokensOf = ({ tokens }: Analysis, { from, to }: Range): Token[] => tokens.slice(from, to);

/** The indices of the tokens that pass a test, in order. */
export function tokensWhere(
  { tokens }: Analysis,
  passes: (token: Token, at: number) => boolean,
  from = 0,
  to = tokens.length,
): number[] {
  const found: number[] = [];
  for (let at = from; at < to; at++) if (passes(tokens[at], at)) found.push(at);
  return found;
}

/** The indices of the content words in a range, which may run past the end, or in the whole text. */
export const contentWords = (analysis: Analysis, range?: Range): number[] =>
  tokensWhere(
    analysis,
    ({ content }) => content,
    range?.from,
    Math.min(range?.to ?? Number.POSITIVE_INFINITY, analysis.tokens.length),
  );

export const rangesOverlap = (a: Range, b: Range): boolean => a.from < b.to && b.from < a.to;

export const sentenceAt = ({ sentences }: Analysis, token: number): Range =>
  sentences[firstPassing(sentences.length, (at) => token < sentences[at].to)] ?? sentences.at(-1) ?? { from: 0, to: 0 };
