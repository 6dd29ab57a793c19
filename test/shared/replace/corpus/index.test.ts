import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LimitError, ModelError } from '../../../../shared/base/errors.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { buildIndex } from '../../../../shared/replace/corpus/builder.js';
import { allEntries } from '../../../../shared/replace/corpus/entries.js';
import { paragraphsOf } from '../../../../shared/replace/corpus/html.js';
import { packIndex } from '../../../../shared/replace/corpus/index-file.js';
import { otherLanguageOf } from '../../../../shared/replace/corpus/language.js';
import { openIndex } from '../../../../shared/replace/corpus/open.js';
import { type Level, SentenceIndex } from '../../../../shared/replace/corpus/sentence-index.js';
import { completeSettings, type IndexRequest } from '../../../../shared/replace/corpus/settings.js';
import { entriesOf } from './corpus.js';

const model = await openModel();

async function best(code: string, lines: string[], query: string, level: Level, request: IndexRequest = {}) {
  const language = await loadLanguage(model, code);
  const index = new SentenceIndex(await buildIndex(entriesOf(lines), language, completeSettings(request)), language);
  return index.retrieve(language.analyse(query).tokens, level, 1).map((found) => index.candidate(found).text)[0];
}

const ENGLISH = [
  'The shop opens at nine. Bring your receipt, or we cannot help.',
  'It costs 1,200 euros, tax included.',
];

test.each<[string, Level, string | undefined]>([
  ['shops opened at nine', 'sentence', 'The shop opens at nine.'],
  ['shop opens nine bring receipt help', 'sentence', ENGLISH[0]],
  ['receipts', 'clause', 'Bring your receipt,'],
  ['euros', 'clause', 'It costs 1,200 euros,'],
  ['the zebra', 'sentence', undefined],
])('"%s" finds its %s', async (query, level, found) => {
  expect(await best('en', ENGLISH, query, level)).toBe(found);
});

test.each([
  ['en', 'They shut the old bridge on Monday.', 'The old bridge was closed on Monday.', 'Bridge shut.'],
  ['en', 'The colour of the harbour is grey.', 'The color of the harbor is gray.', 'The name of the book is long.'],
  ['zh', '请保留你的收据和包装。', '请保留收据和包装盒。', '收据。'],
])('the closest %s sentence to "%s" is the one of like length and spelling', async (code, query, right, rival) => {
  const language = await loadLanguage(model, code);
  const index = new SentenceIndex(
    await buildIndex(entriesOf([rival, right]), language, completeSettings({})),
    language,
  );
  expect(index.closest(language.analyse(query)).map((found) => index.candidate(found).text)).toEqual([right, rival]);
});

test('Chinese as characters finds a word that shares only one', async () => {
  const lines = ['请保留收据。', '今天下雨。'];
  expect(await best('zh', lines, '雨伞', 'sentence')).toBeUndefined();
  expect(await best('zh', lines, '雨伞', 'sentence', { units: 'characters' })).toBe(lines[1]);
});

test('a duplicate is dropped however it is spaced or composed, unless its source differs', () => {
  const entries = entriesOf(['Un café.', '', ' Un  cafe\u0301.\r', { text: 'Un café.', source: 'A coffee.' }]);
  expect([...allEntries(entries)].map(({ position }) => position)).toEqual([1, 4]);
});

test.each([
  [['Le magasin est ouvert tous les jours de la semaine.'], 'en', 'French'],
  [['请保留收据。', '今天下雨。'], 'en', 'Chinese'],
  [['Please keep the receipt for all of your purchases.', '请保留收据。', '今天下雨。'], 'en', undefined],
  [['Save', 'Cancel'], 'fr', undefined],
])('%j, expected in %s, looks like %s', (lines, expected, other) => {
  expect(otherLanguageOf(entriesOf(lines), expected)).toBe(other);
});

test('an index with a byte changed or cut off is refused, and the same text gives the same bytes', async () => {
  const build = async () =>
    packIndex(
      await buildIndex(entriesOf(ENGLISH), await loadLanguage(model, 'en'), completeSettings({ vectors: 'lsi' })),
    );
  const bytes = await build();
  expect(await build()).toEqual(bytes);
  expect(openIndex(bytes, 'a').language).toBe('en');
  const property = fc.property(fc.integer({ min: 40, max: bytes.length - 1 }), (at) => {
    expect(() => openIndex(bytes.subarray(0, at), 'a')).toThrow(ModelError);
    expect(() =>
      openIndex(
        Uint8Array.from(bytes, (byte, k) => (k === at ? ~byte : byte)),
        'a',
      ),
    ).toThrow(/damaged/);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [
    Buffer.from('<p>Keep <b>your</b>\n receipt &amp; box.<script>x()</script></p><p>Thanks.'),
    ['Keep your receipt & box.', 'Thanks.'],
  ],
  [Buffer.from('<meta charset="windows-1252"><p>Caf\xe9 ouvert.</p>', 'latin1'), ['Café ouvert.']],
  [Buffer.from('<p>Caf\xe9 ouvert.</p><p>Merci.</p>', 'latin1'), ['Merci.']],
  [Buffer.from(''), []],
])('a page gives its paragraphs (%#)', (page, paragraphs) => {
  expect(paragraphsOf(page, 'a.html')).toEqual(paragraphs);
});

test('a page that nests too deep is refused', () => {
  expect(() => paragraphsOf(Buffer.from('<div>'.repeat(500)), 'a.html')).toThrow(LimitError);
});
