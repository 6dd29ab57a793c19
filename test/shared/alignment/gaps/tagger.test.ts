import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomWeights } from '../../../../models/recipe/gaps/train.js';
import { alignSegment } from '../../../../shared/alignment/aligned-segment.js';
import { openEncoder } from '../../../../shared/alignment/encoder/encoder.js';
import { gapInputsOf } from '../../../../shared/alignment/gaps/inputs.js';
import { activate } from '../../../../shared/alignment/gaps/network.js';
import { encodedText, gapTagger } from '../../../../shared/alignment/gaps/tagger.js';
import { windowsOf } from '../../../../shared/alignment/gaps/windows.js';
import { loadPair } from '../../../../shared/alignment/pair.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { createEditor } from '../../../../shared/index.js';
import { seededRandom } from '../../../../shared/ml/random.js';
import { DIMENSIONS, tinyEncoderFiles } from '../encoder/tiny-model.js';

const encoder = await openEncoder(tinyEncoderFiles(), 'tiny');
const pair = await loadPair(await openModel(), 'fr', 'en', encoder);
const readBy = (by, source, target) => alignSegment(by, pair.source.analyse(source), pair.target.analyse(target));

it('cuts any sentences into short passages that follow one another and cover both texts', () => {
  const sizes = fc.array(
    fc.tuple(fc.nat(400), fc.nat(400)).filter(([a, b]) => a + b > 0),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(sizes, (lengths) => {
      const ends = { source: 0, target: 0 };
      const next = (side, length) => {
        ends[side] += length;
        return { from: ends[side] - length, to: ends[side] };
      };
      const windows = windowsOf(lengths.map(([a, b]) => ({ source: next('source', a), target: next('target', b) })));
      for (const side of ['source', 'target']) {
        const ranges = windows.map((window) => window[side]);
        expect([0, ...ranges.map(({ to }) => to)]).toEqual([...ranges.map(({ from }) => from), ends[side]]);
        expect(Math.max(...ranges.map(({ from, to }) => to - from))).toBeLessThanOrEqual(160);
      }
    }),
    { seed: 1 },
  );
});

it('keeps a translated passage whole beside a long one that was dropped', () => {
  const kept = { source: { from: 0, to: 90 }, target: { from: 0, to: 90 } };
  const dropped = { source: { from: 90, to: 190 }, target: { from: 90, to: 90 } };
  expect(windowsOf([kept, dropped])).toEqual([kept, dropped]);
});

it('judges each content word of a long text, against the slots of its own passage', async () => {
  const { source, gapTags } = await readBy(pair, 'Le vieux chat dort. '.repeat(60), 'The old cat sleeps. '.repeat(60));
  expect(source.tokens.map((_, i) => gapTags.words[i] !== undefined)).toEqual(source.tokens.map((one) => one.content));
  const { slots, firstSlot } = gapTags.words.at(-1);
  expect(firstSlot).toBeGreaterThan(200);
  expect(firstSlot + slots.length).toBe(gapTags.gaps.length);
  expect(slots.reduce((sum, log) => sum + Math.exp(log), 0)).toBeCloseTo(1);
});

it('gives the log-odds that the network gave in training', async () => {
  const weights = randomWeights(DIMENSIONS, seededRandom(1));
  const [source, target] = await Promise.all(
    [pair.source.analyse('Le vieux chat dort.'), pair.target.analyse('The cat sleeps.')].map(async (analysis) => ({
      analysis,
      embedding: await encoder.embed(analysis),
    })),
  );
  const tags = await gapTagger(weights)(source, target, [{ source: { from: 0, to: 5 }, target: { from: 0, to: 4 } }]);
  const { words, slots } = await activate(weights, [await gapInputsOf(encodedText(source), encodedText(target))]);
  const logOdds = ({ values, rows, columns }) =>
    Array.from({ length: rows }, (_, row) => expect.closeTo(values[row * columns], 4));
  expect(tags.words.flatMap((word) => word.unmatched)).toEqual(logOdds(words.outputs));
  expect([...tags.gaps]).toEqual(logOdds(slots.outputs));
});

it('refuses an encoder of another size', async () => {
  const tagGaps = gapTagger(randomWeights(8, seededRandom(1)));
  await expect(readBy({ ...pair, tagGaps }, 'Le chat.', 'The cat.')).rejects.toThrow('fitted to another encoder');
});

it('gives a probability for any texts, with or without a model of their pair', async () => {
  const editor = createEditor({ encoder, explain: true, preset: 'adequacy' });
  const piece = fc.constantFrom('the', 'old', 'ship', 'chat', 'vieux', '北京', '12', '<b>', '<unk>', ',', '.', '😀');
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(' '));
  await fc.assert(
    fc.asyncProperty(text, text, fc.constantFrom('fr', 'es'), async (source, mt, sourceLang) => {
      const [{ risk, words = [] }] = await editor.editBatch([{ source, mt, sourceLang, targetLang: 'en' }]);
      expect([risk, ...words.map(({ score }) => score)].filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
