import { expect, test } from 'vitest';
import { createEditor } from '../../../shared/index.js';
import { readCases } from './cases.js';

const editor = createEditor({ from: 'fr', to: 'en' });
const dose = { source: 'Prenez 250 mg par jour.', mt: 'Take 520 mg a day.' };
const museum = { source: 'Le musée vend des livres et des cartes.', mt: 'The museum sells books.' };
const maps = {
  kind: 'omission',
  start: 32,
  end: 38,
  text: 'cartes',
  severity: 'major',
  confidence: 1,
  suggestions: [],
};
const plural = {
  source: '{n, plural, one {Un fichier de 25 kg} other {Des fichiers de 25 kg}}',
  mt: '{n, plural, one {One file of 25 kg} other {Files of 52 kg}}',
};

const insert = async (row) => (await editor.insert([row]))[0];
const detect = async (row) => (await editor.detect([row]))[0];

test('detection and then insertion give what editing gives', async () => {
  const rows = [dose, museum, plural, ...readCases('cases'), ...readCases('faults'), ...readCases('correct')];
  const outputs = (results) => results.map(({ output }) => output);
  const detected = await editor.detect(rows);
  expect(outputs(detected)).toEqual(rows.map(({ mt }) => mt));
  expect(outputs(await editor.insert(detected))).toEqual(outputs(await editor.editBatch(rows)));
});

test.each([[undefined], [[]]])('nothing is repaired where the findings are %j', async (findings) => {
  expect(await insert({ ...dose, findings })).toMatchObject({ output: dose.mt, edits: [] });
});

test('a finding is repaired with its own suggestion', async () => {
  const { findings } = await detect(museum);
  const result = await insert({ ...museum, findings: [{ ...findings[0], suggestions: ['postcards'] }] });
  expect(result).toMatchObject({
    output: 'The museum sells books and postcards.',
    verdict: 'edited',
    edits: [{ origin: 'caller', finding: 0 }],
  });
});

test('a finding is repaired in its own place', async () => {
  const { output } = await insert({ ...museum, findings: [{ ...maps, at: 16, suggestions: ['maps and'] }] });
  expect(output).toBe('The museum sells maps and books.');
});

test('a suggestion that was not made is made once its mark is taken off', async () => {
  const cautious = createEditor({ from: 'fr', to: 'en', repair: [] });
  const [{ findings }] = await cautious.detect([dose]);
  const [left, taken] = await cautious.insert([
    { ...dose, findings },
    { ...dose, findings: findings.map(({ suggestionOnly: _, ...finding }) => finding) },
  ]);
  expect(left).toMatchObject({ output: dose.mt, verdict: 'review' });
  expect(taken.output).toBe('Take 250 mg a day.');
});

test("a number is not rewritten under an omission's span", async () => {
  const findings = [{ ...maps, start: 0, end: 13, text: 'Prenez 250 mg' }];
  expect(await insert({ ...dose, findings })).toMatchObject({ output: dose.mt, verdict: 'review' });
});

test('a finding is repaired inside a plural', async () => {
  const { findings } = await detect(plural);
  expect((await insert({ ...plural, findings })).output).toBe(plural.mt.replace('52', '25'));
  const own = [{ ...findings[0], suggestions: ['25.0'] }];
  expect((await insert({ ...plural, findings: own })).output).toBe(plural.mt.replace('52', '25.0'));
});

test.each([
  [{ findings: [{ ...maps, start: 90, end: 96 }] }, /90 to 96 is not a span of "source"/],
  [{ findings: [{ ...maps, start: 9, end: 3 }] }, /not a span of "source"/],
  [{ findings: [{ ...maps, at: 99 }] }, /not a span of "mt"/],
  [{ findings: [{ ...maps, at: 6, suggestions: ['maps'] }] }, /no place/],
  [{ insert: [{ text: 'maps', source: { start: 32, end: 99 } }] }, /not a span of "source"/],
])('%j fails its row', async (fields, message) => {
  expect((await insert({ ...museum, ...fields })).error.message).toMatch(message);
});

test.each([[{ text: 'maps' }], [{ text: 'maps', source: { start: 32, end: 38 } }]])(
  "the caller's own words are placed: %j",
  async (own) => {
    const result = await insert({ ...museum, insert: [own] });
    expect(result).toMatchObject({ output: 'The museum sells books and maps.', edits: [{ origin: 'caller' }] });
  },
);
