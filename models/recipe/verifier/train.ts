// Trains the classifiers that judge each content word of a match.

import { openModel } from '../../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../../shared/base/models/save.js';
import { trainClassifier } from '../../../shared/ml/train-trees.js';
import { encoderOf } from '../../../shared/pipeline/choose-encoder.js';
import type { EditorOptions } from '../../../shared/pipeline/editor.js';
import { VERIFIER, verifierKey } from '../../../shared/replace/verifier/verifier.js';
import { byErrorType } from '../../../shared/replace/verifier/word-errors.js';
import { FOREIGN } from '../corpora.js';
import { type CandidateSet, setCandidates, shortCandidates } from './candidates.js';
import { samplesOf, type VerifierSample } from './samples.js';

/** Rows from each development split. */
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

export async function buildVerifier(withEncoder: EditorOptions['encoder']): Promise<PackedPart[]> {
  const [model, encoder] = await Promise.all([openModel(), encoderOf(withEncoder)]);
  const samples: VerifierSample[] = [];
  const study = async (sets: Iterable<CandidateSet>): Promise<void> => {
    for (const set of sets) samples.push(...(await samplesOf(set)));
  };
  for (const [name, rows] of Object.entries(SETS)) await study(await setCandidates(model, name, 'fit', rows, encoder));
  for (const code of FOREIGN) await study(await shortCandidates(model, code, SHORT_ROWS, encoder));

  const words = byErrorType((type) =>
    trainClassifier(
      samples.flatMap((sample) => sample[type]),
      { trees: 150, depth: 5 },
    ),
  );
  return [packPart(VERIFIER, verifierKey({ encoder }), { words })];
}
