import { expect, it } from 'vitest';
import { hashText } from '../../../shared/base/text/hash.js';
import { createEditor } from '../../../shared/index.js';
import { addRow, normalised } from '../../../shared/ml/vectors/vector.js';

const DIMENSIONS = 384;

/** An encoder that knows only the given pairs of words. Any other word is like itself alone. */
function editorKnowing(pairs) {
  const meanings = new Map(pairs.split(' ').map((pair) => pair.split(':')));
  async function embed(analysis) {
    const [tokens, sentence] = [analysis.tokens.length, 1].map((rows) => new Float32Array(rows * DIMENSIONS));
    analysis.tokens.forEach(({ norm }, at) => {
      tokens[at * DIMENSIONS + (hashText(meanings.get(norm) ?? norm) % DIMENSIONS)] = 1;
      addRow(sentence, 1, tokens, at * DIMENSIONS);
    });
    return { tokens, sentence: normalised(sentence), dimensions: DIMENSIONS };
  }
  return createEditor({ to: 'en', encoder: { version: pairs, embed } });
}

it.each([
  ['fr', 'Le vieux pêcheur répare son filet troué.', 'vieux:old pêcheur:fisherman répare:mends filet:net troué:torn'],
  ['es', 'El viejo pescador remienda su red rota.', 'viejo:old pescador:fisherman remienda:mends red:net rota:torn'],
])('tells an unrelated text from a translation of %s', async (sourceLang, source, pairs) => {
  const results = await editorKnowing(pairs).editBatch(
    ['The old fisherman mends his torn net.', 'Several banks raised interest rates yesterday.'].map((mt) => ({
      source,
      mt,
      sourceLang,
    })),
  );
  expect(results.map(({ verdict }) => verdict === 'retranslate')).toEqual([false, true]);
});

it('repairs numbers, and judges no words, in a language that the encoder does not cover', async () => {
  const segment = {
    source: 'Mwaka jana kampuni iliajiri wahandisi 2450.',
    mt: 'The company hired 2540 engineers last year.',
  };
  const { output, verdict, notices } = await editorKnowing('a:b').edit({ ...segment, sourceLang: 'sw' });
  expect([output, verdict]).toEqual(['The company hired 2450 engineers last year.', 'edited']);
  expect(notices.join()).toContain('The encoder does not cover it');
});

it('finds no lost negation where only the encoder links an idiom word for word', async () => {
  const editor = editorKnowing('hésitez:feel appeler:call nous:us à:to pas:free');
  const { findings } = await editor.edit({
    source: "N'hésitez pas à nous appeler.",
    mt: 'Feel free to call us.',
    sourceLang: 'fr',
  });
  expect(findings.filter(({ kind }) => kind === 'negation')).toEqual([]);
});
