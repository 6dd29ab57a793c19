import { expect, it } from 'vitest';
import { unpack } from '../../../../shared/base/models/container.js';
import { packPart } from '../../../../shared/base/models/save.js';
import { BAYES_PART, type BayesInserterData, bayesInserter } from '../../../../shared/steps/insert/bayes.js';
import type { SlotExample } from '../../../../shared/steps/insert/place.js';
import { trainBayesInserter } from '../../../../shared/tools/train/slots/bayes-train.js';
import { placementOf } from './placements.js';

const WORDS = 'ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt owl pig'.split(' ');

/** A language whose dropped words belong `shift` places before the slot that their neighbours suggest. */
function example(seed: number, shift: number): SlotExample {
  const words = WORDS.slice(seed % 5, 12 + (seed % 4));
  const slot = 4 + (seed % 3);
  const tag = seed % 2 === 0 ? 'NOUN' : 'ADJ';
  const source = `${words.toSpliced(slot, 0, '[yak]').join(' ')} ${seed}`;
  return { placement: placementOf(source, words.join(' '), { tag }), gold: [slot - shift] };
}

const examples = (shift: number): SlotExample[] => Array.from({ length: 120 }, (_, seed) => example(seed, shift));

it.each([
  [0, 1],
  [2, 2],
  [4, 5],
])('learns that words belong %i places early, and takes a distortion limit of %i', (shift, limit) => {
  const data = trainBayesInserter(examples(shift));
  expect(data.distortionLimit).toBe(limit);
  const { placement, gold } = example(1001, shift);
  expect(bayesInserter(data)(placement)[0].slot).toBe(gold[0]);
});

it('ranks alike after it is stored, with probabilities that sum to one', () => {
  const data = trainBayesInserter(examples(2));
  const stored = unpack<BayesInserterData>(BAYES_PART.kind, packPart(BAYES_PART, 'ar-en', data).bytes, 'part');
  const { placement } = example(7, 2);
  const ranked = BAYES_PART.load(stored)(placement);
  expect(ranked).toEqual(bayesInserter(data)(placement));
  expect(ranked.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
});

it('has a slot for an empty translation', () => {
  const insert = bayesInserter(trainBayesInserter(examples(0)));
  expect(insert(placementOf('[yak]', ''))).toEqual([{ slot: 0, probability: 1 }]);
});
