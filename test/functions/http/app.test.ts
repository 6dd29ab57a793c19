import { describe, expect, it, vi } from 'vitest';
import { createApp } from '../../../functions/http/app.js';
import type { Backend } from '../../../functions/http/backend.js';
import { localBackend } from '../../../functions/http/local.js';
import { catalogueSchema, OPERATION_NAMES, OPERATIONS } from '../../../functions/http/schemas.js';
import { ModelError } from '../../../shared/base/errors.js';
import { LIMITS } from '../../../shared/base/limits.js';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import { INVOICE, segments } from '../segments.js';

const backend = await localBackend({}, (error) => expect.fail(String(error)));

async function call(path: string, body?: unknown, changes: Partial<Backend> = {}) {
  const raw = typeof body === 'string' || body instanceof Uint8Array;
  const init = body === undefined ? {} : { method: 'POST', body: raw ? body : JSON.stringify(body) };
  const response = await createApp({ ...backend, millisecondsLeft: () => 1e6, ...changes }).request(path, init);
  const text = await response.text();
  return { status: response.status, text, ...JSON.parse(text) };
}

describe('requests', () => {
  it("gives the library's results", async () => {
    const plural = {
      ...INVOICE,
      source: '{n, plural, other {# 张发票和 12 份合同}}',
      mt: '{n, plural, one {# invoice} other {# invoices}}',
    };
    const rows = [plural, ...segments(130)];
    expect((await call('/v1/edit', { segments: rows })).results).toEqual(await createEditor().editBatch(rows));
  });

  it.each(OPERATION_NAMES.filter((name) => name !== 'replace'))('answers %s as its schema says', async (name) => {
    const { rows, result } = OPERATIONS[name];
    const { results } = await call(`/v1/${name}`, {
      [rows]: segments(4).map((row) => ({ ...row, answer: { start: 0, end: 2 } })),
      explain: true,
    });
    expect(results.map((one: unknown) => result.parse(one).id)).toEqual([0, 1, 2, 3]);
  });

  it('takes one segment beside its options', async () => {
    const { results } = await call('/v1/edit', { ...INVOICE, mode: 'suggest', id: 'mine' });
    expect(results).toEqual(await createEditor({ mode: 'suggest' }).editBatch([{ ...INVOICE, id: 'mine' }]));
  });

  it("lets a request override the deployment's defaults", async () => {
    const defaults = { from: 'zh', to: 'en', preset: 'adequacy' } as const;
    const signature = async (options: object) =>
      (await call('/v1/edit', { source: INVOICE.source, mt: INVOICE.mt, ...options }, { defaults })).results[0]
        .signature;
    expect(await signature({})).toMatch(/^zh-en.*adequacy/);
    expect(await signature({ preset: 'safe' })).toMatch(/^zh-en.*safe/);
  });

  it('fails a bad row alone', async () => {
    const bad = [null, 7, { source: 'x' }, { ...INVOICE, sourceLang: '??' }, { ...INVOICE, mt: 'a'.repeat(20_001) }];
    const { status, results } = await call('/v1/edit', { segments: [...bad, INVOICE], offsets: 'codePoints' });
    expect(status).toBe(200);
    expect(results.map((one: object) => 'error' in one)).toEqual([true, true, true, true, true, false]);
  });

  it.each([
    ['no JSON', '{"segments": [', 400, 'not JSON'],
    ['no UTF-8', Buffer.from('{"source":"\xe9"}', 'latin1'), 400, 'UTF-8'],
    ['a bare list', [INVOICE], 400, '{"segments"'],
    ['rows that are no list', { segments: INVOICE }, 400, '"segments"'],
    ['a misspelt option', { segments: [], prest: 'safe' }, 400, 'prest'],
    ['a misspelt option', { segments: [], mod: 'suggest' }, 400, 'nearest is "mode"'],
    ['a misspelt option beside one segment', { ...INVOICE, mod: 'suggest' }, 400, 'nearest is "mode"'],
    ['a wrong preset', { segments: [], preset: 'bold' }, 400, 'adequacy'],
    ['no language', { segments: [INVOICE], from: 'Klingonese' }, 400, 'not a language'],
    ['a path for a name', { segments: [], model: '../x' }, 400, 'model'],
    ['an unknown model', { segments: [], model: 'legal' }, 404, 'legal'],
    ['a search with no server', { segments: [], search: true }, 400, '--search'],
    ['too many rows', { segments: Array(1001).fill({}) }, 413, '1000'],
    ['too many bytes', ' '.repeat(LIMITS.requestBytes + 1), 413, '2 MB'],
    ['rows that cannot be repeated', { segments: Array(49).fill({ mt: '"'.repeat(20_000) }) }, 413, 'fewer rows'],
  ])('refuses %s', async (_, body, status, cause) => {
    expect(await call('/v1/edit', body)).toMatchObject({ status, error: { message: expect.stringContaining(cause) } });
  });

  it.each([
    ['/v1/edit', 405],
    ['/v1/nothing', 404],
    ['/v1/jobs/7', 404],
    [`/v1/jobs/${'a'.repeat(32)}`, 404],
  ])('answers GET %s with %i', async (path, status) => {
    expect(await call(path)).toMatchObject({ status, error: { message: expect.any(String) } });
  });

  it('lists the pairs', async () => {
    expect(catalogueSchema.parse(await call('/v1/models')).pairs).toEqual(expect.arrayContaining(['zh-en', 'en-zh']));
  });

  it.each([
    [new TypeError('secret'), 'Lacuna failed. Its log has the cause.'],
    [new ModelError('The model is damaged.'), 'The model is damaged.'],
  ])('reports %s as a fault', async (error, message) => {
    const onFault = vi.fn();
    const reply = await call('/v1/edit', INVOICE, { open: () => Promise.reject(error), onFault });
    expect(reply).toMatchObject({ status: 500, error: { message } });
    expect(onFault).toHaveBeenCalledWith(error);
  });
});

describe('limits of a reply', () => {
  it('fails alone a row that is nested too deeply to be sent back', async () => {
    const [good, deep] = [JSON.stringify(INVOICE), `${'['.repeat(200_000)}${']'.repeat(200_000)}`];
    const { results } = await call('/v1/edit', `{"segments":[${good},{"id":7,"x":${deep}},${deep},${good}]}`);
    const error = { message: expect.stringContaining('limit of 500') };
    expect(results).toMatchObject([{ findings: expect.anything() }, { id: 7, error }, { error }, results[0]]);
  });

  const unfinished = (row: { mt: string }) => ({
    ...row,
    output: row.mt,
    error: { message: expect.any(String), retry: true },
  });

  it('returns rows unedited when the deadline comes while a model loads', async () => {
    const { results } = await call('/v1/edit', INVOICE, {
      open: () => new Promise(() => {}),
      millisecondsLeft: () => 1,
    });
    expect(results).toEqual([unfinished(INVOICE)]);
  });

  it('keeps the rows that were finished by the deadline', async () => {
    const rows = segments(100).map(({ id }) => ({ ...INVOICE, id, mt: `Contract send ${id} please the.` }));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let lookUps = 0;
    const corpus = {
      version: 'slow',
      async lookUp(translations: readonly unknown[]) {
        if (++lookUps === 2) vi.runAllTimers();
        return translations.map(() => ({}));
      },
    };
    const open: Backend['open'] = async (options) => ({ ...(await backend.open(options)), corpus });
    const { results } = await call('/v1/edit', { segments: rows }, { open }).finally(vi.useRealTimers);
    expect(results.slice(0, 64).every((one: object) => 'verdict' in one)).toBe(true);
    expect(results.slice(64)).toEqual(rows.slice(64).map(unfinished));
  });
});

describe('a whole document', () => {
  const document = {
    name: 'en.yml',
    source: 'a: Das Fass enthält 340 Liter.\nb: Hilfe\n',
    mt: 'a: The barrel holds 430 litres.\n',
  };
  const request = { document, from: 'de', to: 'en' };

  it('comes back edited, with a result for each unit', async () => {
    expect(await call('/v1/edit', request)).toMatchObject({
      format: 'yaml',
      output: 'a: The barrel holds 340 litres.\n',
      results: [
        { line: 1, id: 'a', verdict: 'edited' },
        { id: 'b', skipped: 'untranslated' },
      ],
    });
  });

  it('is refused if it is malformed, or cannot be finished in time', async () => {
    expect(await call('/v1/edit', { ...request, document: { ...document, mt: 'a: "' } })).toMatchObject({
      status: 400,
      error: { message: expect.stringContaining('en.yml, line 1') },
    });
    const stalled = { millisecondsLeft: () => 0, open: () => new Promise<never>(() => {}) };
    expect((await call('/v1/edit', request, stalled)).status).toBe(413);
  });
});
