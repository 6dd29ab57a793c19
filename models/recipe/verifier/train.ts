// Trains the classifiers that judge the matches which no hard check refuses.

import { openModel } from '../../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { trainClassifier } from '../../../shared/ml/train-trees.js';
import { encoderOf } from '../../../shared/pipeline/choose-encoder.js';
import type { EditorOptions } from '../../../shared/pipeline/editor.js';
import { byFault, doubtsOf, type WordClassifiers } from '../../../shared/replace/verifier/doubts.js';
import { MONOTONE } from '../../../shared/replace/verifier/features.js';
import { VERIFIER, verifierKey } from '../../../shared/replace/verifier/verifier.js';
import { FOREIGN } from '../corpora.js';
import { type Lesson, samplesOf } from './lessons.js';
import { setTrials, shortTrials, type Trial } from './trials.js';

/** Rows from each fit half. */
const SETS = {
  'wmt14-fr-en': 600,
  'potet-fr-en': 250,
  'wmt14-de-en': 500,
  'flores-ar-en': 500,
  'iwslt17-ar-en': 100,
  'wmt17-zh-en': 900,
  'wmt22-zh-en': 200,
  'wmt18-en-zh': 700,
};
const SHORT_ROWS = 120;

const trainWords = (lessons: readonly Lesson[]): WordClassifiers =>
  byFault((fault) =>
    trainClassifier(
      lessons.flatMap(({ words }) => words[fault]),
      { trees: 150, depth: 5 },
    ),
  );

export async function buildVerifier(withEncoder: EditorOptions['encoder']): Promise<PackedPart[]> {
  const [model, encoder] = await Promise.all([openModel(), encoderOf(withEncoder)]);
  const lessons: Lesson[] = [];
  const study = async (trials: Iterable<Trial>): Promise<void> => {
    for (const trial of trials) lessons.push(...(await samplesOf(trial)));
  };
  for (const [name, rows] of Object.entries(SETS)) await study(await setTrials(model, name, 'fit', rows, encoder));
  for (const code of FOREIGN) await study(await shortTrials(model, code, SHORT_ROWS, encoder));

  // The last classifier must see the doubts that unseen text raises, so each fold's come from the other's words.
  const unseen = [0, 1].map((fold) => trainWords(lessons.filter((lesson) => lesson.fold !== fold)));
  const examples = lessons.flatMap(({ fold, whole }) =>
    whole ? { ...whole, features: [whole.overall, doubtsOf(unseen[fold], whole.suspects)] as const } : [],
  );
  const doubts = examples[0].features[1].flatMap(Object.keys).map((name) => [name, -1]);
  const monotone = { ...MONOTONE, ...Object.fromEntries(doubts) };
  const whole = trainClassifier(examples, { trees: 250, depth: 4, learningRate: 0.05, monotone });
  return [packPart(VERIFIER, verifierKey({ encoder }), { words: trainWords(lessons), whole })];
}
