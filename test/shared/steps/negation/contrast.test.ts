import { expect, test } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { compareNegation, type LinkedText } from '../../../../shared/steps/negation/compare.js';
import { isReversedInMeaning } from '../../../../shared/steps/negation/contrast.js';

/** Knows one thing of a sentence: whether it says that the road is safe. */
const encoder = {
  version: 'mock',
  embed: () => Promise.reject(new Error('Only sentences are embedded.')),
  embedSentences: async ({ text }: { text: string }) => [
    Float32Array.of(1, /\bnot\b|peligrosa|není/.test(text) ? -0.5 : 0.5),
  ],
};

/** Links the content words of two texts in order, as an encoder would: with no word on what they mean. */
async function linked(texts: [code: string, text: string][]): Promise<LinkedText[]> {
  const model = await openModel();
  const analyses = await Promise.all(
    texts.map(async ([code, text]) => (await loadLanguage(model, code)).analyse(text)),
  );
  const words = analyses.map(({ tokens }) => tokens.flatMap(({ content }, at) => (content ? at : [])));
  return analyses.map((analysis, side) => {
    const partnerOf = Int32Array.from(analysis.tokens, (_, at) => words[1 - side][words[side].indexOf(at)] ?? -1);
    return { analysis, partnerOf, support: Float32Array.from(partnerOf, (at) => +(at >= 0)), isLiteral: () => false };
  });
}

test.each([
  ['a lost negation', 'The road is not safe.', 'es', 'La carretera es segura.', true],
  ['an antonym', 'The road is not safe.', 'es', 'La carretera es peligrosa.', false],
  ['an added negation', 'The road is safe.', 'cs', 'Silnice není bezpečná.', true],
])('tells %s by the whole clause', async (_, sourceText, code, targetText, isReversed) => {
  const [source, target] = await linked([
    ['en', sourceText],
    [code, targetText],
  ]);
  const [difference] = compareNegation(source, target);
  expect(difference.outcome).toBe('unclear');
  const [negated, plain] = difference.side === 'source' ? [source, target] : [target, source];
  expect(await isReversedInMeaning(encoder, negated, plain, difference)).toBe(isReversed);
});
