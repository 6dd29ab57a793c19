// Sets each preset's thresholds by what they do to correct human translations, or for a precision that a user names.

import type { Pair } from '../../alignment/pair.js';
import type { Settings } from '../../base/contract.js';
import type { PresetThresholds } from '../../steps/classifiers.js';
import type { TrainingSample } from './sample.js';

interface Outcome {
  confidence: number;
  label: number;
  /** Whether a reader gave the label. */
  judged?: boolean;
  /** False for an edit that the safe preset would not leave to the gate. */
  isSafe?: boolean;
}

/** What classifiers that did not see a sample make of it. */
export interface Tuning {
  sample: TrainingSample;
  scores: Float32Array;
  edits: Outcome[];
}

interface Tolerance {
  /** The most that may be flagged, and edited, of human translations. */
  flagged: number;
  edited: number;
  /** The least that is acted on. */
  confidence: number;
}

const TOLERANCES: Record<Settings['preset'], Tolerance> = {
  safe: { flagged: 0.035, edited: 0.003, confidence: 0.6 },
  adequacy: { flagged: 0.15, edited: 0.3, confidence: 0.12 },
};

/**
 * The encoder finds more with fewer false alarms, what translators really dropped included. Its weakest findings are
 * still worth a search engine's while.
 */
const WITH_ENCODER: typeof TOLERANCES = {
  safe: { ...TOLERANCES.safe, edited: 0.005 },
  adequacy: { ...TOLERANCES.adequacy, flagged: 0.22 },
};

/** A lexicon beside the encoder gives the other checks more to flag, so the word scores may flag less. */
const WITH_BOTH: typeof TOLERANCES = { ...WITH_ENCODER, safe: { ...WITH_ENCODER.safe, flagged: 0.022 } };

function tolerancesOf({ encoder, lexicon }: Pair): typeof TOLERANCES {
  if (!encoder) return TOLERANCES;
  return lexicon ? WITH_BOTH : WITH_ENCODER;
}

/** Where translators really do leave more out, as many more of their segments may be flagged. */
const freedomOf = ({ source }: Pair): number => source.profile.omitsMore ?? 1;

/** Fewer human translations than this cannot show how often correct text is flagged. */
export const LEAST_HUMAN = 100;
/** Nor can fewer findings or edits than this show a precision. */
const LEAST_OUTCOMES = 10;
/** Above every probability. */
export const NEVER = 2;

/** The value that all but `share` of the values stay under. */
const ceiling = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => b - a)[Math.floor(share * values.length)];

const peakOf = ({ aligned }: TrainingSample, scores: Float32Array): number =>
  scores.reduce((peak, score, i) => (aligned.source.tokens[i].content ? Math.max(peak, score) : peak), 0);

/** Each pair's threshold for reporting under the `safe` preset. */
export function reportThreshold(
  samples: readonly TrainingSample[],
  scores: readonly Float32Array[],
  base?: PresetThresholds,
): (pair: Pair) => number {
  const peaks = new Map<Pair, number[]>(samples.map(({ aligned }) => [aligned.pair, []]));
  samples.forEach((sample, k) => {
    if (sample.origin === 'human') peaks.get(sample.aligned.pair)?.push(peakOf(sample, scores[k]));
  });
  const thresholds = new Map(
    Array.from(peaks, ([pair, values]) => [pair, ceiling(values, tolerancesOf(pair).safe.flagged * freedomOf(pair))]),
  );
  return (pair) => thresholds.get(pair) ?? base?.safe.report ?? NEVER;
}

/** Undefined without human translations to go by. */
export function thresholdsFor(tuning: readonly Tuning[]): PresetThresholds | undefined {
  const human = tuning.filter(({ sample }) => sample.origin === 'human');
  if (human.length === 0) return undefined;
  const peaks = human.map(({ sample, scores }) => peakOf(sample, scores));
  const boldest = (counts: (edit: Outcome) => boolean | undefined): number[] =>
    human.map(({ edits }) => Math.max(0, ...edits.filter(counts).map(({ confidence }) => confidence)));
  const freedom = Math.min(...new Set(human.map(({ sample }) => freedomOf(sample.aligned.pair))));
  const of = ({ flagged, edited, confidence }: Tolerance, confidences: number[]) => ({
    report: ceiling(peaks, flagged * freedom),
    edit: Math.max(confidence, ceiling(confidences, edited)),
  });
  const { safe, adequacy } = tolerancesOf(human[0].sample.aligned.pair);
  return {
    safe: of(
      safe,
      boldest(({ isSafe }) => isSafe),
    ),
    adequacy: of(
      adequacy,
      boldest(() => true),
    ),
  };
}

/** The lowest confidence at and above which outcomes are right as often as asked. */
function lowestWith(outcomes: readonly Outcome[], precision: number): number {
  let [right, lowest] = [0, NEVER];
  outcomes
    .toSorted((a, b) => b.confidence - a.confidence)
    .forEach(({ confidence, label }, k) => {
      right += label;
      if (k + 1 >= LEAST_OUTCOMES && right >= precision * (k + 1)) lowest = confidence;
    });
  return lowest;
}

/** Thresholds for the engine's own output. Where no threshold reaches the precision, it is `NEVER`. */
export function thresholdsAt(tuning: readonly Tuning[], precision: number): PresetThresholds['safe'] {
  const machine = tuning.filter(({ sample }) => sample.origin === 'machine');
  const findings = machine.flatMap(({ sample, scores }) =>
    sample.lacks === undefined ? [] : { confidence: peakOf(sample, scores), label: sample.lacks },
  );
  return {
    report: lowestWith(findings, precision),
    edit: lowestWith(
      machine.flatMap(({ edits }) => edits.filter(({ isSafe }) => isSafe)),
      precision,
    ),
  };
}
