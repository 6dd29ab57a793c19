import { sigmoid } from '../../ml/boosted-trees.js';
import type { Learned } from '../classifiers.js';
import { checksWords } from '../../alignment/pair.js';
import type { Reading } from '../../alignment/aligned-segment.js';
import type { Fault } from './issue.js';

/** Keeps the odds of a sure word, and the log of no odds at all, finite. */
const MARGIN = 0.005;

/** The log of the content words' summed odds of being lost. */
export function lossOdds({ source }: Reading, scores: Float32Array): number {
  return Math.log(
    scores.reduce((sum, score, i) => (source.tokens[i].content ? sum + score / (1 + MARGIN - score) : sum), MARGIN),
  );
}

/** Word scores know of lost words and numbers. They know nothing of these. */
const isBeyondWords = ({ kind, remedy, target }: Fault): boolean =>
  kind === 'markup' || kind === 'negation' || (kind === 'omission' && (remedy !== undefined || target !== undefined));

/** The chance that a translation lacks something of its source. */
export function riskOf(
  reading: Reading,
  scores: Float32Array,
  faults: readonly Fault[],
  { risk }: Pick<Learned, 'risk'>,
): number {
  const learned = checksWords(reading.pair) ? sigmoid(risk.slope * lossOdds(reading, scores) + risk.shift) : 0;
  const checked = faults.filter((fault) =>
    checksWords(reading.pair) ? isBeyondWords(fault) : fault.kind !== 'addition',
  );
  return checked.reduce((highest, { confidence }) => Math.max(highest, confidence), learned);
}
