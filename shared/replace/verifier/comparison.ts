// What the verifier looks at: the translation and a match, linked to each other and each to the source.

import { type AlignedSegment, alignLexically } from '../../alignment/aligned-segment.js';
import type { Pair } from '../../alignment/pair.js';
import type { Analysis, Token } from '../../language/language.js';
import type { Lexicon } from '../../language/lexicon/lexicon.js';
import { type Echoes, echoesIn } from './echoes.js';

/** One way to say the source. */
export interface Wording extends Echoes {
  analysis: Analysis;
  tokens: Token[];
  aligned?: AlignedSegment;
  /** The strength of each token's link to the source, or 0. */
  support: Float32Array;
}

export interface Comparison {
  pair: Pair;
  /** Undefined where there is none, or no lexicon to read it with. */
  source?: Analysis;
  /** What numbers and markup must agree with: the source, even with no lexicon, or else the translation. */
  original: Analysis;
  mt: Wording;
  match: Wording;
}

/** A link or an echo this strong is believed. */
export const SURE = 0.55;
/** An echo this strong is the same stem, or a synonym in a main sense. */
export const SYNONYM = 0.65;
/** A link or an echo weaker than this is no evidence. */
export const FAINT = 0.3;

function wordingOf(pair: Pair, analysis: Analysis, other: Analysis, aligned?: AlignedSegment): Wording {
  const { tokens } = analysis;
  const support = aligned?.links.targetSupport ?? new Float32Array(tokens.length);
  return { analysis, tokens, aligned, support, ...echoesIn(pair, tokens, other.tokens) };
}

/** Reads the translation once for all of its matches. */
export function comparer(pair: Pair, given: Analysis | undefined, mt: Analysis): (match: Analysis) => Comparison {
  const source = pair.lexicon && given;
  let aligned: AlignedSegment | undefined;
  return (match) => {
    aligned ??= source && alignLexically(pair, source, mt);
    return {
      pair,
      source,
      original: given ?? mt,
      mt: wordingOf(pair, mt, match, aligned),
      match: wordingOf(pair, match, mt, source && alignLexically(pair, source, match)),
    };
  };
}

/** The positions of the tokens that pass a test. */
export function positions(tokens: readonly Token[], test: (token: Token, at: number) => boolean): number[] {
  const found: number[] = [];
  for (let at = 0; at < tokens.length; at++) if (test(tokens[at], at)) found.push(at);
  return found;
}

/** The content words that the other wording does not have in any form. */
export const ownWords = ({ tokens, echo }: Wording): number[] =>
  positions(tokens, ({ content, kind }, at) => content && kind === 'word' && echo[at] < 1);

export const isMutual = (own: Wording, other: Wording, at: number): boolean => other.twin[own.twin[at]] === at;

/** Whether the other wording lacks a token, or has it once where this has it twice. */
export const isOdd = (own: Wording, other: Wording, at: number): boolean =>
  own.echo[at] < 1 || !isMutual(own, other, at);

/** How well `other` renders the source word behind a token of `wording`. */
export function rivalSupport(wording: Wording, at: number, other: Wording): number {
  const source = wording.aligned?.links.sourceOf[at] ?? -1;
  return source < 0 ? 0 : (other.aligned?.links.sourceSupport[source] ?? 0);
}

/** Whether the source so favours a word of the match that the translation's must be the wrong one. */
export const isFavoured = ({ match, mt }: Comparison, own: number, theirs: number): boolean =>
  match.support[own] >= mt.support[theirs] + FAINT;

/** The stems that translate a stem at least this often. */
export function translationsOf(lexicon: Lexicon, stem: string, least = 0.15): string[] {
  const [id, stems] = [lexicon.sourceStems.id(stem), [] as string[]];
  if (id < 0) return stems;
  lexicon.forEachLink(id, (target, forward) => {
    if (forward >= least) stems.push(lexicon.targetStems.text(target));
  });
  return stems;
}
