// What costly rows come to. What they cost is measured by bench/costly.
import { expect, it, onTestFinished, vi } from 'vitest';
import { costlyRows } from '../../../bench/costly/rows.js';
import { ModelError } from '../../../shared/base/errors.js';
import { LIMITS } from '../../../shared/base/limits.js';
import { applyEdits } from '../../../shared/base/text/spans.js';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import { project } from '../../cli/project.js';
import { serve } from '../../cli/serve/serve.js';
import { jsonLines, parseLines } from '../../functions/segments.js';

const GOOD = { sourceLang: 'en', targetLang: 'de', source: 'Take 250 mg.', mt: 'Nehmen Sie 520 mg.' };
const MENDED = { output: 'Nehmen Sie 250 mg.' };
const failure = (cause: string) => ({ error: { message: expect.stringContaining(cause) } });
const WHOLE = costlyRows();
const editor = createEditor({ encoder: false });

it.each(Object.entries(costlyRows(1000)))('%s: a sound result, or the limit', async (name, { segment, options }) => {
  const [outcome, after] = await createEditor({ encoder: false, ...options }).editBatch([segment, GOOD]);
  expect(after).toMatchObject(MENDED);
  if (name === 'nested selects') expect(outcome).toMatchObject(failure('limit of 20'));
  else expect(outcome.output).toBe(applyEdits(segment.mt, outcome.edits));
});

it('gives costly ICU messages and placeholders the same outcomes in the command and the server', async () => {
  const names = ['nested selects', 'lost placeholders', 'lost placeholders and a plural'];
  const rows = [GOOD, ...names.map((name) => WHOLE[name].segment), GOOD];
  const outcomes = await editor.editBatch(rows);
  expect(outcomes).toMatchObject([MENDED, failure('limit of 20'), { edits: [] }, { edits: [] }, MENDED]);
  expect(await (await serve()).edit(...rows)).toEqual(outcomes);
  const { stdout, status } = project({ 'rows.jsonl': jsonLines(rows) }).lacuna('edit rows.jsonl --threads 1');
  expect([status, parseLines(stdout)]).toMatchObject([1, outcomes]);
});

it.each(['edit --json', 'check --no-config'])('%s fails alone a line that is nested too deeply', (command) => {
  const good = JSON.stringify(GOOD);
  const deep = `${good.slice(0, -1)},"note":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  const { stdout, stderr, status } = project({ 'rows.jsonl': `${deep}\n${good}\n` }).lacuna(`${command} rows.jsonl`);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('limit of 500')]);
  expect(stdout).toContain('520');
});

it.each(['wrong numbers', 'bare digits'])('fails alone a row with thousands of %s', async (name) => {
  expect(await editor.editBatch([WHOLE[name].segment, GOOD])).toMatchObject([failure('limit of 1500'), MENDED]);
});

it('seeks words for so many spans, and reports the others', async () => {
  const { findings, notices } = await editor.edit(costlyRows(6000)['wrong numbers'].segment);
  expect(findings.length).toBeGreaterThan(LIMITS.candidateSpans);
  expect(notices).toEqual([expect.stringContaining('limit of 400 spans')]);
});

it('uses as many alternatives, on as many sentences, as a row has room for', async () => {
  const { notices } = await editor.edit(costlyRows(5000).alternatives.segment);
  expect(notices).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/first \d+ alternatives.*120000/),
      expect.stringMatching(/^Not every.*120000/),
    ]),
  );
});

it('refuses more insertions than a row has room for', async () => {
  const insert = Array(1000).fill({ text: 'bitte' });
  expect(await editor.insert([{ ...GOOD, insert }, GOOD])).toMatchObject([failure('limit of 120000'), { edits: [] }]);
});

/** Makes the word FAULT throw wherever text is normalised. */
function throwing(error: () => Error): void {
  const { normalize } = String.prototype;
  const spy = vi.spyOn(String.prototype, 'normalize').mockImplementation(function (this: string, form) {
    if (this.includes('FAULT')) throw error();
    return normalize.call(this, form);
  });
  onTestFinished(() => spy.mockRestore());
}
const FAULTY = { ...GOOD, id: 7, source: 'Take FAULT.' };

it.each(['editBatch', 'detect', 'insert'])('%s fails alone a row that meets a bug', async (call) => {
  const [good] = await editor[call]([GOOD]);
  throwing(() => new TypeError('a bug'));
  expect(await editor[call]([GOOD, FAULTY, GOOD])).toEqual([good, { ...FAULTY, ...failure('TypeError: a bug') }, good]);
});

it('ends the call for a damaged model, or a signal', async () => {
  const left = new AbortController();
  const errors = [new ModelError('damaged'), new Error('left')];
  throwing(() => {
    if (errors.length === 1) left.abort(errors[0]);
    return errors.shift();
  });
  await expect(editor.editBatch([GOOD, FAULTY])).rejects.toThrow('damaged');
  await expect(editor.editBatch([GOOD, FAULTY], { signal: left.signal })).rejects.toThrow('left');
});
