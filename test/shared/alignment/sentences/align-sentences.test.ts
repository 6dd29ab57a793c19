import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignSentences, type Similarity } from '../../../../shared/alignment/sentences/align-sentences.js';
import { missingSentences } from '../../../../shared/alignment/sentences/missing-sentences.js';
import { analysePair } from '../../analyse.js';

async function missing(pair: string, source: string, target: string, similarity?: Similarity): Promise<string[]> {
  const [from, to] = await analysePair(pair, source, target);
  return missingSentences(from, to, alignSentences(from, to, similarity)).map(
    ({ kind, start, end, at }) => `${kind} at ${at}: ${source.slice(start, end)}`,
  );
}

test.each([
  ['de-en', 'Es regnet. Wir bleiben zu Hause.', 'It is raining, so we stay at home.', []],
  [
    'zh-en',
    '医院昨天开业，设有儿科，周日开始接诊。',
    'The hospital opened yesterday. It has a ward for children. It admits patients from Sunday.',
    [],
  ],
  [
    'en-zh',
    'The hospital opened yesterday. It has a ward for children. It admits patients from Sunday.',
    '医院昨天开业，设有儿科，周日开始接诊。',
    [],
  ],
  ['fr-en', 'Le pont restera fermé jusqu’en juin.', 'The bridge stays closed until June', []],
  ['es-en', 'Sí. No. Ven. Mira. Ya. Come. Bebe.', 'yes no come look now eat drink', []],
  [
    'es-it',
    'El museo abrió en 1998. Las obras del tejado duraron mucho más de lo que nadie había previsto. Hoy recibe 500 visitas.',
    'Il museo aprì nel 1998. Oggi riceve 500 visite.',
    ['sentence at 23: Las obras del tejado duraron mucho más de lo que nadie había previsto.'],
  ],
  [
    'de-en',
    'Die Firma will im Herbst ein zweites Werk eröffnen, obwohl die Nachfrage zuletzt gesunken ist und viele Fachkräfte fehlen.',
    'The company wants to open a second plant in the autumn, although',
    ['ending at 64: die Nachfrage zuletzt gesunken ist und viele Fachkräfte fehlen.'],
  ],
  [
    'en-zh',
    'The researchers collected water samples from twelve lakes, and the results will be published at the end of the year.',
    '研究人员从十二个湖泊采集了水样，',
    ['ending at 16: and the results will be published at the end of the year.'],
  ],
])('%s: %s', async (pair, source, target, expected) => {
  expect(await missing(pair, source, target)).toEqual(expected);
});

test('similarity tells which of three like sentences is missing', async () => {
  const source = 'Der Hund bellt laut. Die Katze schläft tief. Das Pferd läuft weit.';
  const similarity: Similarity = (from, to) => Number(['0:0', '10:5'].includes(`${from.from}:${to.from}`));
  expect(await missing('de-en', source, 'The dog barks loudly. The horse runs far.', similarity)).toEqual([
    'sentence at 21: Die Katze schläft tief.',
  ]);
});

test('a long paragraph that stops half way has one missing passage', async () => {
  const numbers = Array.from({ length: 300 }, (_, index) => index + 100);
  const source = numbers.map((number) => `Das Zimmer ${number} ist heute frei.`).join(' ');
  const target = numbers
    .slice(0, 150)
    .map((number) => `The room ${number} is free today.`)
    .join(' ');
  expect(await missing('de-en', source, target)).toEqual([
    `sentence at ${target.length}: ${source.slice(source.indexOf('Das Zimmer 250'))}`,
  ]);
});

test('beads cover both texts in order', async () => {
  const texts = fc.string({
    unit: fc.constantFrom('Yes. ', 'It is 42 now. ', 'and so on, ', '<b>', '好。'),
    maxLength: 90,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(texts, texts, async (source, target) => {
      const [from, to] = await analysePair('en-de', source, target);
      const beads = alignSentences(from, to);
      for (const [side, { tokens }] of [
        ['source', from],
        ['target', to],
      ] as const) {
        expect([...beads.map((bead) => bead[side].from), tokens.length]).toEqual([
          0,
          ...beads.map((bead) => bead[side].to),
        ]);
      }
      for (const { start, end } of missingSentences(from, to, beads)) expect(end).toBeGreaterThan(start);
    }),
  );
});
