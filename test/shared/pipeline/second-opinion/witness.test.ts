import { expect, it } from 'vitest';
import { alignLexically } from '../../../../shared/alignment/aligned-segment.js';
import { loadPair } from '../../../../shared/alignment/pair.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { textOf } from '../../../../shared/language/analysis/ranges.js';
import { regained } from '../../../../shared/pipeline/second-opinion/witness.js';

const pair = await loadPair(await openModel(), 'en', 'de');
const source = pair.source.analyse('The government sent a letter to the European Commission and published a report.');
const [short, whole] = [
  'Die Regierung schickte einen Brief und veröffentlichte einen Bericht.',
  'Die Regierung schickte einen Brief an die Europäische Kommission und veröffentlichte einen Bericht.',
].map((text) => alignLexically(pair, source, pair.target.analyse(text)));
const unit = source.sentences[0];

it('finds the words that only the other translation has', () => {
  expect(textOf(source, regained(short, whole, unit))).toBe('European Commission');
});

it('finds none where the other has less, or the same', () => {
  expect([regained(whole, short, unit).weight, regained(short, short, unit).weight]).toEqual([0, 0]);
});
