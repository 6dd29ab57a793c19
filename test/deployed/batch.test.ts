import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { HeadObjectCommand } from '@aws-sdk/client-s3';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { named } from '../../bench/local-aws/lambda.js';
import { spawnServe } from '../../bench/local-aws/serve.js';
import { createClient } from '../../client/index.js';
import { jobSchema } from '../../functions/batch/job.js';
import { openDocument } from '../../shared/formats/open.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { editDocument, writeEdited } from '../../shared/tools/edit-document.js';
import { jsonLines, parseLines, segments } from '../functions/segments.js';
import { FILES } from './files.js';
import { deploy, expectPermitted, logsOf } from './support.js';

const { stack, client, folder, lacuna } = await deploy();
const input = stack.bucket('input');
const { intercept } = stack;
afterEach(() => {
  stack.intercept = intercept;
});

async function resultOf(id: string) {
  await stack.executions.get(id);
  const job = jobSchema.parse(await client.job(id));
  const read = async (key = '') => (await stack.bucket('output').get(key))?.bytes as Buffer;
  expect(job.reason).toBeUndefined();
  return { job, file: await read(job.output?.key), report: JSON.parse(String(await read(job.output?.reportKey))) };
}

async function expectFailure(id: string, reason: string) {
  expect(await stack.executions.get(id)).toBe(false);
  expect(await client.job(id)).toMatchObject({ state: 'failed', reason: expect.stringContaining(reason) });
  expect(await stack.bucket('output').folders(`${id}/`)).toEqual([]);
}

const idsOf = (file: Buffer) => parseLines(file).map(({ id }) => id);
/** Cheap to edit, and large enough that three make a chunk. */
const bulky = (count: number) => jsonLines(segments(count).map((row) => ({ ...row, padding: 'x'.repeat(300_000) })));

// The longest of these, and it asks nothing more of S3.
it.skipIf(stack.minio)(
  'gives the results of the command line, lacuna serve and the API for 1,000 segments',
  async () => {
    const rows = segments(1000);
    await writeFile(join(folder, 'rows.jsonl'), jsonLines(rows));
    const { stdout } = await lacuna('edit', 'rows.jsonl');
    expect(new Set(parseLines(stdout).map(({ verdict }) => verdict)).size).toBeGreaterThan(1);

    const { job, file } = await resultOf(await stack.runJob('rows.jsonl', jsonLines(rows)));
    expect(String(file)).toBe(stdout);
    expect(job).toMatchObject({ state: 'succeeded', progress: { done: 1000, total: 1000 } });
    expect(await client.edit(rows)).toEqual(parseLines(stdout));

    const { server, endpoint } = await spawnServe();
    expect(
      await createClient({ endpoint })
        .edit(rows)
        .finally(() => server.kill()),
    ).toEqual(parseLines(stdout));
    expect(await once(server, 'exit')).toEqual([0, null]);
  },
);

it.each(Object.entries(FILES))('writes %s as lacuna edit does', async (name, bytes) => {
  const pair = { from: 'zh', to: 'en' };
  const edited = await buffer(
    writeEdited(editDocument(await openDocument({ name, bytes: [bytes] }, pair), createEditor(pair))),
  );
  const { file, report } = await resultOf(await stack.runJob(`zh-en/${name}`, bytes));
  expect(file).toEqual(edited);
  expect(report.counts).toMatchObject({ edited: 1, failed: 0 });
});

it.each([
  [
    'md',
    '# Fähre\n\nDas Fass enthält 340 Liter.\n\nKinder fahren umsonst.\n',
    '# Ferry\n\nThe barrel holds 430 litres.\n',
  ],
  ['json', '{"a": "Das Fass enthält 340 Liter.", "b": "Hilfe"}', '{"a": "The barrel holds 430 litres."}'],
  ['txt', 'Kinder fahren umsonst.\nDas Fass enthält 340 Liter.\n', 'The barrel holds 430 litres.\n'],
])('takes .%s beside its source as the command does, in a batch and through the API', async (extension, source, mt) => {
  const [name, output] = [`en.${extension}`, mt.replace('430', '340')];
  await Promise.all([writeFile(join(folder, `de.${extension}`), source), writeFile(join(folder, name), mt)]);
  const started = stack.executions.size;
  await stack.runJob(`de-en/${name}.source`, Buffer.from(source));
  expect(stack.executions.size).toBe(started);
  expect(String((await resultOf(await stack.runJob(`de-en/${name}`, Buffer.from(mt)))).file)).toBe(output);
  const results = parseLines((await lacuna('edit', name, '--from', 'de', '--json')).stdout);
  expect(await client.editDocument({ name, source, mt }, { from: 'de', to: 'en' })).toMatchObject({ output, results });
});

it('marks a run of shifted rows as the command does', async () => {
  const table = [
    'source\tmt',
    'Wir kaufen die Fahrkarten am Bahnhof\tWe buy the tickets at the station and eat breakfast in the café.',
    'und frühstücken im Café.\tMy sister is bringing her dog.',
    'Meine Schwester bringt ihren Hund mit.\tThe hotel is right by the lake.',
    'Das Hotel liegt direkt am See.\tIn the evening we visit the old castle.',
  ].join('\n');
  const { file } = await resultOf(await stack.runJob('de-en/notesColumn=Notes/shifted.tsv', Buffer.from(table)));
  expect(String(file)).toContain('rows hold the translation of the next row');
});

describe('every row comes out once and in order', () => {
  it('under a key with spaces, + and Chinese, gzipped, with repeated events', async () => {
    const key = 'a b+c/发票 100%.jsonl.gz';
    const bytes = gzipSync(jsonLines(segments(5)));
    const upload = { key, ...(await input.upload(key, bytes)) };
    const plans = vi.fn();
    stack.intercept = (handler, _, invoke) => (handler === 'plan' ? invoke().finally(plans) : invoke());
    const [id] = await Promise.all([stack.notify(upload, bytes.length), stack.notify(upload, bytes.length)]);
    await stack.executions.get(id);
    await stack.notify(upload, bytes.length);
    const { job, file } = await resultOf(id);
    expect(job).toMatchObject({ key, state: 'succeeded', output: { key: `${id}/edited/发票 100%.jsonl.gz` } });
    expect(idsOf(gunzipSync(file))).toEqual([0, 1, 2, 3, 4]);
    expect(plans).toHaveBeenCalledOnce();
  });

  it('when steps are throttled, crash, or run twice', async () => {
    const tries = new Map<string, number>();
    const progress: number[] = [];
    stack.intercept = async (handler, event, invoke) => {
      const step = `${handler}${event.chunk ?? ''}`;
      const attempt = (tries.get(step) ?? 0) + 1;
      tries.set(step, attempt);
      if (handler === 'merge') progress.push((await client.job(event.job)).progress.done);
      // Early chunks wait longest, so that they finish last.
      if (attempt < 12 - (event.chunk ?? 0)) throw named('Lambda.TooManyRequestsException');
      const reply = invoke();
      if (step === 'work3' && attempt === 9) setImmediate(() => stack.functions.work.kill());
      await reply;
      if (attempt === 12 - (event.chunk ?? 0)) throw named('Sandbox.Timedout');
      return reply;
    };
    const { job, file } = await resultOf(await stack.runJob('bulky.jsonl', bulky(20)));
    expect(idsOf(file)).toEqual([...Array(20).keys()]);
    expect(tries.has('work6')).toBe(true);
    expect(new Set([...progress, job.progress.total])).toEqual(new Set([20]));
  });

  it('with bad rows among them', async () => {
    const [first, last] = segments(2);
    const bytes = Buffer.concat([
      jsonLines([first]),
      Buffer.from('{"source": secret\n'),
      jsonLines([{ id: 'half', source: 'secret' }, last]),
    ]);
    const { job, file, report } = await resultOf(await stack.runJob('bad.jsonl', bytes));
    expect(parseLines(file).map(({ id, error }) => [id, error?.line])).toEqual([
      [0, undefined],
      [undefined, 2],
      ['half', 3],
      [1, undefined],
    ]);
    expect(job.counts.failed).toBe(2);
    expect(report.failures).toMatchObject([{ line: 2 }, { line: 3 }]);
  });

  it('when there are none', async () => {
    expect((await resultOf(await stack.runJob('empty.jsonl', Buffer.alloc(0)))).file).toHaveLength(0);
  });

  it('or the job fails, when its upload is overwritten midway', async () => {
    let second = '';
    stack.intercept = async (handler, _, invoke) => {
      if (handler !== 'merge') return invoke();
      stack.intercept = intercept;
      second = await stack.runJob('twice.jsonl', jsonLines(segments(3)));
      return invoke();
    };
    const first = await stack.runJob('twice.jsonl', jsonLines(segments(2)));
    expect(idsOf((await resultOf(second)).file)).toEqual([0, 1, 2]);
    // S3 and MinIO keep the first version; fauxqs has no versions.
    if (stack.minio) expect(idsOf((await resultOf(first)).file)).toEqual([0, 1]);
    else await expectFailure(first, 'deleted or replaced');
  });
});

describe('a job fails with its reason', () => {
  const one = jsonLines(segments(1));

  it.each([
    ['secret.xlf', Buffer.from('<xliff version="1.2"><file><body>'), 'secret.xlf'],
    ['preset=secret/a.jsonl', one, 'preset'],
    ['index=secret/a.jsonl', one, 'no index named "secret"'],
    ['from=secret/a.jsonl', one, 'not a language'],
    ['secret.txt', Buffer.from('One side only.'), 'Upload that first'],
    ['huge.jsonl', one, '1000 MB', 2e9],
  ])('for %s', async (key, bytes, reason, size?: number) => {
    await expectFailure(await stack.runJob(key, bytes, size), reason);
  });

  it('when a worker always crashes', async () => {
    stack.intercept = (_, { chunk }, invoke) => (chunk === 1 ? Promise.reject(named('Runtime.OutOfMemory')) : invoke());
    await expectFailure(await stack.runJob('crash.jsonl', bulky(4)), 'ran out of memory');
  });
});

it('lacuna batch uploads with its options, waits and downloads', async () => {
  await writeFile(join(folder, 'my table.csv'), 'zh,en\n请寄合同和发票。,Please send the contract.\n');
  await writeFile(join(folder, 'terms.csv'), 'zh,en\n发票,tax receipt\n');
  const options = ['my table.csv', '--from', 'zh', '--to', 'en', '--glossary', 'terms.csv', '--notes-column', 'Notes'];
  const running = lacuna('batch', ...options, '--output', 'edited.csv', '--report', 'report.json');
  // No local S3 sends events to a function.
  const upload = await vi.waitFor(
    async () => {
      const key = `cli/${await input.folders('cli/')}/my table.csv`;
      const { ETag = '', VersionId } = await input.client.send(new HeadObjectCommand({ Bucket: input.name, Key: key }));
      return { key, etag: ETag.replaceAll('"', ''), versionId: VersionId };
    },
    { timeout: 120_000, interval: 250 },
  );
  const started = stack.executions.size;
  await stack.notify({ key: upload.key.replace('my table.csv', 'lacuna.options.json'), etag: '0' }, 1);
  expect(stack.executions.size).toBe(started);
  const job = await stack.notify(upload, 1);
  expect(await running).toMatchObject({ status: 0, stderr: expect.stringContaining(job) });
  const edited = await readFile(join(folder, 'edited.csv'), 'utf8');
  expect(edited).toContain('tax receipt');
  expect(edited).toBe((await lacuna('edit', ...options)).stdout);
  expect(JSON.parse(await readFile(join(folder, 'report.json'), 'utf8'))).toMatchObject({ job });
});

it('lacuna batch uploads a file of one language with its source and languages', async () => {
  await Promise.all(['fr', 'en'].map((code) => writeFile(join(folder, `app_${code}.arb`), `{"a": "${code}"}`)));
  const before = await input.folders('cli/');
  expect(await lacuna('batch', 'app_fr.arb', '--no-wait')).toMatchObject({ status: 0 });
  const [made] = (await input.folders('cli/')).filter((name) => !before.includes(name));
  const read = async (name: string) => JSON.parse(String((await input.get(`cli/${made}/${name}`))?.bytes));
  expect(await read('app_fr.arb.source')).toEqual({ a: 'en' });
  expect(await read('lacuna.options.json')).toMatchObject({ format: 'arb', from: 'en', to: 'fr' });
});

it("stays within its roles, and logs none of the users' text", () => {
  expectPermitted(stack);
  expect(logsOf(stack)).toMatch(/JobsSucceeded/);
  expect(logsOf(stack)).not.toMatch(/secret|contract|Beijing|\.jsonl|\P{ASCII}/u);
});
