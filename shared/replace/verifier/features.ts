import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Side } from '../../alignment/words/coverage.js';
import { clausesOf } from '../../language/analysis/clauses.js';
import type { Features } from '../../ml/boosted-trees.js';
import { fluencyOf } from '../fluency.js';
import { SURE } from './comparison.js';
import { addedNames, lostNames } from './names.js';
import { addedWords, lostWords, substitutions } from './substitution.js';
import type { Evidence } from './suspect.js';

/** How much of one text's meaning is unaccounted for. */
function openness(
  name: string,
  side: Side,
  aligned: AlignedSegment,
  which: 'source' | 'target',
  excuse: (at: number) => number,
): Features {
  const weights = side.weight.values;
  const open = side.uncovered.values.map((value, at) => value * (1 - Math.min(1, excuse(at) / SURE)));
  const sum = (values: Float32Array, from = 0, to = values.length): number =>
    values.subarray(from, to).reduce((total, value) => total + value, 0);
  let [run, longest] = [0, 0];
  open.forEach((value, at) => {
    if (weights[at] > 0) run = value > weights[at] / 2 ? run + value : 0;
    longest = Math.max(longest, run);
  });
  const clauses = clausesOf(aligned[which]).map(({ from, to }) => sum(open, from, to) / (sum(weights, from, to) + 1));
  return {
    [`${name}Share`]: sum(open) / (sum(weights) + 0.5),
    [`${name}Sum`]: sum(open),
    [`${name}Peak`]: Math.max(0, ...open),
    [`${name}Run`]: longest,
    [`${name}Clause`]: Math.max(0, ...clauses),
  };
}

/** Of the match as a whole. */
export function featuresOf(comparison: Evidence): Features {
  const { pair, mt, match, senses } = comparison;
  const [ofMt, ofMatch] = [mt.aligned, match.aligned];
  const { coverage, links } = ofMatch;
  const mtWord = ofMt.links.targetOf;
  const keptFromMt = (at: number): number => (mtWord[at] < 0 ? 0 : mt.echo[mtWord[at]]);
  const echoed = ({ tokens, echo }: typeof mt, side: Side): number =>
    tokens.reduce((sum, _, at) => sum + echo[at] * side.weight.values[at], 0) / (side.weight.over() + 0.5);
  const weighted = (words: number[], side: Side): number[] => words.map((at) => side.weight.values[at]);
  const [added, lost] = [
    weighted(addedWords(comparison), coverage.target),
    weighted(lostWords(comparison), ofMt.coverage.target),
  ];
  const slots = substitutions(comparison);
  const inOrder = match.tokens.filter(
    (_, at) => match.twin[at] >= 0 && match.twin[at + 1] === match.twin[at] + 1,
  ).length;
  const fluency = (wording: typeof mt): number =>
    pair.languageModel ? fluencyOf(pair.languageModel, wording.analysis) : 0;
  // What neither the match nor the translation renders may be the lexicon's gap, so it is counted apart.
  const lostOnly = (at: number): number => Math.max(keptFromMt(at), SURE - ofMt.links.sourceSupport[at]);
  return {
    ...openness('uncovered', coverage.source, ofMatch, 'source', keptFromMt),
    ...openness('dropped', coverage.source, ofMatch, 'source', lostOnly),
    ...openness('unfounded', coverage.target, ofMatch, 'target', (at) => match.echo[at]),
    coverageLoss: coverage.source.uncoveredShare() - ofMt.coverage.source.uncoveredShare(),
    spareGain: coverage.target.uncoveredShare() - ofMt.coverage.target.uncoveredShare(),
    massLoss: links.mass.reduce(
      (sum, mass, at) => sum + (ofMt.links.mass[at] - mass) * coverage.source.weight.values[at],
      0,
    ),
    mtUncovered: ofMt.coverage.source.uncoveredShare(),
    matchEchoed: echoed(match, coverage.target),
    mtEchoed: echoed(mt, ofMt.coverage.target),
    inOrder: inOrder / match.tokens.length,
    added: added.length,
    addedPeak: Math.max(0, ...added),
    lost: lost.length,
    lostPeak: Math.max(0, ...lost),
    substitutions: slots.length,
    substitutionContext: Math.max(0, ...slots),
    addedNames: addedNames(comparison).length,
    lostNames: lostNames(comparison).length,
    size: coverage.source.weight.over(),
    lengthToSource: coverage.lengthRatio(),
    lengthToMt: coverage.lengthRatio() - ofMt.coverage.lengthRatio(),
    fluencyGain: fluency(match) - fluency(mt),
    unspacedSource: +!pair.source.spaced,
    unspacedTarget: +!pair.target.spaced,
    ...(senses && {
      likeSource: senses.match.inSource.whole,
      likeSourceGain: senses.match.inSource.whole - senses.mt.inSource.whole,
      likeMt: senses.match.inOther.whole,
    }),
  };
}

const DOUBTS = ['uncovered', 'dropped', 'unfounded'].flatMap((name) =>
  ['Share', 'Sum', 'Peak', 'Run', 'Clause'].map((measure) => name + measure),
);

/** Whatever the examples suggest, less coverage, more added and worse reading never count in a match's favour. */
export const MONOTONE: Record<string, 1 | -1> = {
  ...Object.fromEntries(
    [
      ...DOUBTS,
      'coverageLoss',
      'spareGain',
      'massLoss',
      'added',
      'addedPeak',
      'addedNames',
      'lostNames',
      'lost',
      'lostPeak',
      'substitutions',
      'substitutionContext',
    ].map((name) => [name, -1]),
  ),
  fluencyGain: 1,
  likeSource: 1,
  likeSourceGain: 1,
};
