// What the verifier looks at: the translation and a match, aligned to each other and each to the source.

import { type AlignedSegment, alignLexically } from '../../alignment/aligned-segment.js';
import type { Pair } from '../../alignment/pair.js';
import { isAligned } from '../../alignment/words/support.js';
import type { Analysis, Token } from '../../language/language.js';
import { type Counterparts, counterpartsIn } from './counterparts.js';

/** One way to say the source. */
export interface Hypothesis extends Counterparts {
  analysis: Analysis;
  tokens: Token[];
  aligned?: AlignedSegment;
  /** The strength of each token's link to the source, or 0. */
  support: Float32Array;
}

export interface MatchAlignment {
  pair: Pair;
  /** Undefined where there is none, or no lexicon to read it with. */
  source?: Analysis;
  /** What numbers and markup must agree with: the source, even with no lexicon, or else the translation. */
  original: Analysis;
  mt: Hypothesis;
  match: Hypothesis;
}

/** A similarity this strong is believed. The stored classifiers' features depend on it. */
export const FIRM = 0.55;
/** A similarity this strong is the same stem, or a synonym in a main sense. */
export const SYNONYM = 0.65;

/** The counterparts of each text's words in the other. */
export type Compared = Record<'mt' | 'match', Counterparts>;

const compare = (pair: Pair, mt: Analysis, match: Analysis): Compared => ({
  mt: counterpartsIn(pair, mt.tokens, match.tokens),
  match: counterpartsIn(pair, match.tokens, mt.tokens),
});

function hypothesisOf(analysis: Analysis, counterparts: Counterparts, aligned?: AlignedSegment): Hypothesis {
  const { tokens } = analysis;
  const support = aligned?.links.targetSupport ?? new Float32Array(tokens.length);
  return { analysis, tokens, aligned, support, ...counterparts };
}

/** Aligns the translation once for all of its matches. */
export function matchAligner(
  pair: Pair,
  given: Analysis | undefined,
  mt: Analysis,
  alignedMt?: () => AlignedSegment,
): (match: Analysis, compared?: Compared) => MatchAlignment {
  const source = pair.lexicon && given;
  let aligned: AlignedSegment | undefined;
  return (match, compared = compare(pair, mt, match)) => {
    aligned ??= source && (alignedMt?.() ?? alignLexically(pair, source, mt));
    return {
      pair,
      source,
      original: given ?? mt,
      mt: hypothesisOf(mt, compared.mt, aligned),
      match: hypothesisOf(match, compared.match, source && alignLexically(pair, source, match)),
    };
  };
}

/** The positions of the tokens that pass a test. */
export function positions(tokens: readonly Token[], test: (token: Token, at: number) => boolean): number[] {
  const found: number[] = [];
  for (let at = 0; at < tokens.length; at++) if (test(tokens[at], at)) found.push(at);
  return found;
}

/** The content words that the other hypothesis does not have in any form. */
export const ownWords = ({ tokens, similarity }: Hypothesis): number[] =>
  positions(tokens, ({ content, kind }, at) => content && kind === 'word' && similarity[at] < 1);

export const isMutual = (own: Hypothesis, other: Hypothesis, at: number): boolean =>
  other.counterpart[own.counterpart[at]] === at;

/** Whether the other hypothesis lacks a token, or has it once where this has it twice. */
export const isUnmatched = (own: Hypothesis, other: Hypothesis, at: number): boolean =>
  own.similarity[at] < 1 || !isMutual(own, other, at);

/** How well `other` renders the source word behind a token of `hypothesis`. */
export function rivalSupport(hypothesis: Hypothesis, at: number, other: Hypothesis): number {
  const source = hypothesis.aligned?.links.sourceOf[at] ?? -1;
  return source < 0 ? 0 : (other.aligned?.links.sourceSupport[source] ?? 0);
}

/** The translation's word for a word of the match: one like it, or else one for the same source word. Or -1. */
export function placeInMt({ mt, match }: MatchAlignment, at: number): number {
  if (match.similarity[at] >= FIRM) return match.counterpart[at];
  if (!isAligned(match.support[at])) return -1;
  return mt.aligned?.links.targetOf[match.aligned?.links.sourceOf[at] ?? -1] ?? -1;
}
