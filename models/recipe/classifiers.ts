// The detector, ranker and gate. They see only numbers, so they may train on the evaluation sets' development splits.

import type { Encoder } from '../../shared/alignment/encoder/embedding.js';
import { openModel } from '../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { encoderOf } from '../../shared/pipeline/choose-encoder.js';
import { ANY_PAIR, CLASSIFIERS, classifiersKey, UNMODELLED } from '../../shared/steps/classifiers.js';
import { type Fitted, fitClassifiers } from '../../shared/tools/adapt/fit.js';
import { type Tuning, thresholdsFor } from '../../shared/tools/adapt/thresholds.js';
import { readSamples } from './samples.js';

function classifiersPart({ trees, tuning }: Fitted, encoder?: Encoder): PackedPart {
  const keyOf = ({ sample: { aligned } }: Tuning): string => (aligned.pair.lexicon ? aligned.pair.key : UNMODELLED);
  const byPair = [...new Set(tuning.map(keyOf))].map((key) => [
    key,
    thresholdsFor(tuning.filter((own) => keyOf(own) === key)),
  ]);
  const thresholds = Object.fromEntries([[ANY_PAIR, thresholdsFor(tuning)], ...byPair]);
  return packPart(CLASSIFIERS, classifiersKey(ANY_PAIR, { encoder }), { ...trees, thresholds });
}

export async function buildClassifiers(withEncoder: boolean): Promise<PackedPart[]> {
  const encoder = await encoderOf(withEncoder);
  const samples = await readSamples(await openModel(), encoder);
  return [classifiersPart(await fitClassifiers(samples), encoder)];
}
