import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answer } from '../../../../functions/http/answer.js';
import { localBackend } from '../../../../functions/http/local.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { createLocator, type LocatedAnswer } from '../../../../shared/index.js';
import { project } from '../../../cli/project.js';

const options = { model: await openModel(), from: 'zh', to: 'en' };
const locate = createLocator(options);
const row = {
  source: '总统昨天在巴黎签署了贸易协定。😀 记者们在酒店等了3个小时。',
  mt: 'Yesterday the president signed the trade agreement in Paris. 😀 Reporters waited 3 hours at the hotel.',
};

it.each([
  ['the trade agreement', '贸易协定'],
  ['in PARIS', '巴黎'],
  ['3 hours', '3个小时'],
  ['Yesterday the president', '总统昨天'],
  ['Reporters waited 3 hours at the hotel', expect.stringContaining('记者们在酒店等了3个小时。')],
])('finds the source of %j', async (text, source) => {
  expect(await locate([{ ...row, answer: text }])).toMatchObject([{ sourceSpan: { text: source } }]);
});

it('looks in the output of an earlier result, and says when the source has nothing for an answer', async () => {
  const output = row.mt.replace('hotel', 'hotel with an elephant');
  expect(await locate([{ ...row, output, answer: 'elephant' }])).toMatchObject([{ output, sourceSpan: null }]);
});

it('fails a bad answer alone', async () => {
  const answers = ['(London', ' ', { start: 5, end: 500 }, 'Paris'];
  expect(await locate(answers.map((one) => ({ ...row, answer: one })))).toMatchObject([
    { error: { message: 'The answer does not stand in the output.' } },
    { error: {} },
    { error: { message: expect.stringContaining('not a span') } },
    { sourceSpan: { text: '巴黎' } },
  ]);
});

it('gives a span of the source or none, for any span', async () => {
  const offsets = fc.uniqueArray(fc.nat(row.mt.length), { minLength: 2, maxLength: 2 });
  const property = fc.asyncProperty(offsets, async (ends) => {
    const span = { start: Math.min(...ends), end: Math.max(...ends) };
    const [{ sourceSpan }] = (await locate([{ ...row, answer: span }])) as LocatedAnswer[];
    expect(sourceSpan === null || (sourceSpan.text !== '' && row.source.includes(sourceSpan.text))).toBe(true);
  });
  await fc.assert(property, { numRuns: 50 });
});

it('counts code points in the API, if asked to', async () => {
  const [start, from] = [row.mt.indexOf('hotel') - 1, row.source.indexOf('酒店') - 1];
  const body = { offsets: 'codePoints', passages: [{ ...row, answer: { start, end: start + 5 } }] };
  expect((await answer(await localBackend(options, () => {}), 'locate', body)).results).toMatchObject([
    { answer: { start }, sourceSpan: { start: from, end: from + 2, text: '酒店' } },
  ]);
});

it('is a command', () => {
  const { stdout, status } = project({}).lacuna('locate --from zh --to en -a Paris', `${JSON.stringify(row)}\n{\n`);
  expect([status, stdout.split('\n', 2).map((line) => JSON.parse(line))]).toMatchObject([
    1,
    [{ sourceSpan: { text: '巴黎' } }, { error: { message: expect.stringContaining('not JSON') } }],
  ]);
});
