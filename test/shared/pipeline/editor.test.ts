import { describe, expect, test } from 'vitest';
import { createEditor, InputError, LimitError } from '../../../shared/index.js';

const dose = { sourceLang: 'de', targetLang: 'en', source: 'Nehmen Sie täglich 250 mg ein.', mt: 'Take 520 mg daily.' };
const museum = {
  sourceLang: 'fr',
  targetLang: 'en',
  source: 'Le musée vend des livres et des cartes.',
  mt: 'The museum sells books.',
};
const editor = createEditor();

describe('a result', () => {
  test('keeps the row, and ties each edit to its finding', async () => {
    expect(await editor.edit({ id: 7, client: 'acme', words: 6, ...dose })).toMatchObject({
      id: 7,
      client: 'acme',
      words: 6,
      output: 'Take 250 mg daily.',
      verdict: 'edited',
      signature: expect.stringMatching(/^de-en\|model:\w+\|safe\|v\d/),
      findings: [{ kind: 'number', text: '250', target: { start: 5, end: 8 }, severity: 'critical' }],
      edits: [{ kind: 'substitute', start: 5, end: 8, text: '250', finding: 0 }],
    });
  });

  test('in suggest mode lists the edits and changes nothing', async () => {
    const result = await createEditor({ mode: 'suggest' }).edit(dose);
    expect(result).toMatchObject({ output: dose.mt, verdict: 'review', edits: [{ text: '250' }] });
  });

  test('explains itself with word scores and links', async () => {
    const { words, links, output } = await createEditor({ explain: true }).edit(museum);
    const [worst] = words.toSorted((a, b) => b.score - a.score);
    expect(museum.source.slice(worst.start, worst.end)).toBe('cartes');
    const pairs = links.map((link) => [
      museum.source.slice(link.source.start, link.source.end),
      output.slice(link.output.start, link.output.end),
    ]);
    expect(pairs).toContainEqual(['livres', 'books']);
  });

  test('can be edited again, and keeps nothing of the first run', async () => {
    const first = await createEditor({ explain: true }).edit(dose);
    const second = await editor.edit({ ...first, mt: first.output });
    expect(second).toMatchObject({ verdict: 'ok', findings: [], edits: [] });
    expect(second.words).toBeUndefined();
  });

  test('checks a plural branch by branch', async () => {
    const source = '{n, plural, one {Eine Datei, 25 MB} other {Dateien, 25 MB}}';
    const { output } = await editor.edit({
      ...dose,
      source,
      mt: '{n, plural, one {One file, 25 MB} other {Files, 52 MB}}',
    });
    expect(output).toBe('{n, plural, one {One file, 25 MB} other {Files, 25 MB}}');
  });
});

test('a pair with no model gets the other checks, and is told so', async () => {
  const result = await editor.edit({
    sourceLang: 'es',
    targetLang: 'it',
    source: 'Tiene 3750 archivos en {folder}.',
    mt: 'Ha 3570 file in { folder }.',
  });
  expect(result.output).toBe('Ha 3750 file in {folder}.');
  expect(result.notices).toEqual([expect.stringContaining('no model for es-it')]);
});

describe('bad input', () => {
  test.each([
    [null, /must be an object/],
    [{ ...dose, mt: undefined }, /no "mt"/],
    [{ ...dose, source: 5 }, /"source" cannot be used/],
    [{ ...dose, sourceLang: undefined }, /source language is not known/],
    [{ ...dose, targetLang: 'xx9' }, /"xx9" is not a language.*zh-en/],
    [{ ...dose, mt: 'a'.repeat(20_001) }, /longer than the limit of 20000/],
  ])('fails its own row and no other: %#', async (row, message) => {
    const outcomes = await editor.editBatch([dose, row, dose]);
    expect(outcomes.map(({ verdict }) => verdict)).toEqual(['edited', undefined, 'edited']);
    expect(outcomes[1].error.message).toMatch(message);
  });

  test('throws from a call for one segment', async () => {
    await expect(editor.edit({ ...dose, source: 'a'.repeat(20_001) })).rejects.toThrow(LimitError);
  });

  test('in the options fails the whole call', async () => {
    expect(() => createEditor({ preset: 'bold' })).toThrow(InputError);
    await expect(createEditor({ from: 'qq9', to: 'en' }).editBatch([dose])).rejects.toThrow(/has these pairs/);
  });
});

test('a stream keeps its order and stops when told to', async () => {
  const controller = new AbortController();
  const seen = [];
  function* endless() {
    for (let id = 0; ; id++) yield { ...dose, id };
  }
  const reading = async () => {
    for await (const { id } of editor.editStream(endless(), { signal: controller.signal })) {
      if (seen.push(id) === 100) controller.abort();
    }
  };
  await expect(reading()).rejects.toThrow(/abort/);
  expect(seen).toEqual(seen.map((_, k) => k));
});

test.each([
  ['rule', 'rule'],
  ['rule', 'bayes'],
  ['learned', 'ranker'],
])('the %s detector and the %s inserter put a word back', async (detector, inserter) => {
  const segment = {
    ...museum,
    source: 'Il a acheté une petite maison à Paris.',
    mt: 'He bought a house in Paris.',
  };
  const { output } = await createEditor({ detector, inserter, preset: 'adequacy' }).edit(segment);
  expect(output).toMatch(/^He bought a (small|little) house in Paris\.$/);
});
