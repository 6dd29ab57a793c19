// Whether some text, read on its own, is a translation of some source sentences and of nothing else.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { textSimilarity } from '../../alignment/encoder/text-similarity.js';
import { checksWords, type Pair } from '../../alignment/pair.js';
import { lengthDeviation, pairVariance, runningLengths } from '../../alignment/sentences/evidence.js';
import type { Side } from '../../alignment/words/coverage.js';
import { bare } from '../../base/text/normalise.js';
import { overlaps } from '../../base/text/spans.js';
import type { Analysis, Range } from '../../language/language.js';
import { itemsOf } from '../../language/markup/items.js';
import { identifyOtherLanguage } from '../../language/triage/identify-language.js';
import { triage } from '../../language/triage/triage.js';
import { REASONS, type Reason } from './reasons.js';
import { hasRemark } from './remarks.js';

/**
 * The share of each side that must be aligned, which the translation of the next sentence reaches about once in 100
 * (WMT24's development split). The encoder finds more links by chance.
 */
const LEAST_ALIGNED = { lexical: 0.42, encoded: 0.52 };
const LEAST_SIMILARITY = 0.6;
/** A sentence of a longer answer that has less behind it in the source is talk. */
const TALK = 0.25;
/** In standard deviations of length. */
const MOST_EXCESS = 4.5;

/** Few words prove little, so they count for less. */
function alignedShare({ weight, uncovered }: Side, range: Range): number {
  return (weight.in(range) - uncovered.in(range)) / (weight.in(range) + 0.5);
}

const allOf = ({ tokens }: Analysis): Range => ({ from: 0, to: tokens.length });

/** Undefined where nothing can tell: in a pair whose words cannot be aligned, or with no content words. */
export function translates({ pair, coverage }: AlignedSegment, source: Range, target: Range): boolean | undefined {
  if (!checksWords(pair) || coverage.source.weight.in(source) + coverage.target.weight.in(target) === 0)
    return undefined;
  const least = pair.encoder ? LEAST_ALIGNED.encoded : LEAST_ALIGNED.lexical;
  return Math.min(alignedShare(coverage.source, source), alignedShare(coverage.target, target)) >= least;
}

function hasWords(analysis: Analysis): boolean {
  const items = itemsOf(analysis);
  return analysis.tokens.some((token) => token.kind === 'word' && !items.some((item) => overlaps(item, token)));
}

const controlsIn = ({ text }: Analysis): number => text.match(/(?!\r)\p{Cc}/gu)?.length ?? 0;
const lengthOf = (analysis: Analysis): number => runningLengths(analysis)[analysis.tokens.length];

/** What shows without aligning a word. */
export function flawOfForm(source: Analysis, offered: Analysis): Reason | undefined {
  const rejection = triage(source, offered);
  if (rejection) return REASONS[rejection.kind];
  const excess = lengthDeviation(lengthOf(source), lengthOf(offered), pairVariance(source, offered));
  const saysMore = excess > MOST_EXCESS || controlsIn(offered) > controlsIn(source);
  return saysMore || hasRemark(offered.text, source.text) ? REASONS.addition : undefined;
}

export async function flawOfMeaning(pair: Pair, source: Analysis, offered: Analysis): Promise<Reason | undefined> {
  // Only a text with no words, such as an address or a mention, is its own translation.
  if (bare(source.text) === bare(offered.text)) return hasWords(source) ? REASONS.copied : undefined;
  if (await identifyOtherLanguage(offered, source)) return REASONS['wrong-language'];
  if (!checksWords(pair)) return REASONS.unproved;
  const aligned = await alignSegment(pair, source, offered);
  const isSame = translates(aligned, allOf(source), allOf(offered));
  if (isSame === undefined) return REASONS.unproved;
  if (!isSame || ((await textSimilarity(pair.encoder, source, offered)) ?? 1) < LEAST_SIMILARITY)
    return REASONS.unrelated;
  const { target } = aligned.coverage;
  const isTalk = (sentence: Range): boolean => target.weight.in(sentence) > 0 && alignedShare(target, sentence) < TALK;
  const spare = offered.sentences.length - source.sentences.length;
  return spare > 0 && offered.sentences.some(isTalk) ? REASONS.addition : undefined;
}
