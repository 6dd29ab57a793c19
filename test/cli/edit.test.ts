import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAIN, project } from './project.js';

const [SOURCE, WRONG, RIGHT] = ['Das Hotel hat 250 Zimmer.', 'The hotel has 520 rooms.', 'The hotel has 250 rooms.'];
const ROW = `${JSON.stringify({ source: SOURCE, mt: WRONG, sourceLang: 'de', targetLang: 'en' })}\n`;
const table = (mt: string): string => `Source (de),Target (en)\n${SOURCE},${mt}\n`;

test('a bad row fails alone, with its line, and the exit status says so', () => {
  const { status, stdout, stderr } = project({}).lacuna('edit -', `${ROW}{"source":1}\n${ROW}`);
  const rows = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows.map((row) => row.output ?? row.error.line)).toEqual([RIGHT, 2, RIGHT]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/standard input, line 2: .*\n3 segments: 2 edited, 1 failed/),
  ]);
});

test.each([
  ['edit a.jsonl -o ./a.jsonl', 'is also an input'],
  ['edit missing.jsonl -o out.txt', 'Cannot read missing.jsonl: no such file'],
  ['edit a.jsonl --from qqq -o out.txt', 'zh'],
  ['edit a.jsonl -o out.xlf', 'cannot be written as xliff'],
  ['edit a.jsonl --json -o out.xlf', 'JSON Lines cannot be written as xliff'],
  ['passages a.jsonl -o out.xlf', 'JSON Lines cannot be written as xliff'],
  ['check a.jsonl -o out.csv', 'The report cannot be written as csv'],
  ['review a.jsonl -o out.xlf', 'The page cannot be written as xliff'],
  ['edit a.jsonl --source b.txt', 'holds its own source'],
  ['edit a.txt', 'plain text, which needs its source'],
  ['batch a.txt', 'needs its source: add --source FILE'],
  ['batch a.jsonl --glossary b.txt -o b.txt', 'is also an input'],
  ['edit a.jsonl --config b.txt', 'b.txt cannot be used'],
])('%s is refused, and harms nothing', (command, message) => {
  const files = { 'a.jsonl': ROW, 'a.txt': 'a\nb\n', 'b.txt': 'a\n', 'out.txt': 'good' };
  const { lacuna, read, folder } = project(files);
  // No address, so that a job which is not refused reaches nothing.
  const { status, stdout, stderr } = lacuna(command, '', { AWS_ENDPOINT_URL: 'none' });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, read(name)]))).toEqual(files);
});

test('a folder is mirrored, and a file that cannot be read does not stop the rest', () => {
  const { lacuna, read } = project({ 'in/a.xlf': '<xliff>', 'in/deep/b.csv': table(WRONG), 'in/logo.png': '' });
  const { status, stderr } = lacuna('edit in -o out');
  expect(read('out/deep/b.csv')).toBe(table(RIGHT));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/logo\.png.*a\.xlf.*1 file could not be done/s)]);
});

test("the output's name asks for JSON Lines and gzip", () => {
  const { lacuna, folder } = project({ 'in/a.csv': table(WRONG) });
  lacuna('edit in/*.csv -o out.jsonl.gz');
  expect(JSON.parse(String(gunzipSync(readFileSync(join(folder, 'out.jsonl.gz')))))).toMatchObject({
    line: 2,
    output: RIGHT,
  });
});

test("an Amazon Translate job's details give its sources and languages", () => {
  const details = {
    sourceLanguageCode: 'de',
    targetLanguageCode: 'en',
    details: [{ sourceFile: 'a.txt', targetFile: 'en.a.txt' }],
  };
  const { lacuna, read } = project({
    'in/a.txt': SOURCE,
    'job/en.a.txt': WRONG,
    'job/details/en.auxiliary-translation-details.json': JSON.stringify(details),
  });
  expect(lacuna('edit job -o out').stderr).toContain('Add --source');
  expect(lacuna('edit job --source in -o out').status).toBe(0);
  expect(read('out/en.a.txt')).toBe(RIGHT);
});

test('the settings file fills in what the command line leaves out', () => {
  const { lacuna } = project({
    'lacuna.config.json': '{"from":"de","to":"en","mode":"suggest"}',
    'a.de': SOURCE,
    'a.en': WRONG,
  });
  expect(lacuna('edit --source a.de --mt a.en').stdout).toBe(WRONG);
  expect(lacuna('edit --source a.de --mt a.en --mode apply').stdout).toBe(RIGHT);
});

test('--diff has colour only where it is wanted, and passes on no control characters', () => {
  const { lacuna } = project({ 'a.jsonl': `{"id":"\\u001b[2J",${ROW.slice(1)}` });
  const plain = lacuna('edit a.jsonl --diff', '', { NO_COLOR: '1', FORCE_COLOR: '1' }).stdout;
  expect(plain).toContain('The hotel has [-520-]{+250+} rooms.');
  expect(plain).not.toContain('\x1b');
  expect(lacuna('edit a.jsonl --diff', '', { FORCE_COLOR: '1' }).stdout).toContain('\x1b[32m');
});

test('a row is answered before the next is sent, and a closed pipe ends the run quietly', async () => {
  const child = spawn(process.execPath, [MAIN, 'edit']);
  child.stdin.write(ROW);
  expect(String(await once(child.stdout, 'data'))).toContain(RIGHT);
  child.stdout.destroy();
  child.stdin.end(ROW);
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('EPIPE')]);
});
