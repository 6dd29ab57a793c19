// The paper's inserter for each pair that has real machine output to fit on, and one from them all for the others.

import { loadPair } from '../../shared/alignment/pair.js';
import { openModel } from '../../shared/base/models/model.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { ANY_PAIR } from '../../shared/steps/classifiers.js';
import { BAYES_PART } from '../../shared/steps/insert/bayes.js';
import type { SlotExample } from '../../shared/steps/insert/place.js';
import { trainBayesInserter } from '../../shared/tools/train/slots/bayes-train.js';
import { slotExamples } from '../../shared/tools/train/slots/examples.js';
import { readSet, sampleRows } from './sets.js';

const SETS = [
  ['flores-ar-en', 'iwslt17-ar-en'],
  ['wmt17-zh-en'],
  ['potet-fr-en', 'wmt14-fr-en'],
  ['wmt14-de-en'],
  ['wmt18-en-zh'],
];

/** About as many gold slots as the ranker learns from. The paper trained on 4,115 Arabic and 6,318 Chinese sentences. */
const ROWS_A_PAIR = 3000;
/** From each pair, for the inserter that serves any. */
const POOLED_EXAMPLES = 600;

export async function buildBayesInserters(): Promise<PackedPart[]> {
  const model = await openModel();
  const parts: PackedPart[] = [];
  const pooled: SlotExample[] = [];
  for (const names of SETS) {
    const rows = sampleRows((await Promise.all(names.map((name) => readSet(name, 'fit')))).flat(), ROWS_A_PAIR);
    const pair = await loadPair(model, rows[0].sourceLang, rows[0].targetLang);
    const examples = slotExamples(pair, rows);
    parts.push(packPart(BAYES_PART, pair.key, trainBayesInserter(examples)));
    pooled.push(...examples.slice(0, POOLED_EXAMPLES));
  }
  return [...parts, packPart(BAYES_PART, ANY_PAIR, trainBayesInserter(pooled))];
}
