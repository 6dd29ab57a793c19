// The detector, ranker and gate. They see only numbers, so they may train on the evaluation sets' fit halves.

import type { Encoder } from '../../shared/alignment/encoder/embedding.js';
import { loadPair, type Pair } from '../../shared/alignment/pair.js';
import { type Model, openModel } from '../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { hashText } from '../../shared/base/text/hash.js';
import { createLanguage } from '../../shared/language/analysis/create-language.js';
import { generic } from '../../shared/language/languages/generic.js';
import { encoderOf } from '../../shared/pipeline/choose-encoder.js';
import {
  ANY_PAIR,
  CLASSIFIERS,
  classifiersKey,
  type PresetThresholds,
  UNMODELLED,
} from '../../shared/steps/classifiers.js';
import { type Fitted, fitClassifiers } from '../../shared/tools/adapt/fit.js';
import type { TrainingSample } from '../../shared/tools/adapt/sample.js';
import { samplesOf, type TrainingRow } from '../../shared/tools/adapt/samples.js';
import { type Tuning, thresholdsFor } from '../../shared/tools/adapt/thresholds.js';
import { readJudgements } from './judgements.js';
import { readSet, type SetRow, sampleRows, withAlternatives } from './sets.js';

/** How many rows of each set are used besides those with judged edits, and whether its references also teach the opposite direction. */
const SETS: Record<string, { rows: number; reversed?: boolean }> = {
  'wmt17-zh-en': { rows: 3500 },
  'mqm-wmt21-zh-en': { rows: 5000 },
  'mqm-ted21-zh-en': { rows: 2500 },
  'mqm-wmt20-zh-en': { rows: 2500 },
  'biomqm-zh-en': { rows: 2000 },
  'wmt22-zh-en': { rows: 1200 },
  'wmt18-en-zh': { rows: 3000 },
  'biomqm-en-zh': { rows: 500 },
  'flores-ar-en': { rows: 2500, reversed: true },
  'iwslt17-ar-en': { rows: 800 },
  'potet-fr-en': { rows: 1200 },
  'wmt14-fr-en': { rows: 2500, reversed: true },
  'biomqm-fr-en': { rows: 2000 },
  'wmt14-de-en': { rows: 2500, reversed: true },
  'biomqm-de-en': { rows: 2000 },
  'mqm-wmt21-en-de': { rows: 500 },
};

const PERTURBED_COPIES = 2;
/** One row in this many, and each with a judged edit from one, is shown another engine's translation, so that the gate learns to do with and without. */
const WITH_ALTERNATIVE = 5;

/** With the encoder, one source in this many is also read as if its pair had no model. */
const UNMODELLED_ONE_IN = 6;

/** The pair as it would be for languages that Lacuna knows nothing of. */
function stripped({ model, from, to, key, transliterator, encoder, tagGaps }: Pair): Pair {
  const [source, target] = [from, to].map((code) => createLanguage(code, generic(code)));
  return { model, from, to, key, source, target, transliterator, encoder, tagGaps };
}

async function readSamples(model: Model, encoder?: Encoder): Promise<TrainingSample[]> {
  const samples: TrainingSample[][] = [];
  const judgements = await readJudgements();
  // Reading with the encoder is slow, so it gets only a share of the rows that have no marked spans to offer.
  const isAffordable = ({ source, omissions }: SetRow): boolean =>
    !encoder || Boolean(omissions) || hashText(source) % 7 < 3;
  const unmodelled = new Map<Pair, Pair>();
  async function learn(from: string, to: string, rows: TrainingRow[]): Promise<void> {
    const pair = await loadPair(model, from, to, encoder);
    const options = { perturbed: PERTURBED_COPIES, inferOmissions: false };
    samples.push(await samplesOf(pair, rows, options));
    if (!encoder) return;
    const plain = unmodelled.get(pair) ?? stripped(pair);
    unmodelled.set(pair, plain);
    samples.push(
      await samplesOf(
        plain,
        rows.filter(({ source }) => hashText(source) % UNMODELLED_ONE_IN === 0),
        options,
      ),
    );
  }
  for (const [name, { rows: count, reversed }] of Object.entries(SETS)) {
    const rows = sampleRows(withAlternatives(await readSet(name, 'fit'), 1), Number.POSITIVE_INFINITY)
      .filter((row, k) => (k < count && isAffordable(row)) || judgements.has(row.id))
      .map((row, k) => {
        const own = judgements.get(row.id);
        const isShown = own ? own.some(({ origin }) => origin === 'alternative') : k % WITH_ALTERNATIVE === 0;
        return { ...row, judgements: own, alternatives: isShown ? row.alternatives : [] };
      });
    if (rows.length === 0) continue;
    const [{ sourceLang, targetLang }] = rows;
    await learn(sourceLang, targetLang, rows);
    if (reversed)
      await learn(
        targetLang,
        sourceLang,
        rows.map(({ source, references }) => ({ source: references[0], references: [source] })),
      );
  }
  return samples.flat();
}

/** The encoder also finds what these sets' translators really dropped, so an edit this sure is made however many there are. */
const SURE_WITH_ENCODER = 0.7;

function presetsFor(tuning: readonly Tuning[], encoder?: Encoder): PresetThresholds | undefined {
  const presets = thresholdsFor(tuning);
  if (presets && encoder) presets.safe.edit = Math.min(presets.safe.edit, SURE_WITH_ENCODER);
  return presets;
}

function classifiersPart({ trees, tuning }: Fitted, encoder?: Encoder): PackedPart {
  const keyOf = ({ sample: { aligned } }: Tuning): string => (aligned.pair.lexicon ? aligned.pair.key : UNMODELLED);
  const byPair = [...new Set(tuning.map(keyOf))].map((key) => [
    key,
    presetsFor(
      tuning.filter((own) => keyOf(own) === key),
      encoder,
    ),
  ]);
  const thresholds = Object.fromEntries([[ANY_PAIR, presetsFor(tuning, encoder)], ...byPair]);
  return packPart(CLASSIFIERS, classifiersKey(ANY_PAIR, { encoder }), { ...trees, thresholds });
}

export async function buildClassifiers(withEncoder: boolean): Promise<PackedPart[]> {
  const encoder = await encoderOf(withEncoder);
  const samples = await readSamples(await openModel(), encoder);
  return [classifiersPart(await fitClassifiers(samples), encoder)];
}
