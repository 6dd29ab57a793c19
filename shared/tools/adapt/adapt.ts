// Fits detection, gate and insertion to one engine, starting from the classifiers that the model has.

import { checksWords, type Pair } from '../../alignment/pair.js';
import { InputError } from '../../base/errors.js';
import { type PackedPart, packPart } from '../../base/models/save.js';
import { CLASSIFIERS, classifiersKey, loadClassifiers, type PresetThresholds } from '../../steps/classifiers.js';
import { BAYES_PART } from '../../steps/insert/bayes.js';
import { trainBayesInserter } from '../train/slots/bayes-train.js';
import { type FitOptions, fitClassifiers } from './fit.js';
import { samplesOf, type TrainingRow } from './samples.js';
import { LEAST_HUMAN, NEVER, thresholdsAt, thresholdsFor } from './thresholds.js';

const LEAST_DECISIONS = 20;
/** With fewer gold slots, the paper's inserter does better as it is. */
const LEAST_GOLD_SLOTS = 500;
const PERTURBED_COPIES = 2;

export interface AdaptOptions extends Pick<FitOptions, 'onStep'> {
  /** The share of the `safe` preset's findings and edits that should be right, from 0 to 1. */
  precision?: number;
}

export interface Adapted {
  parts: PackedPart[];
  thresholds: PresetThresholds;
  /** What could not be done as asked. */
  notices: string[];
}

export async function adaptPair(
  pair: Pair,
  rows: readonly TrainingRow[],
  { precision, onStep }: AdaptOptions = {},
): Promise<Adapted> {
  if (!checksWords(pair))
    throw new InputError(`There is no model for ${pair.key} to adapt. Make one with lacuna train.`);
  const translated = new Set(rows.filter(({ references }) => references?.length).map(({ source }) => source)).size;
  const decisions = rows.reduce((sum, { judgements }) => sum + (judgements?.length ?? 0), 0);
  const hasEnough = translated >= LEAST_HUMAN;
  if (!hasEnough && decisions < LEAST_DECISIONS) {
    throw new InputError(
      `Adapting ${pair.key} takes at least ${LEAST_HUMAN} human translations or ${LEAST_DECISIONS} review decisions, and there are ${translated} and ${decisions}.`,
    );
  }
  const base = await loadClassifiers(pair);
  // Without enough human translations to set new thresholds by, the detector must stay as it is.
  const samples = (await samplesOf(pair, rows, { perturbed: PERTURBED_COPIES, inferOmissions: hasEnough })).filter(
    ({ origin }) => hasEnough || origin === 'machine',
  );
  const { trees, tuning, goldSlots } = await fitClassifiers(samples, { base, onStep });

  const thresholds = structuredClone(thresholdsFor(tuning) ?? base.thresholds);
  const notices: string[] = [];
  if (precision !== undefined) {
    const { report, edit } = thresholdsAt(tuning, precision);
    const missed = (what: string, outcome: string): number =>
      notices.push(`No threshold makes ${precision} of the ${what} for ${pair.key} right on this data, so ${outcome}.`);
    thresholds.safe = { report: report === NEVER ? thresholds.safe.report : report, edit };
    if (report === NEVER) missed('findings', 'the usual one is kept');
    if (edit === NEVER) missed('edits', 'lost words will be reported and not put back');
  }
  const parts = [
    packPart(CLASSIFIERS, classifiersKey(pair.key, pair), { ...trees, thresholds: { [pair.key]: thresholds } }),
  ];
  if (goldSlots.length >= LEAST_GOLD_SLOTS) parts.push(packPart(BAYES_PART, pair.key, trainBayesInserter(goldSlots)));
  return { parts, thresholds, notices };
}
