// The sentence classifiers see only numbers, so they may train on the evaluation sets' development splits.
import { openModel } from '../../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { trainClassifier } from '../../../shared/ml/train-trees.js';
import { encoderOf } from '../../../shared/pipeline/choose-encoder.js';
import {
  SENTENCE_CLASSIFIERS,
  type SentenceClassifiers,
  type Stages,
  sentenceClassifiersKey,
} from '../../../shared/steps/detect/sentences/classifiers.js';
import { MISSING_MONOTONE } from '../../../shared/steps/detect/sentences/missing.js';
import { UNRELATED_MONOTONE } from '../../../shared/steps/detect/sentences/unrelated.js';
import { inBatches } from '../../../shared/tools/adapt/in-batches.js';
import { type LabelledSample, labelSample } from './examples.js';
import { readSentenceSamples, type SentenceSample } from './samples.js';

const MONOTONE = { unrelated: UNRELATED_MONOTONE, missing: MISSING_MONOTONE };
const TREES = { trees: 200, depth: 3, learningRate: 0.15, minimumLeaf: 2 };
/** There are fewer samples with the encoder, so each must count for more against the trees' regularisation. */
const ENCODED_WEIGHT = 4;
/** Errors are rarer than among the samples, and so are translations that lack their final stop. */
const WEIGHTS: Partial<Record<SentenceSample['version'], number>> = {
  shifted: 0.25,
  dropped: 0.5,
  shortened: 0.5,
  cut: 0.5,
  unstopped: 0.5,
  machine: 2,
};

function trainStages(
  samples: readonly LabelledSample[],
  name: keyof SentenceClassifiers,
  withEncoder: boolean,
): Stages {
  const train = (withVectors: boolean) =>
    trainClassifier(
      samples.flatMap((sample) =>
        sample[name].flatMap(({ features, vectorFeatures, label }) =>
          label === undefined
            ? []
            : {
                features: withVectors ? [features, vectorFeatures] : features,
                label,
                weight: (WEIGHTS[sample.version] ?? 1) * (withEncoder ? ENCODED_WEIGHT : 1),
              },
        ),
      ),
      { ...TREES, monotone: MONOTONE[name] },
    );
  return withEncoder ? { first: train(false), second: train(true) } : { first: train(false) };
}

export async function buildSentenceClassifiers(withEncoder: boolean): Promise<PackedPart[]> {
  const [model, encoder] = [await openModel(), await encoderOf(withEncoder)];
  const samples = await inBatches(await readSentenceSamples(model, withEncoder), (sample) =>
    labelSample(model, encoder, sample),
  );
  const classifiers = {
    unrelated: trainStages(samples, 'unrelated', withEncoder),
    missing: trainStages(samples, 'missing', withEncoder),
  };
  return [packPart(SENTENCE_CLASSIFIERS, sentenceClassifiersKey({ encoder }), classifiers)];
}
