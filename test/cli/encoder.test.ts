import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { tinyEncoderFiles, tinyEncoderFolder } from '../shared/alignment/encoder/tiny-model.js';
import { loopback } from '../shared/loopback.js';
import { MAIN, project } from './project.js';

const ROWS = [
  { sourceLang: 'de', targetLang: 'en', source: 'Es kamen 316 Gäste.', mt: '361 guests came.' },
  { sourceLang: 'es', targetLang: 'en', source: 'Vinieron 316 invitados.', mt: '361 guests came.' },
];
const files = { 'rows.jsonl': ROWS.map((row) => JSON.stringify(row)).join('\n') };
const resultsIn = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const encoded = (stdout: string): boolean[] => resultsIn(stdout).map(({ signature }) => signature.includes('encoder:'));

test.each([
  ['', [false, true]],
  [' --encoder', [true, true]],
  [' --no-encoder', [false, false]],
])('with the flags "%s", a pair with a lexicon and one without have the encoder: %j', (flags, expected) => {
  const { folder, lacuna } = project({ ...files, ...tinyEncoderFolder() });
  expect(encoded(lacuna(`edit rows.jsonl${flags}`, '', { LACUNA_ENCODER: folder }).stdout)).toEqual(expected);
});

test('the one file that release 0.1.0 stored serves where the other cannot be fetched', () => {
  const { folder, lacuna } = project({ ...files, 'encoder.bin': tinyEncoderFiles().lower });
  expect(encoded(lacuna('edit rows.jsonl', '', { LACUNA_ENCODER: folder }).stdout)).toEqual([false, true]);
});

test('a hub that refuses is asked once, the other checks run, and the summary and notices say so', async () => {
  const hub = await loopback((response) => response.writeHead(503).end());
  const { folder } = project({ 'rows.jsonl': `${files['rows.jsonl']}\n`.repeat(70) });
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [MAIN, 'edit', 'rows.jsonl'], {
    cwd: folder,
    env: { LACUNA_ENCODER: folder, HF_ENDPOINT: hub.url },
  });
  const [german, spanish] = resultsIn(stdout);
  expect([hub.heard.length, german.notices, spanish.findings[0].kind]).toEqual([1, undefined, 'number']);
  expect(spanish.notices).toEqual([expect.stringMatching(/^Words were not checked.*HTTP 503/)]);
  expect(stderr).toMatch(/Fetching the encoder.* 480 MB.*\n.*Words were not checked.*\(70 segments\)/);
});

test('--encoder fails where the encoder cannot be had', () => {
  const { status, stderr } = project(files).lacuna('edit rows.jsonl --encoder');
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot be fetched')]);
});
