// A classifier is too sure of the samples that it was trained on. So calibration, thresholds and the classifiers
// after it all go by what a fold model says that was trained on the other half.

import { GAP_MONOTONE } from '../../alignment/gaps/features.js';
import { hashText } from '../../base/text/hash.js';
import { type Classifier, logOdds } from '../../ml/boosted-trees.js';
import { calibration } from '../../ml/calibrate.js';
import { type Example, type TreeOptions, trainClassifier } from '../../ml/train-trees.js';
import type { Trees } from '../../steps/classifiers.js';
import { WORD_MONOTONE } from '../../steps/detect/word-features.js';
import { SLOT_MONOTONE } from '../../steps/insert/ranker.js';
import { CHOICE_MONOTONE } from '../../steps/propose/candidates.js';
import { GATE_MONOTONE } from '../../steps/verify/edit-candidate.js';
import { VERIFIED_MONOTONE } from '../../steps/verify/encoder-features.js';
import type { TrainingSample } from './sample.js';

const SHAPES: Record<keyof Trees, TreeOptions> = {
  word: { trees: 120, depth: 5, learningRate: 0.13, minimumLeaf: 12, monotone: WORD_MONOTONE },
  slot: { trees: 120, depth: 6, learningRate: 0.15, minimumLeaf: 5, monotone: SLOT_MONOTONE },
  choice: { trees: 120, depth: 5, learningRate: 0.1, minimumLeaf: 10, monotone: CHOICE_MONOTONE },
  gate: {
    trees: 200,
    depth: 5,
    learningRate: 0.05,
    minimumLeaf: 8,
    monotone: { ...CHOICE_MONOTONE, ...GATE_MONOTONE, ...VERIFIED_MONOTONE },
  },
};

/** Adapting only corrects what is there, and has far less to go by. */
const ADAPTED = { trees: 40, depth: 3, learningRate: 0.06, minimumLeaf: 3 };
/** Fewer examples than this leave a classifier as it was. */
const LEAST_EXAMPLES = 10;

/** How much a sample counts for each classifier. Perturbations are plentiful, but real engines' issues are what matter. */
const WEIGHTS: Record<keyof Trees, Record<TrainingSample['origin'], number>> = {
  word: { machine: 1, human: 1, perturbed: 0.5 },
  slot: { machine: 1, human: 1, perturbed: 1 },
  choice: { machine: 1, human: 1, perturbed: 0.4 },
  gate: { machine: 1, human: 2, perturbed: 0.15 },
};

function trainTrees(name: keyof Trees, examples: readonly Example[], base?: Trees): Classifier {
  const shape = { ...SHAPES[name], monotone: { ...GAP_MONOTONE, ...SHAPES[name].monotone } };
  if (!base) return trainClassifier(examples, shape);
  return examples.length < LEAST_EXAMPLES
    ? base[name]
    : trainClassifier(examples, { ...shape, ...ADAPTED, base: base[name] });
}

export interface CrossFitted {
  classifier: Classifier;
  /** The fold model that did not see this sample. */
  blindTo(sample: TrainingSample): Classifier;
}

export interface CrossFitOptions {
  base?: Trees;
  /** Whether an example's label shows how things are in real use, so that it may calibrate. */
  isTelling(sample: TrainingSample, example: Example): boolean;
}

const halfOf = ({ aligned }: TrainingSample): number => (hashText(aligned.source.text) >>> 7) & 1;

/** `examples` holds each sample's own. */
export function crossFit(
  name: keyof Trees,
  samples: readonly TrainingSample[],
  examples: readonly Example[][],
  { base, isTelling }: CrossFitOptions,
): CrossFitted {
  const weighed = examples.map((own, k) =>
    own.map(({ features, label, weight = 1 }) => ({
      features,
      label,
      weight: weight * WEIGHTS[name][samples[k].origin],
    })),
  );
  const folds = [0, 1].map((half) =>
    trainTrees(name, weighed.filter((_, k) => halfOf(samples[k]) !== half).flat(), base),
  );
  const calibrated = calibration(
    samples.flatMap((sample, k) =>
      examples[k]
        .filter((example) => isTelling(sample, example))
        .map(({ features, label, weight }) => ({ score: logOdds(folds[halfOf(sample)], features), label, weight })),
    ),
  );
  const blind = folds.map(calibrated);
  return { classifier: calibrated(trainTrees(name, weighed.flat(), base)), blindTo: (sample) => blind[halfOf(sample)] };
}
