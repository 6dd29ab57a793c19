import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { sigmoid } from '../../ml/boosted-trees.js';
import type { Learned } from '../classifiers.js';
import type { Issue } from './issue.js';

/** Keeps the odds of a sure word, and the log of no odds at all, finite. */
const MARGIN = 0.005;

/** The log of the content words' summed odds of being lost. */
export function lossOdds({ source }: AlignedSegment, scores: Float32Array): number {
  return Math.log(
    scores.reduce((sum, score, i) => (source.tokens[i].content ? sum + score / (1 + MARGIN - score) : sum), MARGIN),
  );
}

/** Word scores know nothing of these, or are scaled for single words, which understates a well-supported omission. */
const isBeyondWords = ({ kind, severity, ruleEdit, target }: Issue): boolean =>
  kind === 'markup' ||
  kind === 'untranslated' ||
  kind === 'negation' ||
  (kind === 'omission' && (severity !== 'minor' || ruleEdit !== undefined || target !== undefined));

/** The chance that a translation lacks something of its source. */
export function riskOf(
  aligned: AlignedSegment,
  scores: Float32Array,
  issues: readonly Issue[],
  { risk }: Pick<Learned, 'risk'>,
): number {
  const learned = checksWords(aligned.pair) ? sigmoid(risk.slope * lossOdds(aligned, scores) + risk.shift) : 0;
  const checked = issues.filter((issue) =>
    checksWords(aligned.pair) ? isBeyondWords(issue) : issue.kind !== 'addition',
  );
  return checked.reduce((highest, { confidence }) => Math.max(highest, confidence), learned);
}
