import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import { segments } from '../../functions/segments.js';
import { loopback } from '../../shared/loopback.js';
import { MAIN, project } from '../project.js';
import { MENDED, row, SETTINGS, serve, timerTrigger } from './serve.js';

const shown = (results) => results.map(({ output, error }) => (error?.retry ? 'again' : (error?.message ?? output)));

it("gives the library's results, a document and a refusal", async () => {
  const { edit, post } = await serve();
  const rows = segments(300).filter(({ sourceLang }) => sourceLang === 'fr');
  expect(await edit(...rows)).toEqual(await createEditor({ from: 'de', to: 'en' }).editBatch(rows));
  expect(await edit()).toEqual([]);
  const document = { name: 'en.yml', source: `a: ${row(0).source}\n`, mt: `a: ${row(0).mt}\n` };
  expect((await (await post({ document })).json()).output).toBe(`a: ${MENDED}\n`);
  const refused = await post({ segments: [], mod: 'suggest' });
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining('The nearest is')]);
});

describe('a row that ends its worker', () => {
  it.each([
    ['STALLS', 'limit of 2.5 seconds'],
    ['CRASHES', 'crashed or ran out of memory'],
    ['HOARDS', 'crashed or ran out of memory'],
  ])('fails alone: %s', async (word, cause) => {
    const { edit, until, logged } = await serve(word === 'STALLS' ? { rowMs: 2500 } : {});
    const faulty = edit(row(0), row(1, word), row(2));
    await until({ running: 1 });
    expect(shown(await edit(row(3)))).toEqual([MENDED]);
    expect(shown(await faulty)).toEqual([MENDED, expect.stringContaining(cause), MENDED]);
    expect(logged[0]).toContain('is replaced');
  });

  it('refuses a document or pasted text that holds it', async () => {
    const { post, edit } = await serve();
    const { source, mt } = row(0, 'CRASHES');
    expect((await post({ document: { name: 'a.txt', source, mt } })).status).toBe(500);
    const pasted = await post({ source: { text: source }, translation: { text: mt } }, '/review');
    expect(await pasted.text()).toContain('crashed');
    expect(shown(await edit(row(1)))).toEqual([MENDED]);
  });

  it('leaves the rows that were finished by the deadline, and the rest to send again', async () => {
    const { edit, post, until, untilAsleep } = await serve();
    const trigger = timerTrigger();
    const good = Array.from({ length: 64 }, (_, id) => row(id));
    const stuck = edit(...good, row(64, 'SLEEPS'));
    await untilAsleep();
    trigger(SETTINGS.deadlineMs);
    expect(shown(await stuck)).toEqual([...good.map(() => MENDED), 'again']);
    const unstarted = post(row(0));
    await until({ waiting: 1 });
    trigger(SETTINGS.deadlineMs / 2);
    const { status, headers } = await unstarted;
    expect([status, headers.get('retry-after')]).toEqual([503, '2']);
  });

  it('is reported by the health route while no worker can start', async () => {
    const { folder } = project({ 'corpus.txt': 'The barrel is full.\n' });
    const [corpus, moved] = ['corpus.txt', 'moved.txt'].map((name) => join(folder, name));
    const { url, edit, health, until } = await serve({}, { corpus });
    renameSync(corpus, moved);
    const waiting = edit(row(0, 'CRASHES'), row(1));
    await vi.waitUntil(async () => (await fetch(`${url}/v1/health`)).status === 503, 60_000);
    expect((await health()).error.message).toContain('corpus.txt');
    renameSync(moved, corpus);
    await until({ status: 'ok' });
    expect((await waiting)[1]).toMatchObject({ output: MENDED, signature: expect.stringContaining('corpus:') });
  });
});

it('sheds what the queue cannot hold, and ends the work of clients that have gone', async () => {
  const { url, post, edit, until, untilAsleep, logged } = await serve({ queue: 2, graceMs: 500 });
  const left = new AbortController();
  const send = (body: object) => post(body, '/v1/edit', left.signal).catch(() => {});
  send(row(0, 'SLEEPS'));
  await untilAsleep();
  await until({ running: 1 });
  for (const id of [1, 2]) send(row(id, 'CRASHES'));
  await until({ waiting: 2 });
  const shed = await post(row(3));
  expect([shed.status, shed.headers.get('retry-after')]).toEqual([429, '2']);
  expect((await fetch(`${url}/v1/models`)).status).toBe(200);
  left.abort();
  await until({ waiting: 0 });
  expect([shown(await edit(row(4))), logged]).toEqual([[MENDED], [expect.stringContaining('did not yield')]]);
});

it('stops although a connection has sent nothing, as a browser leaves one', async () => {
  const { url, health, close } = await serve();
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  // Connections are accepted in order.
  await health();
  const [[hadError]] = await Promise.all([once(socket, 'close'), close()]);
  expect(hadError).toBe(false);
});

describe('with a translator', () => {
  const MISSING = 'The children play in the garden.';
  const short = (day: string) => ({
    source: `Das Museum öffnet ${day}. Die Kinder spielen im Garten.`,
    mt: 'The museum opens tomorrow.',
  });
  const answer = (response) => response.end(JSON.stringify({ choices: [{ message: { content: MISSING } }] }));

  it('keeps one budget and one cache over all its workers', async () => {
    const { url, heard } = await loopback(answer);
    const options = { translator: url, translatorModel: 'any', translatorBudget: { calls: 1 } };
    const { edit } = await serve({}, options);
    expect((await edit(short('morgen')))[0].output).toContain(MISSING);
    const [, known, fresh] = await edit(row(0, 'CRASHES'), short('morgen'), short('schon morgen'));
    expect([known.output, String(fresh.notices), heard.length]).toEqual([
      expect.stringContaining(MISSING),
      expect.stringContaining('budget is spent'),
      1,
    ]);
  });

  it('answers others while it waits, and stops waiting for a client that has gone', async () => {
    const closed = vi.fn();
    const { url, heard } = await loopback((response) => response.on('close', closed));
    const { edit, post, until, logged } = await serve({}, { translator: url, translatorModel: 'any' });
    const left = new AbortController();
    post(short('morgen'), '/v1/edit', left.signal).catch(() => {});
    await vi.waitUntil(() => heard.length > 0, 60_000);
    expect(shown(await edit(row(1)))).toEqual([MENDED]);
    left.abort();
    await until({ running: 0 });
    await vi.waitUntil(() => closed.mock.calls.length > 0, 60_000);
    expect([heard.length, logged]).toEqual([1, []]);
  });

  it('finishes the requests under way when its whole group is told to stop', async () => {
    const held = [];
    const { url } = await loopback((response) => held.push(response));
    const flags = `serve --port 0 --no-config --from de --to en --translator ${url} --translator-model any`;
    const server = spawn(process.execPath, [MAIN, ...flags.split(' ')], { detached: true });
    onTestFinished(() => void server.kill('SIGHUP'));
    const [endpoint] = /http:[/\d.:]+\d/.exec(String(await once(server.stderr, 'data')));
    const reply = fetch(`${endpoint}/v1/edit`, { method: 'POST', body: JSON.stringify(short('morgen')) });
    await vi.waitUntil(() => held.length > 0, 60_000);
    const exited = once(server, 'close');
    process.kill(-server.pid, 'SIGTERM');
    await vi.waitUntil(() => fetch(`${endpoint}/v1/health`).then(() => false, Boolean), 60_000);
    answer(held[0]);
    expect(await (await reply).text()).toContain(MISSING);
    expect(await exited).toEqual([0, null]);
  });
});

it.each([
  ['--model absent', 'absent'],
  ['--search http://127.0.0.1:9 --workers 2', 'one worker'],
])('refuses %s before it listens', (flags, cause) => {
  const { status, stderr } = project({}).lacuna(`serve --port 0 ${flags}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
