// Whether some text, read on its own, is a translation of some source sentences and of nothing else.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { textSimilarity } from '../../alignment/encoder/text-similarity.js';
import { checksWords, type Pair } from '../../alignment/pair.js';
import { lengthDeviation, pairVariance, runningLengths } from '../../alignment/sentences/evidence.js';
import type { SideCoverage } from '../../alignment/words/coverage.js';
import { bare } from '../../base/text/normalise.js';
import { overlaps } from '../../base/text/spans.js';
import { textOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { itemsOf } from '../../language/markup/items.js';
import { identifyOtherLanguage } from '../../language/triage/identify-language.js';
import { triage } from '../../language/triage/triage.js';
import { REASONS, type Reason } from './reasons.js';
import { hasRemark } from './remarks.js';

/**
 * The share of each side that must be aligned and, with the encoder, the cosine of the two. On WMT24's development
 * split, 85 in 100 right translations pass, and fewer than 1 in 100 translations of the next sentence.
 */
const LEAST_ALIGNED = 0.5;
const LEAST_SIMILARITY = 0.6;
/** A translation with less aligned is of some other text, if it has the weight in words to tell by. */
const UNRELATED = { share: 0.35, weight: 2 };
/** The share of its own weight that a sentence must add to what is covered of the source. */
const LEAST_CONTRIBUTION = 0.3;
const BREAK = /^["\p{Pi}\p{Pf}„」』.!?。！？]$/u;
/** About two words. */
const LEAST_TAIL = 1.2;
/** With a lexicon alone, a name and one chance link are half of a source this light, so it needs more. */
const SHORT = { weight: 2.5, aligned: 0.7 };
/** In standard deviations of length. */
const MOST_EXCESS = 4.5;

/** The lesser of the two sides' aligned shares. Few words prove little, so they count for less. */
function alignedShare({ coverage }: AlignedSegment, source: Range, target: Range): number {
  const shareOf = ({ weight, uncovered }: SideCoverage, range: Range): number =>
    (weight.in(range) - uncovered.in(range)) / (weight.in(range) + 0.25);
  return Math.min(shareOf(coverage.source, source), shareOf(coverage.target, target));
}

const allOf = ({ tokens }: Analysis): Range => ({ from: 0, to: tokens.length });

/** Whether some sentences of a translation say something else than the source that they stand for. */
export const saysOther = (aligned: AlignedSegment, source: Range, target: Range): boolean =>
  checksWords(aligned.pair) &&
  aligned.coverage.target.weight.in(target) >= UNRELATED.weight &&
  alignedShare(aligned, source, target) < UNRELATED.share;

/** The first and the last sentence, and what follows the last stop or quotation mark, where no sentence may be cut. */
function edgesOf({ source, target }: AlignedSegment): { edge: Range; rest: Range; leastWeight: number }[] {
  const { sentences, tokens } = target;
  const end = tokens.length;
  const lastWord = tokens.findLastIndex(({ kind }) => kind === 'word');
  const tail = 1 + tokens.findLastIndex(({ text }, at) => at < lastWord && BREAK.test(text));
  const [second, last] = [sentences[0].to, sentences[sentences.length - 1].from];
  // A short sentence may well have no links, so it is doubted only where there is one too many.
  const leastWeight = sentences.length > source.sentences.length ? 0 : UNRELATED.weight;
  const ending = (from: number) => ({ edge: { from, to: end }, rest: { from: 0, to: from } });
  const opening = { edge: { from: 0, to: second }, rest: { from: second, to: end } };
  return [
    ...(last > 0 ? [opening, ending(last)].map((cut) => ({ ...cut, leastWeight })) : []),
    ...(tail > last ? [{ ...ending(tail), leastWeight: LEAST_TAIL }] : []),
  ];
}

/** Whether the source is covered as well without one of the answer's ends. Chance links cannot hide that. */
async function hasTalk(aligned: AlignedSegment): Promise<boolean> {
  const { pair, source, target, coverage } = aligned;
  for (const { edge, rest, leastWeight } of edgesOf(aligned)) {
    const weight = coverage.target.weight.in(edge);
    if (weight <= leastWeight) continue;
    const without = await alignSegment(pair, source, pair.target.analyse(textOf(target, rest)));
    const contribution = without.coverage.source.uncovered.over() - coverage.source.uncovered.over();
    if (contribution < LEAST_CONTRIBUTION * weight) return true;
  }
  return false;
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
  if (aligned.coverage.source.weight.over() + aligned.coverage.target.weight.over() === 0) return REASONS.unproved;
  const isShort = !pair.encoder && aligned.coverage.source.weight.over() < SHORT.weight;
  if (alignedShare(aligned, allOf(source), allOf(offered)) < (isShort ? SHORT.aligned : LEAST_ALIGNED))
    return REASONS.unrelated;
  if (((await textSimilarity(pair.encoder, source, offered)) ?? 1) < LEAST_SIMILARITY) return REASONS.unrelated;
  return (await hasTalk(aligned)) ? REASONS.addition : undefined;
}
