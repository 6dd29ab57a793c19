import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loopback, loopbackProxy } from '../shared/loopback.js';
import { MAIN, project } from './project.js';

const SOURCES = ['Der Zug kam spät an.', 'Das Museum öffnet morgen. Die Kinder spielen im Garten.'];
const MISSING = 'The children play in the garden.';
const MT = ['The train arrived late.', 'The museum opens tomorrow.'];
const OTHER = ['The train was late.', `Tomorrow the museum opens. ${MISSING}`];
const REPAIRED = `${MT[1]} ${MISSING}`;
const LANGUAGES = '--from de --to en';

const lines = (texts: string[]) => `${texts.join('\n')}\n`;
const rows = (texts: string[]) => texts.map((mt, at) => JSON.stringify({ source: SOURCES[at], mt }));
const table = (texts: string[]) => lines(['source,mt', ...texts.map((mt, at) => `${SOURCES[at]},${mt}`)]);

/** Not blocking, so that a server in this process can answer. */
function run(folder: string, command: string, env: NodeJS.ProcessEnv = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(
      process.execPath,
      [MAIN, ...command.split(' ')],
      { cwd: folder, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

describe('--alternative', () => {
  const files = {
    'source.txt': lines(SOURCES),
    'mt.txt': lines(MT),
    'other.txt': lines(OTHER),
    'short.txt': lines(OTHER.slice(1)),
    'mt/rows.csv': table(MT),
    'other/rows.csv': table(OTHER),
    'shuffled.jsonl': lines(rows(OTHER).reverse()),
    'unrelated.jsonl': '{"source":"Hallo","mt":"Hello"}\n',
  };

  it.each([
    '--source source.txt --mt mt.txt --alternative other.txt',
    'mt/rows.csv --alternative other.txt',
    'mt/rows.csv --alternative unrelated.jsonl --alternative shuffled.jsonl',
    'mt --alternative other',
  ])('is paired with the input: %s', (flags) => {
    const { stdout, stderr } = project(files).lacuna(`edit ${flags} ${LANGUAGES}`);
    expect([stdout.includes(MT[0]), stdout.includes(REPAIRED)]).toEqual([true, true]);
    expect(stderr.includes('unrelated.jsonl has none of the sources')).toBe(flags.includes('unrelated'));
  });

  it.each([
    ['--alternative short.txt', 'short.txt has 1 lines and no sources'],
    ['--alternative other -o other/rows.csv', 'is also an input'],
    ['--alternative absent.txt', 'absent.txt'],
  ])('refuses %s', (flags, message) => {
    const { status, stderr } = project(files).lacuna(`edit mt/rows.csv ${flags} ${LANGUAGES}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it.each([[MT[0]], [MT[0], '']])('supplies a dropped line: %j', (...mt) => {
    const { lacuna } = project({ ...files, 'mt.txt': lines(mt) });
    const { stdout } = lacuna(`edit --source source.txt --mt mt.txt --alternative other.txt ${LANGUAGES}`);
    expect(stdout).toBe(lines([MT[0], OTHER[1]]));
  });

  it('keeps the inline codes and the length limits of XLIFF', () => {
    const unit = (id: number, target: string, limit = '') =>
      `<trans-unit id="${id}"${limit}><source>${SOURCES[1].replace('Garten', '<g id="1">Garten</g>')}</source><target>${target}</target></trans-unit>`;
    const file = (target: string) =>
      `<xliff version="1.2"><file source-language="de" target-language="en"><body>${unit(1, target)}${unit(2, target, ' maxwidth="30" size-unit="char"')}</body></file></xliff>`;
    const tagged = REPAIRED.replace('garden', '<g id="1">garden</g>');
    const { stdout } = project({ 'a.xlf': file(MT[1]), 'b.xlf': file(tagged) }).lacuna(
      'edit a.xlf --alternative b.xlf',
    );
    expect([...stdout.matchAll(/<target[^>]*>(.*?)<\/target>/g)].map(([, text]) => text)).toEqual([tagged, MT[1]]);
  });
});

describe('--translator', () => {
  const completion = JSON.stringify({ choices: [{ message: { content: MISSING } }] });
  const command = (url: string) => `edit rows.jsonl ${LANGUAGES} --translator ${url} --translator-model small`;

  it('is sent the faulty segments alone, and the summary says what was spent', async () => {
    const { url, heard } = await loopback((response) => response.end(completion));
    const { stdout, stderr } = await run(project({ 'rows.jsonl': lines(rows(MT)) }).folder, command(url));
    expect([stdout.includes(REPAIRED), heard.length]).toEqual([true, 1]);
    expect(stderr).toMatch(/The translator was sent 1 segment \(50\.0%\): 1 call, \d+ characters\./);
  });

  it('keeps to its budget', async () => {
    const { url, heard } = await loopback((response) => response.end(completion));
    const { folder } = project({ 'rows.jsonl': lines(rows(MT)) });
    const { stderr } = await run(folder, `${command(url)} --translator-characters 10`);
    expect([heard, stderr]).toEqual([[], expect.stringContaining('its budget is spent')]);
  });

  it('stops the run for a wrong key, and writes nothing', async () => {
    const { url } = await loopback((response) => response.writeHead(401).end());
    const { folder } = project({ 'rows.jsonl': lines(rows(MT)) });
    const { status, stderr } = await run(folder, `${command(url)} -o out.jsonl`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('LACUNA_TRANSLATOR_KEY')]);
    expect(existsSync(join(folder, 'out.jsonl'))).toBe(false);
  });

  it.each([
    ['', { 'lacuna.config.json': '{"translator":"amazon"}' }, '"translator"'],
    [' --translator deepl', {}, '--translator takes amazon, or an address'],
    [' --translator-model small', {}, 'needs --translator'],
    [' --translator-calls 5', {}, 'needs --translator'],
  ])('refuses%s %j', (flags, files, message) => {
    const { status, stderr } = project({ 'rows.jsonl': lines(rows(MT)), ...files }).lacuna(`edit rows.jsonl${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

it('sends the requests of lacuna batch through the proxy', async () => {
  const [{ url, heard }, proxy] = [await loopback((response) => response.end()), await loopbackProxy()];
  const env = { AWS_ENDPOINT_URL: url, AWS_REGION: 'eu-west-1', AWS_MAX_ATTEMPTS: '1' };
  const { status } = await run(project({ 'rows.jsonl': lines(rows(MT)) }).folder, 'batch rows.jsonl', env);
  expect([status, proxy.asked, heard]).toEqual([2, [new URL(url).host], []]);
});
