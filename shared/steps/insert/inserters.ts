import type { Pair } from '../../alignment/pair.js';
import type { Settings } from '../../base/contract.js';
import { ModelError } from '../../base/errors.js';
import { ANY_PAIR, loadClassifiers } from '../classifiers.js';
import { BAYES_PART } from './bayes.js';
import type { Inserter } from './place.js';
import { rankerInserter } from './ranker.js';
import { ruleInserter } from './rule.js';

const INSERTERS: Record<Settings['inserter'], (pair: Pair) => Promise<Inserter | undefined>> = {
  ranker: async (pair) => rankerInserter((await loadClassifiers(pair)).slot, pair.languageModel),
  bayes: async ({ model, key }) => (await model.load(BAYES_PART, key)) ?? model.load(BAYES_PART, ANY_PAIR),
  rule: async () => ruleInserter,
};

export async function loadInserter(pair: Pair, name: Settings['inserter']): Promise<Inserter> {
  const inserter = await INSERTERS[name](pair);
  if (!inserter) throw new ModelError(`The model has no ${name} inserter, so it is damaged.`);
  return inserter;
}
