import { expect, test } from 'vitest';
import { Fertility } from '../../../../../shared/tools/train/aligner/fertility.js';

const [SINGLE, COMPOUND] = [0, 1];
const fertility = new Fertility(Float64Array.of(50, 50));
for (let sentence = 0; sentence < 50; sentence++)
  fertility.count(Float64Array.of(1, 0, 0, 1, 0, 1), 3, Int32Array.of(SINGLE, COMPOUND));
fertility.update();

/** What a doubtful link to `given` is multiplied by, when another word has that posterior for it. */
function weight(given: number, rival: number): number {
  const cells = Float64Array.of(0.5, rival);
  fertility.weigh(cells, Float64Array.of(1, 1), 2, Int32Array.of(given));
  return cells[0];
}

test('favours a link to a word that has none', () => expect(weight(SINGLE, 0)).toBeGreaterThan(5));

test('favours a second link only to a word that usually has two', () => {
  expect(weight(SINGLE, 1)).toBeLessThan(0.2);
  expect(weight(COMPOUND, 1)).toBeGreaterThan(5);
});
