import { expect, it } from 'vitest';
import { slotAccuracy, trySlot } from '../../../../shared/tools/evaluate/slot-accuracy.js';
import { placementOf } from '../../steps/insert/placements.js';

const placement = placementOf('we sell [fresh] bread', 'we sell bread in town each day');

it.each([
  ['from the nearest tied slot', [5], [0, 6], { error: 1, placed: true, tied: true }],
  ['beside the left neighbour if it is discarded', [], [6], { error: 4, placed: false, tied: false }],
])('measures a correction %s', (_, slots, gold, trial) => {
  expect(trySlot(() => slots.map((slot) => ({ slot, probability: 1 })), { placement, gold })).toEqual(trial);
});

it('sums trials up as the paper does', () => {
  const trials = [0, 1, 3, 4].map((error) => ({ error, placed: error < 4, tied: false }));
  const expected = { corrections: 4, placed: 0.75, exact: 0.25, within1: 0.5, within3: 0.75, meanError: 2 };
  expect(slotAccuracy(trials)).toEqual(expected);
  expect(slotAccuracy([])).toBeUndefined();
});
