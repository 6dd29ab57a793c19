import { expect, test, vi } from 'vitest';
import { alignLexically } from '../../../shared/alignment/aligned-segment.js';
import type { Encoder } from '../../../shared/alignment/encoder/embedding.js';
import { loadPair } from '../../../shared/alignment/pair.js';
import { memoryCache } from '../../../shared/base/cache.js';
import { openModel } from '../../../shared/base/models/model.js';
import { hashText } from '../../../shared/base/text/hash.js';
import { seededRandom } from '../../../shared/ml/random.js';
import { addRow, normalised } from '../../../shared/ml/vectors/vector.js';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import { encodeMatch } from '../../../shared/replace/verifier/encoder-features.js';
import { corpus } from './corpus/corpus.js';

const model = await openModel();
const DIMENSIONS = 384;

/** Gives the words of each group one vector, and every other word its own. */
function encoderOf(groups: string): Encoder {
  const meanings = new Map(groups.split(', ').flatMap((group) => group.split(' ').map((word) => [word, group])));
  return {
    version: String(hashText(groups)),
    embed: vi.fn<Encoder['embed']>(async (analysis) => {
      const tokens = new Float32Array(analysis.tokens.length * DIMENSIONS);
      const sentence = new Float32Array(DIMENSIONS);
      analysis.tokens.forEach(({ norm }, at) => {
        const random = seededRandom(hashText(meanings.get(norm) ?? norm));
        tokens.set(normalised(new Float32Array(DIMENSIONS).map(() => random() - 0.5)), at * DIMENSIONS);
        addRow(sentence, 1, tokens, at * DIMENSIONS);
      });
      return { tokens, sentence: normalised(sentence), dimensions: DIMENSIONS };
    }),
  };
}

const WORDS =
  'les the, ont have, de of, à at, et and, avec with, son his, matin morning, voisins neighbours, gare station, retrouvé found';
const LEARNED = `${WORDS}, valise suitcase, toubib doctor medic, enfants children, passeport passport, argent money`;
const row = {
  sourceLang: 'fr',
  targetLang: 'en',
  source:
    'Les enfants de nos voisins ont retrouvé la valise du toubib à la gare ce matin, avec son passeport et son argent.',
  mt: 'The children of our neighbours have found the the suitcase of the doctor at the station this morning, with his passport and his money.',
};
const HUMAN =
  "Our neighbours' children have found the medic's suitcase at the station this morning, with his passport and his money.";

test('each content word gets one partner, and a second of its meaning gets none', async () => {
  const pair = await loadPair(model, 'fr', 'en');
  const [ofMt, ofMatch] = ['suitcase doctor', 'medic suitcase doctor'].map((text) =>
    alignLexically(pair, pair.source.analyse('valise toubib'), pair.target.analyse(text)),
  );
  const { match } = await encodeMatch(encoderOf(LEARNED), ofMt, ofMatch);
  expect([match.inSource, match.ofSource, match.inOther].map(({ partner }) => [...partner])).toEqual([
    [1, 0, -1],
    [1, 0],
    [1, 0, -1],
  ]);
});

test("the encoder's view of a word decides, and one cache keeps the encoders' answers apart", async () => {
  const cache = memoryCache();
  const outputs: unknown[] = [];
  for (const encoder of [LEARNED, LEARNED.replace(' medic', '')].map(encoderOf)) {
    outputs.push(...(await createEditor({ model, cache, encoder, corpus: corpus(HUMAN) }).replace([row])));
  }
  expect(outputs).toMatchObject([{ output: HUMAN }, { output: row.mt }]);
});

test('another name is refused, even if the encoder cannot tell the two apart', async () => {
  const encoder = encoderOf(
    'hangzhou 杭州 广州, passengers 乘客, to 到 前往, should 应该 应, board 登机, gate 登机口, at 在',
  );
  const editor = createEditor({
    model,
    from: 'en',
    to: 'zh',
    encoder,
    corpus: corpus('前往广州的乘客应在6号登机口登机。'),
  });
  const segment = { source: 'Passengers to Hangzhou should board at Gate 6.', mt: '乘客到杭州应该登机在6号登机口。' };
  expect(await editor.replace([segment])).toMatchObject([{ edits: [] }]);
});

test('a match that a check refuses is never encoded', async () => {
  const encoder = encoderOf(LEARNED);
  const misses = [HUMAN.replace('have', 'have not'), HUMAN.replace('Our', 'Our 12')];
  const [result] = await createEditor({ model, encoder, corpus: corpus(...misses) }).replace([row]);
  expect(result).toMatchObject({ output: row.mt });
  expect(encoder.embed).not.toHaveBeenCalled();
});

test.each([
  ['es', 'en', 'Guarde el recibo.', 'Keep the the receipt receipt.', 'Keep the receipt.'],
  ['en', 'es', 'Keep the receipt.', 'Guarde el el recibo recibo.', 'Guarde el recibo.'],
])('from %s into %s, a human sentence is only suggested', async (from, to, source, mt, text) => {
  const encoder = encoderOf('guarde keep, el the, recibo receipt');
  const editor = createEditor({ model, from, to, encoder, corpus: corpus(text) });
  for (const [result] of [await editor.editBatch([{ source, mt }]), await editor.replace([{ source, mt }])]) {
    expect(result).toMatchObject({ output: mt, verdict: 'review', edits: [] });
    expect(result.findings).toContainEqual(expect.objectContaining({ kind: 'memory', suggestions: [text] }));
  }
});
