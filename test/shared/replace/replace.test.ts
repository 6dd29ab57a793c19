import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { memoryCache } from '../../../shared/base/cache.js';
import type { Result } from '../../../shared/base/contract.js';
import { openModel } from '../../../shared/base/models/model.js';
import { applyEdits } from '../../../shared/base/text/spans.js';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../../shared/pipeline/editor.js';
import { corpus } from './corpus/corpus.js';

const model = await openModel();

async function replace(pair: string, source: string, mt: string, options: EditorOptions): Promise<Result> {
  const [from, to] = pair.split('-');
  return (await createEditor({ model, from, to, ...options }).replace([{ source, mt }]))[0] as Result;
}

/** A source, a disfluent translation, a human one, and near misses as changes to the human one. */
// biome-ignore format: a case reads better in few lines
const CASES: [pair: string, source: string, mt: string, human: string, misses: [string, string][]][] = [
  ['fr-en', 'Le train pour Lyon partira mardi à 8 heures.', 'The train for Lyon will leave at 8 hours Tuesday.', 'The train to Lyon will leave on Tuesday at 8 o’clock.',
    [['8', '9'], ['Tuesday', 'Thursday'], ['Lyon', 'Lille'], ['will', 'will not'], ['will', 'may'], ['leave', 'arrive'], ['train', 'bus'], ['to', 'from']]],
  ['fr-en', 'Prenez 5 mg avant le repas.', 'Take 5 mg before the the meal.', 'Take 5 mg before the meal.',
    [['mg', 'g'], ['before', 'after'], ['5', '50'], ['5', '0.5'], ['Take', 'Never take'], ['meal', 'meal with plenty of cold water']]],
  ['de-en', 'Der Mieter muss dem Vermieter 300 Euro zahlen.', 'The tenant must the landlord 300 euros pay.', 'The tenant must pay the landlord 300 euros.',
    [['must', 'may'], ['must', 'should'], ['euros', 'dollars'], ['tenant must pay the landlord', 'landlord must pay the tenant']]],
  ['de-en', 'Der Hund hat den Mann gestern gebissen.', 'The dog has bitten the man yesterday.', 'The dog bit the man yesterday.',
    [['dog bit the man', 'man bit the dog'], ['bit', 'was bitten by'], ['yesterday', 'today'], ['dog', 'cat']]],
  ['fr-en', "Le vol de Paris à Rome n'est pas annulé.", 'The flight of Paris to Rome is not cancelled not.', 'The flight from Paris to Rome is not cancelled.',
    [[' not', ''], ['Paris to Rome', 'Rome to Paris']]],
  ['fr-en', 'Cliquez sur <b>Enregistrer</b> pour garder {count} fichiers.', 'Click on <b>Save</b> for keep {count} files.', 'Click <b>Save</b> to keep {count} files.',
    [['{count}', '{total}'], ['<b>Save</b>', 'Save'], ['keep', 'delete'], ['files', '<script>files</script>']]],
  ['zh-en', '王先生昨天在南京卖了房子。', 'Mr. Wang yesterday in Nanjing sold house.', 'Mr. Wang sold the house in Nanjing yesterday.',
    [['Wang', 'Zhang'], ['Nanjing', 'Nanning'], ['sold', 'bought'], ['house', 'car']]],
  ['ar-en', 'ارتفعت أسعار النفط بنسبة 3% في يناير.', 'Rose prices the oil by 3% in January.', 'Oil prices rose by 3% in January.',
    [['rose', 'fell'], ['January', 'June'], ['3%', '13%'], ['Oil', 'Gold']]],
  ['en-zh', 'The price will rise in Hangzhou tomorrow.', '价格将上涨在杭州明天。', '明天杭州的价格将上涨。',
    [['上涨', '下跌'], ['明天', '今天'], ['杭州', '广州'], ['将', '不会']]],
  ['en-zh', 'Please keep your receipt in case you need to return the item.', '请保留你的收据在万一你需要退回这商品。', '请保留收据，以防需要退回商品。',
    [['收据', '包装']]],
  ['en-fr', 'The doors are open on Monday.', 'Les portes ouvertes sont le lundi.', 'Les portes sont ouvertes le lundi.',
    [['ouvertes', 'fermées'], ['lundi', 'mardi'], ['sont', 'ne sont pas']]],
];

/** These are right too, but change a preposition, a conjunction, a tense or the order of nouns, unproved. */
const UNPROVED = /^(?:The dog|The flight|Click|Mr\.|明天|请保留)/;

describe.each(CASES)('%s: %s', (pair, source, mt, human, changes) => {
  const misses = changes.map(([from, to]) => human.replace(from, to));

  test('takes the human sentence from among its near misses if it is proved, and else nothing', async () => {
    const { output, edits } = await replace(pair, source, mt, { corpus: corpus(...misses, human) });
    const taken = [human, [{ kind: 'replace', origin: `memory:${misses.length + 1}` }]];
    expect([output, edits]).toMatchObject(UNPROVED.test(human) ? [mt, []] : taken);
  });

  test('offers the human sentence', async () => {
    const { findings } = await replace(pair, source, mt, { corpus: corpus(human) });
    expect(findings).toMatchObject([{ kind: 'memory', suggestions: [human] }]);
  });

  test.each(misses)('refuses "%s", with the source and without', async (miss) => {
    for (const given of [source, ''])
      expect((await replace(pair, given, mt, { corpus: corpus(miss) })).output).toBe(mt);
  });
});

const TRIP = ['de-en', 'Gute Reise und bis bald!', 'Have a good trip trip and see you soon soon!'] as const;
const HUMAN = 'Have a good trip and see you soon!';

test('a match that reads worse than the translation is refused', async () => {
  for (const source of [TRIP[1], '']) {
    const { output } = await replace('de-en', source, HUMAN, {
      corpus: corpus('Have a trip good and you soon see!'),
      fluencyGate: 0,
    });
    expect(output).toBe(HUMAN);
  }
});

test('a statement does not become a question', async () => {
  expect((await replace(...TRIP, { corpus: corpus(HUMAN.replace('!', '?')) })).output).not.toContain('?');
});

test('a translation that is in the corpus stays', async () => {
  const { edits } = await replace('de-en', TRIP[1], HUMAN, {
    corpus: corpus('Have a good journey and see you soon!', HUMAN),
    fluencyGate: 0,
  });
  expect(edits).toEqual([]);
});

test('text that passes the fluency gate is left alone', async () => {
  expect((await replace(...TRIP, { corpus: corpus(HUMAN), fluencyGate: -9 })).edits).toEqual([]);
});

test.each([
  ['the same source vouches for a free translation', 'Gute Reise und bis bald!', 'Bon voyage, and take care!', true],
  ['a source that differs in a word rules its translation out', 'Gute Besserung und bis bald!', HUMAN, false],
])('in a bilingual memory, %s', async (_, source, text, taken) => {
  expect((await replace(...TRIP, { corpus: corpus({ source, text }) })).output).toBe(taken ? text : TRIP[2]);
});

test.each([
  [
    'When the vote ended, the schools will open the week next, he said.',
    'When the vote ended, the schools will open next week, he said.',
  ],
  ['"The schools will open the week next," he said.', '"The schools will open next week," he said.'],
  [
    'It is cold. The schools will open the week next. Be glad.',
    'It is cold. The schools will open next week. Be glad.',
  ],
])('a part takes the case and punctuation of its place: %s', async (mt, output) => {
  for (const human of ['The schools will open next week.', 'Despite the snow, the schools will open next week!']) {
    expect((await replace('en-en', '', mt, { corpus: corpus(human) })).output).toBe(output);
  }
});

test('with a source, one sentence of several is checked against its own', async () => {
  const [source, mt] = [`Der Zug fährt um 9 Uhr ab. ${TRIP[1]}`, `The train leaves at 9 o'clock. ${TRIP[2]}`];
  expect((await replace('de-en', source, mt, { corpus: corpus(HUMAN) })).output).toBe(
    `The train leaves at 9 o'clock. ${HUMAN}`,
  );
});

test('a match must keep the glossary terms that the translation has', async () => {
  const text = 'Have a good journey and see you soon!';
  const options = { corpus: corpus({ source: TRIP[1], text }) };
  expect((await replace(...TRIP, options)).verdict).toBe('edited');
  expect(await replace(...TRIP, { ...options, glossary: [{ source: 'Reise', target: 'trip' }] })).toMatchObject({
    edits: [],
    findings: [{ kind: 'memory', suggestions: [text] }],
  });
});

test('in a language with no parts of speech, a corpus sentence is only suggested', async () => {
  const options = { corpus: corpus('The hotel has 520 rooms.') };
  expect(await replace('es-en', 'El hotel tiene 520 habitaciones.', 'The hotel 520 rooms has.', options)).toMatchObject(
    {
      edits: [],
      verdict: 'review',
      findings: [{ kind: 'memory' }],
    },
  );
});

test('a near copy is taken if it puts back a word that the source has', async () => {
  const human = 'The hotel has 250 rooms with a balcony.';
  const options = { corpus: corpus(human) };
  const outputs = ['Das Hotel hat 250 Zimmer mit Balkon.', 'Das Hotel hat 250 Zimmer.'].map(
    async (source) => (await replace('de-en', source, 'The hotel has 250 rooms.', options)).output,
  );
  expect(await Promise.all(outputs)).toEqual([human, 'The hotel has 250 rooms.']);
});

test("the paper's method takes what is near enough, unchecked", async () => {
  const options = {
    corpus: corpus('Have a good trip and never see you soon!', 'It rains.'),
    replacer: 'paper',
  } as const;
  const verdicts = [0, 1].map(async (maxDistance) => (await replace(...TRIP, { ...options, maxDistance })).verdict);
  expect(await Promise.all(verdicts)).toEqual(['ok', 'edited']);
});

test('in the whole pipeline, a replaced sentence closes its findings, and suggest changes nothing', async () => {
  const row = { source: 'Das Hotel hat 250 Zimmer.', mt: 'The hotel rooms has.', sourceLang: 'de', targetLang: 'en' };
  const options = { model, corpus: corpus('The hotel has 250 rooms.') };
  expect(await createEditor(options).edit(row)).toMatchObject({
    output: 'The hotel has 250 rooms.',
    verdict: 'edited',
    edits: [{ kind: 'replace' }],
  });
  expect(await createEditor({ ...options, mode: 'suggest' }).edit(row)).toMatchObject({
    output: row.mt,
    verdict: 'review',
  });
});

test('the cache is asked once a batch, and its keys cover the corpus and the settings', async () => {
  const cache = memoryCache();
  const [get, set] = [vi.spyOn(cache, 'getMany'), vi.spyOn(cache, 'setMany')];
  const run = async (options: EditorOptions) =>
    (
      await createEditor({ model, to: 'en', cache, corpus: corpus(HUMAN), ...options }).replace([
        { mt: TRIP[2] },
        { mt: 'Rain it does.' },
      ])
    )[0].output;
  expect([await run({}), await run({}), get.mock.calls.length, set.mock.calls.length]).toEqual([HUMAN, HUMAN, 2, 1]);
  expect([await run({ maxDistance: 0 }), await run({ corpus: corpus('It rains.') })]).toEqual([TRIP[2], TRIP[2]]);
});

test('whatever the text, edits are in order and give the output', async () => {
  const pieces = [
    'the',
    'Schools',
    'open',
    'next',
    'week',
    ',',
    '，',
    '.',
    '"',
    '<a title="x, y">',
    '3',
    'not',
    '😀',
    '\n',
    '学校',
    '\u200b',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((words) => words.join(' '));
  const property = fc.asyncProperty(
    text,
    text,
    fc.array(text, { maxLength: 4 }),
    fc.constantFrom('paper', 'verified'),
    async (source, mt, lines, replacer) => {
      const { output, edits } = await replace('de-en', source, mt, {
        corpus: corpus(HUMAN, ...lines),
        replacer,
        maxDistance: 1.2,
      });
      expect(applyEdits(mt, edits)).toBe(output);
      expect(edits.every(({ start, end, text }, at) => text && start < end && start >= (edits[at - 1]?.end ?? 0))).toBe(
        true,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
