import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MARKUP } from '../../../shared/base/text/markup.js';
import { applyEdits, createEditor } from '../../../shared/index.js';
import { readCases } from './cases.js';

const CASES = readCases('cases');
const repairable = CASES.filter(({ expect }) => expect !== 'decline');

const pieces = (text) =>
  Array.from(new Intl.Segmenter('zh', { granularity: 'word' }).segment(text), ({ segment }) => segment);

/** Case sentences with words cut out, with markup round both sides, and run together as paragraphs. */
const sentence = (rows) =>
  fc
    .tuple(
      fc.constantFrom(...rows),
      fc.array(fc.nat(40), { maxLength: 4 }),
      fc.constantFrom('§', '<b>§</b>', '{0} §', '§ https://example.org/a?b=1'),
    )
    .map(([row, cuts, frame]) => {
      const words = pieces(row.mt);
      const kept = row.mustKeep
        ? words
        : words.filter((word, k) => !(/\p{L}/u.test(word) && cuts.some((cut) => cut % words.length === k)));
      return { source: frame.replace('§', row.source), mt: frame.replace('§', kept.join('').replace(/ +/g, ' ')) };
    });
const segment = fc.constantFrom('zh', 'ar', 'fr', 'de', 'en').chain((sourceLang) => {
  const rows = repairable.filter((row) => row.sourceLang === sourceLang);
  return fc.array(sentence(rows), { minLength: 1, maxLength: 3 }).map((parts) => ({
    sourceLang,
    targetLang: rows[0].targetLang,
    source: parts.map(({ source }) => source).join(' '),
    mt: parts.map(({ mt }) => mt).join(' '),
  }));
});

const noise = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...' .,<>{}%1不和لا', 'not ', '<unk>', 'the '),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  ),
  maxLength: 30,
});
const language = fc.constantFrom('zh', 'ar', 'fr', 'de', 'en', 'ja');
const nonsense = fc.record({
  source: noise,
  mt: noise,
  sourceLang: language,
  targetLang: language,
  alternatives: fc.array(noise, { maxLength: 1 }),
});

function expectContract({ source, mt }, { output, edits, findings, verdict, risk, notices = [] }) {
  expect(applyEdits(mt, edits)).toBe(output);
  const offsets = edits.flatMap(({ start, end }) => [start, end]);
  expect([0, ...offsets, mt.length]).toEqual([0, ...offsets, mt.length].sort((a, b) => a - b));
  for (const { start, end, text, at = 0 } of findings) {
    expect(source.slice(start, end)).toBe(text);
    expect(at).toBeLessThanOrEqual(mt.length);
  }
  const unchecked = notices.filter((notice) => notice.startsWith('Not checked.'));
  // A rejected row may still offer another engine's translation.
  const found = verdict === 'retranslate' ? findings.filter(({ kind }) => kind !== 'alternative') : findings;
  expect(verdict === 'ok' || verdict === 'retranslate').toBe(found.length + edits.length + unchecked.length === 0);
  expect(risk >= 0 && risk <= 1).toBe(true);
}

describe.each(['safe', 'adequacy'])('under the %s preset', (preset) => {
  const editor = createEditor({ preset });
  const holds = (rows, check, numRuns = 150) =>
    fc.assert(
      fc.asyncProperty(rows, async (row) => {
        await check(row, await editor.edit(row));
      }),
      { numRuns },
    );

  test('edits applied to mt give the output, and findings point into the source', () => holds(segment, expectContract));

  test('that holds for any text at all', () => holds(nonsense, expectContract, 400));

  test('markup and addresses survive', () =>
    holds(segment, ({ source, mt }, { output }) => {
      const kept = [...(mt.match(MARKUP) ?? []), ...(mt.match(/https:\S+/g) ?? [])].filter((text) =>
        source.includes(text),
      );
      for (const text of kept) expect(output.split(text).length).toBeGreaterThanOrEqual(mt.split(text).length);
    }));

  test('a second pass adds nothing', () =>
    holds(segment, async (row, { output }) => expect((await editor.edit({ ...row, mt: output })).output).toBe(output)));

  test('the same input gives the same bytes, whatever came before it', async () => {
    const rows = fc.sample(segment, 80);
    const backwards = await createEditor({ preset }).editBatch(rows.toReversed());
    expect(JSON.stringify(await editor.editBatch(rows))).toBe(JSON.stringify(backwards.reverse()));
  });
});
