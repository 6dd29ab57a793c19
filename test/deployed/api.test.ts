import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { gatewayEvent } from '../../bench/local-aws/fronts.js';
import { LocalFunction } from '../../bench/local-aws/lambda.js';
import { listen } from '../../bench/local-aws/servers.js';
import type { Result } from '../../shared/base/contract.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { createPassageEditor } from '../../shared/tools/passages/passages.js';
import { INVOICE, parseLines, segments } from '../functions/segments.js';
import { deploy, expectPermitted, logsOf } from './support.js';

const { stack, client, folder, lacuna } = await deploy();
const editor = createEditor();
const rows = segments(4).slice(0, 2);

/** Another instance of a function, with a changed environment. */
function replaceWith(changes: Record<string, string>): LocalFunction {
  const { definition, env } = stack.functions.replace;
  const instance = new LocalFunction(definition, stack.assembly.assetFolder(definition.Code.S3Key), {
    ...env,
    ...changes,
  });
  onTestFinished(() => instance.kill());
  return instance;
}

describe('the functions', () => {
  it('edit every embedded pair as the library does', async () => {
    const mixed = [
      ...segments(4),
      { sourceLang: 'ar', targetLang: 'en', source: 'زار الوزير القاهرة وبيروت.', mt: 'The minister visited Cairo.' },
      { sourceLang: 'de', targetLang: 'en', source: 'Wir kaufen Brot und Käse.', mt: 'We buy bread.' },
      { sourceLang: 'en', targetLang: 'zh', source: 'Send the contract and the invoice.', mt: '请寄合同。' },
      { sourceLang: 'ru', targetLang: 'en', source: 'У нас 12 книг.', mt: 'We have books.' },
    ];
    expect(await client.edit(mixed, { explain: true })).toEqual(
      await createEditor({ explain: true, encoder: false }).editBatch(mixed),
    );
  });

  it('insert what detection found, in code points', async () => {
    const found = (await client.detect(rows, { offsets: 'codePoints' })) as Result[];
    const [{ start, end, text }] = found[1].findings;
    expect([...found[1].source].slice(start, end).join('')).toBe(text);
    const inserted = await client.insert(found, { offsets: 'codePoints' });
    const expected = await editor.insert((await editor.detect(rows)) as Result[]);
    expect(inserted.map(({ output }) => output)).toEqual(expected.map(({ output }) => output));
    expect(inserted[1].output).not.toBe(rows[1].mt);
  });

  it('answer a question', async () => {
    const question = 'Was an invoice requested?';
    expect(await client.passages([INVOICE], { question })).toEqual(
      await createPassageEditor()([INVOICE], { question }),
    );
  });

  it("take a request's body when invoked directly, with the stack's defaults and a glossary", async () => {
    const segment = { sourceLang: 'zh', source: INVOICE.source, mt: INVOICE.mt };
    const glossary = [{ source: '发票', target: 'tax receipt' }];
    const { results } = await stack.functions.edit.invoke({ segments: [segment], glossary });
    expect(results).toEqual(await createEditor({ to: 'en', glossary }).editBatch([segment]));
    expect(JSON.stringify(results[0].findings)).toContain('tax receipt');
    expect(await stack.functions.edit.invoke({ segments: 1 })).toEqual({
      error: { message: expect.stringContaining('segments') },
    });
  });

  it('return rows unedited when there is no time left', async () => {
    const { body } = await stack.functions.edit.invoke(
      gatewayEvent('POST', '/v1/edit', JSON.stringify({ segments: segments(1000) })),
      1,
    );
    expect(JSON.parse(body).results.at(-1)).toMatchObject({
      id: 999,
      output: segments(1000)[999].mt,
      error: { retry: true },
    });
  });
});

describe('a pushed index', () => {
  const segment = {
    sourceLang: 'zh',
    targetLang: 'en',
    source: '会议将于明天上午在北京举行。',
    mt: 'Meeting will tomorrow morning in Beijing held be.',
  };
  const HUMAN = 'The meeting will be held in Beijing tomorrow morning.';
  // The nearest sentence, unchecked: what the verifier accepts is not under test here.
  const news = { index: 'news', replacer: 'paper', fluencyGate: 0 } as const;
  const replaced = [{ output: HUMAN, edits: [{ kind: 'replace' }] }];
  const writes = () => stack.calls.filter(({ action }) => action === 'dynamodb:BatchWriteItem').length;

  it('is listed and used with no deployment', async () => {
    await expect(client.replace([segment], news)).rejects.toThrow('404: There is no index named "news"');
    await writeFile(join(folder, 'news.txt'), `${HUMAN}\nPrices rose last year.\n`);
    await lacuna('index', 'news.txt', '--to', 'en', '--output', 'news.index');
    expect(await lacuna('push', 'index', 'news', 'news.index')).toMatchObject({ status: 0 });
    expect(await client.models()).toMatchObject({
      pairs: expect.arrayContaining(['zh-en']),
      models: [],
      indexes: [{ name: 'news' }],
    });
    expect(await client.replace([segment], news)).toMatchObject(replaced);
  });

  it('is looked up once for all functions', async () => {
    expect(writes()).toBe(1);
    await writeFile(join(folder, 'one.jsonl'), JSON.stringify(segment));
    const { stdout } = await lacuna(
      'edit',
      'one.jsonl',
      '--endpoint',
      stack.endpoint,
      '--index',
      'news',
      '--replacer',
      'paper',
      '--fluency-gate',
      '0',
    );
    expect(parseLines(stdout)).toMatchObject(replaced);
    expect(writes()).toBe(1);
  });

  it('gives the same answer while the cache is down', async () => {
    const down = await listen(createServer((_, response) => response.writeHead(500).end('{}')));
    const alone = replaceWith({ AWS_ENDPOINT_URL_DYNAMODB: down.url });
    const { results } = await alone.invoke({ segments: [segment], ...news }).finally(down.close);
    await expect.poll(() => alone.log, { timeout: 60_000 }).toContain('CacheFaults');
    expect(results).toEqual(await client.replace([segment], news));
  });

  it.each([
    [['push', 'index', 'news', '--rollback'], 'no earlier version'],
    [['push', 'index', 'news', 'news.txt'], 'not a Lacuna'],
    [['push', 'index', 'news', 'news.index', '--stack', 'Other'], 'no stack named "Other"'],
    [['batch', 'one.jsonl', '--output', 'one.csv'], 'cannot be written as csv'],
    [['edit', 'one.jsonl', '--endpoint', stack.endpoint, '--corpus', 'news.txt'], 'lacuna push'],
  ])('refuses %j', async (args, cause) => {
    expect(await lacuna(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

it('searches the web only if the stack has a server, and once for each segment', async () => {
  const request = { ...INVOICE, mt: 'Contract send and invoice please the.', search: true };
  expect(await stack.functions.replace.invoke(request)).toEqual({
    error: { message: expect.stringContaining('searchUrl') },
  });
  const searched = vi.fn();
  const searxng = await listen(
    createServer((_, response) => response.end('{"results":[]}')),
    searched,
  );
  onTestFinished(searxng.close);
  const searching = replaceWith({ SEARCH_URL: searxng.url });
  expect(await searching.invoke(request)).toMatchObject({ results: [{ signature: expect.stringContaining('web:') }] });
  expect(searched).toHaveBeenCalled();
  searched.mockClear();
  searching.kill();
  await searching.invoke(request);
  expect(searched).not.toHaveBeenCalled();
});

it("stays within its roles, and logs JSON with none of the users' text", () => {
  expectPermitted(stack);
  expect(parseLines(logsOf(stack))).toContainEqual(expect.objectContaining({ message: 'Answered', operation: 'edit' }));
  expect(logsOf(stack)).toMatch(/"_aws".*"Segments"/);
  expect(logsOf(stack)).not.toMatch(/contract|invoice|Beijing|receipt|\P{ASCII}/u);
});
