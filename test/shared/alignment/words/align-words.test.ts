import { expect, test } from 'vitest';
import { loadPair } from '../../../../shared/alignment/pair.js';
import { alignWords } from '../../../../shared/alignment/words/align-words.js';
import { openModel } from '../../../../shared/base/models/model.js';

const model = await openModel();

/** The translation of each occurrence of a source word, as its text and token index. */
async function linksOf(key, sourceText, targetText, word) {
  const pair = await loadPair(model, ...key.split('-'));
  const [source, target] = [pair.source.analyse(sourceText), pair.target.analyse(targetText)];
  const { targetOf, sourceSupport } = alignWords(pair, source, target);
  return source.tokens.flatMap(({ text }, i) =>
    text === word ? [sourceSupport[i] > 0.3 ? `${target.tokens[targetOf[i]].text}@${targetOf[i]}` : undefined] : [],
  );
}

test.each([
  ['the lexicon', 'zh-en', '他买了一辆汽车。', 'He bought a car.', '汽车', ['car@3']],
  ['the lexicon, reversed', 'en-ar', 'He opened the window.', 'فتح نافذة.', 'window', ['نافذة@1']],
  ['a sign', 'fr-en', 'Cela coûte 20 dollars.', 'It costs $20.', 'dollars', ['$@2']],
  ['a number by value', 'zh-en', '人口为350万。', 'The population is 3.5 million.', '万', ['million@4']],
  ['sound', 'ar-en', 'وصل كوفالسكي أمس.', 'Kowalski arrived yesterday.', 'كوفالسكي', ['Kowalski@0']],
  [
    'position',
    'fr-en',
    'Le chat noir suit le chat blanc.',
    'The black cat follows the white cat.',
    'chat',
    ['cat@2', 'cat@6'],
  ],
  [
    'competition',
    'fr-en',
    'Le chat noir dort, et le chat blanc mange.',
    'The black cat sleeps.',
    'chat',
    ['cat@2', undefined],
  ],
  ['nothing', 'de-en', 'Er kauft ein rotes Auto.', 'He buys a car.', 'rotes', [undefined]],
])('links by %s', async (_, key, source, target, word, expected) => {
  expect(await linksOf(key, source, target, word)).toEqual(expected);
});
