import { expect, test } from 'vitest';
import { alignLexically } from '../../../../shared/alignment/aligned-segment.js';
import { loadPair } from '../../../../shared/alignment/pair.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { isDimension } from '../../../../shared/steps/verify/refusals.js';

test.each([
  ['de', 'en', 'Das Wasser ist 28 Grad warm.', 'The water is 82 degrees.', 'warm', true],
  ['de', 'en', 'Der Koffer ist 20 kg schwer.', 'The suitcase is 20 kg.', 'schwer', true],
  ['de', 'en', 'Die Mauer ist drei Meter hoch.', 'The wall is 10 feet.', 'hoch', true],
  ['en', 'fr', 'She is thirty years old.', 'Elle a trente ans.', 'old', true],
  ['fr', 'en', 'Il a acheté trois voitures rouges.', 'He bought three cars.', 'rouges', false],
  ['de', 'en', 'Er kauft 2 kg Äpfel.', 'He buys 2 kg.', 'Äpfel', false],
])('%s to %s: whether the last word of "%s" may be implied by a unit', async (from, to, text, mt, word, expected) => {
  const pair = await loadPair(await openModel(), from, to);
  const aligned = alignLexically(pair, pair.source.analyse(text), pair.target.analyse(mt));
  const at = aligned.source.tokens.findIndex((token) => token.text === word);
  expect(isDimension(aligned, { kind: 'omission', range: { from: at, to: at + 1 } })).toBe(expected);
});
