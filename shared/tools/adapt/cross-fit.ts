// A classifier is too sure of the lessons that it was trained on. So calibration, thresholds and the classifiers
// after it all go by what a twin says that was trained on the other half.
import { CHOICE_MONOTONE } from '../../steps/propose/candidates.js';
import { WORD_MONOTONE } from '../../steps/detect/word-features.js';
import { HOLE_MONOTONE } from '../../alignment/gaps/features.js';
import { SLOT_MONOTONE } from '../../steps/insert/ranker.js';
import { type Classifier, logOdds } from '../../ml/boosted-trees.js';
import { calibration } from '../../ml/calibrate.js';
import type { Trees } from '../../steps/classifiers.js';
import { type Example, type TreeOptions, trainClassifier } from '../../ml/train-trees.js';
import { hashText } from '../../base/text/hash.js';
import { GATE_MONOTONE } from '../../steps/verify/edit-candidate.js';
import { VERIFIED_MONOTONE } from '../../steps/verify/encoder-features.js';
import type { Lesson } from './sample.js';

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

/** How much a lesson counts for each classifier. Damage is plentiful, but real engines' faults are what matter. */
const WEIGHTS: Record<keyof Trees, Record<Lesson['origin'], number>> = {
  word: { machine: 1, human: 1, damaged: 0.5 },
  slot: { machine: 1, human: 1, damaged: 1 },
  choice: { machine: 1, human: 1, damaged: 0.4 },
  gate: { machine: 1, human: 1, damaged: 0.3 },
};

function trainTrees(name: keyof Trees, examples: readonly Example[], base?: Trees): Classifier {
  const shape = { ...SHAPES[name], monotone: { ...HOLE_MONOTONE, ...SHAPES[name].monotone } };
  if (!base) return trainClassifier(examples, shape);
  return examples.length < LEAST_EXAMPLES
    ? base[name]
    : trainClassifier(examples, { ...shape, ...ADAPTED, base: base[name] });
}

export interface CrossFitted {
  classifier: Classifier;
  /** The twin that did not see this lesson. */
  blindTo(lesson: Lesson): Classifier;
}

export interface CrossFitOptions {
  base?: Trees;
  /** Whether an example's label shows how things are in real use, so that it may calibrate. */
  isTelling(lesson: Lesson, example: Example): boolean;
}

const halfOf = ({ reading }: Lesson): number => (hashText(reading.source.text) >>> 7) & 1;

/** `examples` holds each lesson's own. */
export function crossFit(
  name: keyof Trees,
  lessons: readonly Lesson[],
  examples: readonly Example[][],
  { base, isTelling }: CrossFitOptions,
): CrossFitted {
  const weighed = examples.map((own, k) =>
    own.map(({ features, label, weight = 1 }) => ({
      features,
      label,
      weight: weight * WEIGHTS[name][lessons[k].origin],
    })),
  );
  const twins = [0, 1].map((half) =>
    trainTrees(name, weighed.filter((_, k) => halfOf(lessons[k]) !== half).flat(), base),
  );
  const calibrated = calibration(
    lessons.flatMap((lesson, k) =>
      examples[k]
        .filter((example) => isTelling(lesson, example))
        .map(({ features, label, weight }) => ({ score: logOdds(twins[halfOf(lesson)], features), label, weight })),
    ),
  );
  const blind = twins.map(calibrated);
  return { classifier: calibrated(trainTrees(name, weighed.flat(), base)), blindTo: (lesson) => blind[halfOf(lesson)] };
}
