// Whether some text, read on its own, is a translation of some source sentences and of nothing else.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { textSimilarity } from '../../alignment/encoder/text-similarity.js';
import { checksWords, type Pair } from '../../alignment/pair.js';
import { lengthDeviation, pairVariance, runningLengths } from '../../alignment/sentences/evidence.js';
import type { SideCoverage } from '../../alignment/words/coverage.js';
import { bare } from '../../base/text/normalise.js';
import { overlaps } from '../../base/text/spans.js';
import { textOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import { hasChoice, itemsOf } from '../../language/markup/items.js';
import { identifyOtherLanguage } from '../../language/triage/identify-language.js';
import { triage } from '../../language/triage/triage.js';
import { unrelatedChance } from '../../steps/detect/sentences/unrelated.js';
import { REASONS, type Reason } from './reasons.js';
import { hasRemark } from './remarks.js';
import { allOf, hasTalk } from './talk.js';

/**
 * With a lexicon alone, the share of each side that must be aligned, in a usual source and in one so light that a name
 * and one chance link are half of it. An alternative was paired with its source by the user, so it needs less than a
 * translator's answer, which is only suggested between the two. Set on right translations and their neighbours' in
 * WMT24's development split.
 */
const LEAST_ALIGNED = { alternative: { usual: 0.5, short: 0.6 }, answer: { usual: 0.58, short: 0.7 } };
const SHORT_WEIGHT = 2.5;
const WITH_ENCODER = { aligned: 0.5, similarity: 0.6 };
/** By the classifier that rejects a row, with a lexicon alone and with the encoder. */
const MOST_UNRELATED = { lexicon: 0.02, encoder: 0.2 };
/** A translation with less aligned is of some other text, if it has the weight in words to tell by. */
const UNRELATED = { share: 0.35, weight: 2 };
/** A translator is shown the nearest sentence on each side, and may lose count by one more. */
const NEIGHBOURS = 2;
/** In standard deviations of length. */
const MOST_EXCESS = 4.5;

/** The lesser of the two sides' aligned shares. Few words prove little, so they count for less. */
function alignedShare({ coverage }: AlignedSegment, source: Range, target: Range): number {
  const shareOf = ({ weight, uncovered }: SideCoverage, range: Range): number =>
    (weight.in(range) - uncovered.in(range)) / (weight.in(range) + 0.25);
  return Math.min(shareOf(coverage.source, source), shareOf(coverage.target, target));
}

/** Whether some sentences of a translation say something else than the source that they stand for. */
export const saysOther = (aligned: AlignedSegment, source: Range, target: Range): boolean =>
  checksWords(aligned.pair) &&
  aligned.coverage.target.weight.in(target) >= UNRELATED.weight &&
  alignedShare(aligned, source, target) < UNRELATED.share;

function hasOutsideMarkup(analysis: Analysis, kind: Token['kind']): boolean {
  const items = itemsOf(analysis);
  return analysis.tokens.some((token) => token.kind === kind && !items.some((item) => overlaps(item, token)));
}

/** Whether a text is the same in every language. A number may not be. */
export const isVerbatim = (analysis: Analysis): boolean =>
  itemsOf(analysis).length > 0 &&
  !hasChoice(analysis) &&
  !hasOutsideMarkup(analysis, 'word') &&
  !hasOutsideMarkup(analysis, 'number');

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

const wholeShare = (aligned: AlignedSegment): number =>
  alignedShare(aligned, allOf(aligned.source), allOf(aligned.target));

function isAlignedEnough(aligned: AlignedSegment, { usual, short }: typeof LEAST_ALIGNED.answer): boolean {
  const lexical = aligned.coverage.source.weight.over() < SHORT_WEIGHT ? short : usual;
  return wholeShare(aligned) >= (aligned.pair.encoder ? WITH_ENCODER.aligned : lexical);
}

async function translates(aligned: AlignedSegment): Promise<boolean> {
  const { pair, source, target } = aligned;
  return (
    isAlignedEnough(aligned, LEAST_ALIGNED.alternative) &&
    ((await textSimilarity(pair.encoder, source, target)) ?? 1) >= WITH_ENCODER.similarity &&
    (await unrelatedChance(aligned)) < MOST_UNRELATED[pair.encoder ? 'encoder' : 'lexicon']
  );
}

export async function flawOfMeaning(
  pair: Pair,
  source: Analysis,
  offered: Analysis,
  isAnswer: boolean,
): Promise<Reason | undefined> {
  // Only a text with no words, such as an address or a mention, is its own translation.
  if (bare(source.text) === bare(offered.text)) return hasOutsideMarkup(source, 'word') ? REASONS.copied : undefined;
  if (await identifyOtherLanguage(offered, source)) return REASONS['wrong-language'];
  if (!checksWords(pair)) return REASONS.unproved;
  const aligned = await alignSegment(pair, source, offered);
  if (aligned.coverage.source.weight.over() + aligned.coverage.target.weight.over() === 0) return REASONS.unproved;
  if (!(await translates(aligned))) return REASONS.unrelated;
  if (await hasTalk(aligned, isAnswer)) return REASONS.addition;
  return isAnswer && !isAlignedEnough(aligned, LEAST_ALIGNED.answer) ? REASONS.unproved : undefined;
}

/** Sentences that stand together often share most of their words, so that the translation of one passes for both. */
export async function fitsNeighbour(pair: Pair, source: Analysis, unit: Range, offered: Analysis): Promise<boolean> {
  const neighbours = [
    ...source.sentences.filter(({ to }) => to <= unit.from).slice(-NEIGHBOURS),
    ...source.sentences.filter(({ from }) => from >= unit.to).slice(0, NEIGHBOURS),
  ];
  if (neighbours.length === 0 || !checksWords(pair)) return false;
  const [own, ...others] = await Promise.all(
    [unit, ...neighbours].map(async (range) => {
      const text = pair.source.analyse(textOf(source, range));
      const similarity = await textSimilarity(pair.encoder, text, offered);
      if (similarity !== undefined) return similarity;
      const { coverage } = await alignSegment(pair, text, offered);
      return -coverage.source.uncoveredShare() - coverage.target.uncoveredShare();
    }),
  );
  return others.some((fit) => fit > own);
}
