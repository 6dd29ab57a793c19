// Word-level quality estimation: for each content word in doubt, the probability that the match has it wrong.
import type { SideCoverage } from '../../alignment/words/coverage.js';
import { type Classifier, type Features, probability } from '../../ml/boosted-trees.js';
import { FIRM, type Hypothesis } from './match-alignment.js';
import { omittedWords } from './omitted-words.js';
import { unmatchedWords } from './unmatched-words.js';
import type { SourcedAlignment, WordCandidate } from './word-features.js';

const CANDIDATES = {
  /** A word of the match says what the source does not. */
  foreign: (alignment) => unmatchedWords(alignment, 'match'),
  /** A word of the translation is right, and the match has nothing for it. */
  missing: (alignment) => unmatchedWords(alignment, 'mt'),
  /** The match leaves out a word of the source. */
  omitted: omittedWords,
} satisfies Record<string, (alignment: SourcedAlignment) => WordCandidate[]>;

export type ErrorType = keyof typeof CANDIDATES;
export type WordClassifiers = Record<ErrorType, Classifier>;

export const byErrorType = <Value>(make: (type: ErrorType) => Value): Record<ErrorType, Value> => ({
  foreign: make('foreign'),
  missing: make('missing'),
  omitted: make('omitted'),
});

/** The share of a side's weight that passes a test, given as a degree from 0 to 1. */
const shareOf = ({ weight }: SideCoverage, values: Float32Array, degree: (at: number) => number): number =>
  values.reduce((sum, value, at) => sum + value * degree(at), 0) / (weight.over() + 0.5);

/** An unexplained word says less in a free translation than in a close one. */
export function sentenceFeatures({ pair, mt, match }: SourcedAlignment): Features {
  const [{ coverage }, { coverage: mtCoverage, links: mtLinks }] = [match.aligned, mt.aligned];
  const uncovered = (side: SideCoverage, similarity: (at: number) => number): number =>
    shareOf(side, side.uncovered.values, (at) => 1 - Math.min(1, similarity(at) / FIRM));
  const shared = ({ similarity }: Hypothesis, side: SideCoverage): number =>
    shareOf(side, side.weight.values, (at) => similarity[at]);
  return {
    uncoveredShare: uncovered(coverage.source, (at) => mt.similarity[mtLinks.targetOf[at]] ?? 0),
    unfoundedShare: uncovered(coverage.target, (at) => match.similarity[at]),
    mtUncovered: mtCoverage.source.uncoveredShare(),
    matchEchoed: shared(match, coverage.target),
    mtEchoed: shared(mt, mtCoverage.target),
    size: coverage.source.weight.over(),
    lengthToSource: coverage.lengthRatio(),
    lengthToMt: coverage.lengthRatio() - mtCoverage.lengthRatio(),
    unspacedSource: +!pair.source.spaced,
    unspacedTarget: +!pair.target.spaced,
  };
}

export function wordCandidates(alignment: SourcedAlignment): Record<ErrorType, WordCandidate[]> {
  const sentence = sentenceFeatures(alignment);
  return byErrorType((type) =>
    CANDIDATES[type](alignment).map(({ at, features }) => ({ at, features: [features, sentence] })),
  );
}

export function errorProbabilities(
  classifiers: WordClassifiers,
  alignment: SourcedAlignment,
): Record<ErrorType, number[]> {
  const candidates = wordCandidates(alignment);
  return byErrorType((type) => candidates[type].map(({ features }) => probability(classifiers[type], features)));
}
