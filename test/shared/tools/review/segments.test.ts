import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Edit, Finding, Result } from '../../../../shared/base/contract.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { applyEdits } from '../../../../shared/base/text/spans.js';
import type { Unit } from '../../../../shared/formats/document.js';
import { itemsOf } from '../../../../shared/tools/review/items.js';
import { reviewSegment } from '../../../../shared/tools/review/segments.js';
import { editsOf } from '../../../../shared/tools/review/splices.js';

const model = await openModel();

const finding = (fields: Partial<Finding>): Finding => ({
  kind: 'omission',
  start: 0,
  end: 1,
  text: 'x',
  severity: 'major',
  confidence: 0.5,
  suggestions: [],
  ...fields,
});
const edit = (fields: Partial<Edit>): Edit => ({
  kind: 'insert',
  start: 0,
  end: 0,
  text: '',
  confidence: 1,
  origin: 'test',
  ...fields,
});
const result = (source: string, mt: string, findings: Finding[], edits: Edit[] = []): Result => ({
  source,
  mt,
  output: mt,
  verdict: 'review',
  risk: 0.5,
  signature: '',
  findings,
  edits,
});

function reviewed(languages: string, outcome: Result, unit: Partial<Unit> = {}) {
  const [from, to] = languages.split(' ');
  return reviewSegment({ index: 0, line: 1, segment: outcome, ...unit }, outcome, { model, from, to });
}

/** The text without its brackets, and the span that they mark. */
function marked(text: string): [string, { start: number; end: number }] {
  return [text.replace(/[[\]]/g, ''), { start: text.indexOf('['), end: text.indexOf(']') - 1 }];
}

test.each([
  ['de en', 'Wir haben ein [altes] Haus.', 'We have a[] house.', 'omission', 'old', 'We have an old house.'],
  ['de en', '[Leider] ist es kalt.', '[]It is cold.', 'omission', 'sadly', /^Sadly,? it is cold\.$/],
  [
    'zh en',
    '请寄合同和[发票]。',
    'Please send the contract[].',
    'omission',
    'invoice',
    /contract and (the )?invoice\.$/,
  ],
  ['en zh', 'We bought [red] apples.', '我们买了[]苹果。', 'omission', '红色', /^我们买了红色的?苹果。$/],
  ['de en', '[Ventile] sind dicht.', '[Taps] are tight.', 'term', 'valves', 'Valves are tight.'],
  ['de en', 'Es sind [250]%.', 'It is [520]%.', 'number', '250', 'It is 250%.'],
] as const)('words a suggestion with no edit: %s %s', async (languages, markedSource, markedMt, kind, text, output) => {
  const [[source, span], [mt, place]] = [marked(markedSource), marked(markedMt)];
  const where = kind === 'omission' ? { at: place.start } : { target: place };
  const { items } = await reviewed(
    languages,
    result(source, mt, [finding({ kind, ...span, ...where, suggestions: [text] })]),
  );
  expect(items[0].recommended).toBe(false);
  expect(applyEdits(mt, items[0].suggestions[0].edits)).toMatch(output);
});

test.each([
  ['inside a word', 'Send it.', { at: 2 }],
  ['with no place', 'Send it.', {}],
  [
    'that would break a plural',
    '{n, plural, one {# box} other {# boxes}}',
    { kind: 'markup', target: { start: 22, end: 23 } },
  ],
] as const)('only names a suggestion %s', async (_, mt, fields) => {
  const { items } = await reviewed('de en', result('Rot.', mt, [finding({ ...fields, suggestions: ['red'] })]));
  expect(items).toMatchObject([{ suggestions: [], unplaced: ['red'], finding: expect.stringContaining('try "red"') }]);
});

test.each([
  ['Send it. [Thanks a lot.]', 'Send it.'],
  ['[Note:] send it', 'send it'],
  ['Send [all of] it', 'Send it'],
  ['[Thanks a lot.]', undefined],
  ['[<b>]Send</b> it', undefined],
])('offers to take an addition out of %s', async (markedMt, output) => {
  const [mt, target] = marked(markedMt);
  const source = mt.includes('</b>') ? '<b>Los</b>' : 'Los';
  const { items } = await reviewed(
    'de en',
    result(source, mt, [finding({ kind: 'addition', end: 0, text: '', target })]),
  );
  expect(items[0].suggestions.map(({ edits }) => applyEdits(mt, edits))[0]).toBe(output);
});

test("a finding's edits are one suggestion, which is not offered twice", async () => {
  const edits = [edit({ text: '<b>', finding: 0 }), edit({ start: 4, end: 4, text: '</b>', finding: 0 })];
  const outcome = result('<b>Los</b>', 'Send it.', [finding({ at: 0, suggestions: ['<b>'] })], edits);
  const { items } = await reviewed('de en', outcome, { refuse: () => 'it is too long' });
  expect(items).toMatchObject([
    { recommended: true, suggestions: [{ edits: { length: 2 }, refusal: 'it is too long' }] },
  ]);
});

test('keeps a region for the font, and turns a name into its code', async () => {
  expect(await reviewed('zh_TW English', result('好', 'Good', []))).toMatchObject({
    sourceLang: 'zh-TW',
    targetLang: 'en',
  });
});

test('shows a row that failed, whatever it holds', async () => {
  const unit = { index: 0, line: 3, segment: { id: {}, source: 7, mt: null } } as unknown as Unit;
  expect(await reviewSegment(unit, { error: { message: 'Bad.' } }, { model })).toMatchObject({
    id: undefined,
    line: 3,
    readOnly: true,
    source: '',
    mt: '',
    remarks: ['Not checked. Bad.'],
  });
});

test("accepting every recommendation gives the editor's output, even for edits at one point", () => {
  const mt = 'abcdef';
  fc.assert(
    fc.property(fc.array(fc.nat(mt.length), { maxLength: 6 }), (points) => {
      const findings = points.map((_, at) => finding({ start: at, end: at + 1 }));
      const edits = points
        .toSorted()
        .map((start, at) =>
          edit({ start, end: start, text: `<${at}>`, finding: at % 3 ? points.length - 1 - at : undefined }),
        );
      const items = itemsOf(result('source', mt, findings, edits), () => undefined);
      expect(applyEdits(mt, editsOf(items.flatMap(({ suggestions }) => suggestions)))).toBe(applyEdits(mt, edits));
    }),
  );
});
