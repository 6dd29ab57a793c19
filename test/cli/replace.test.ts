import { expect, test } from 'vitest';
import { tinyEncoderFolder } from '../shared/alignment/encoder/tiny-model.js';
import { project } from './project.js';

const MT = 'Have a good trip trip and see you soon soon!';
const HUMAN = 'Have a good trip and see you soon!';
const OTHER = 'The shop is open on all the days of the week.';

test('an index of a folder can be added to, and names where each sentence came from', () => {
  const { lacuna } = project({
    'texts/a.txt': `\ufeff${OTHER}\r\n\r\n${OTHER}\r\n`,
    'texts/site/b.html': `<p>${HUMAN}</p>`,
    'texts/logo.png': Uint8Array.of(0x89, 0),
    'memory.tsv': `de\ten\nDanke vielmals!\tThanks a million!\n`,
    'mt.jsonl': [{ mt: MT }, { source: 'Danke vielmals!', mt: 'Thank many times!', sourceLang: 'de' }]
      .map((row) => `${JSON.stringify(row)}\n`)
      .join(''),
  });
  expect(lacuna('index texts -o a.index').stderr).toMatch(/Added 2 lines, and dropped 1 duplicate/);
  expect(lacuna('index memory.tsv texts/a.txt --from de --add -o a.index').stderr).toMatch(
    /Added 1 line,[\s\S]*3 sentences/,
  );
  const rows = lacuna('replace mt.jsonl --corpus a.index')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows).toMatchObject([
    { output: HUMAN, edits: [{ origin: 'texts/site/b.html:1' }] },
    { output: 'Thanks a million!', edits: [{ origin: 'memory.tsv:2' }] },
  ]);
});

test('check reports a match that is not proved', () => {
  const row = { source: 'Turn notifications on', mt: 'Benachrichtigungen einschalten' };
  const { lacuna } = project({ 'a.txt': 'Benachrichtigungen ausschalten', 'a.jsonl': JSON.stringify(row) });
  expect(lacuna('check a.jsonl --from en --to de --corpus a.txt --fail-on minor')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/minor memory.*ausschalten/),
  });
});

test('replace takes --encoder', () => {
  const row = { source: 'Gute Reise und bis bald!', mt: MT, sourceLang: 'de' };
  const files = { ...tinyEncoderFolder(), 'a.txt': HUMAN, 'mt.jsonl': JSON.stringify(row) };
  const { lacuna, folder } = project(files);
  const { stdout } = lacuna('replace mt.jsonl --to en --corpus a.txt --encoder', '', { LACUNA_ENCODER: folder });
  expect(JSON.parse(stdout).signature).toContain('|encoder:');
});

test('a memory in any bilingual format is read as pairs, and not as lines of markup', () => {
  const unit = `<trans-unit id="1" mq:status="Proofread"><source>Gute Reise und bis bald!</source><target>${HUMAN}</target></trans-unit>`;
  const { lacuna } = project({
    'texts/a.mqxliff': `<xliff version="1.2" xmlns:mq="MQXliff">\n<file source-language="de" target-language="en">\n${unit}</file></xliff>`,
    'texts/package.json': '{}',
  });
  for (const input of ['texts', 'texts/a.mqxliff'])
    expect(lacuna(`index ${input} --to en -o a.index`).stderr).toMatch(/Added 1 line,/);
});

test.each([5, 'cn'])('a row whose language is %s is named with its line', (sourceLang) => {
  const { lacuna } = project({ 'a.jsonl': JSON.stringify({ source: 'Danke!', target: 'Thanks!', sourceLang }) });
  expect(lacuna('index a.jsonl -o a.index')).toMatchObject({
    status: 2,
    stderr: `lacuna: a.jsonl, line 1: ${JSON.stringify(sourceLang)} is not a language.\n`,
  });
});

test('an index answers only for its own vectors and language', () => {
  const { lacuna } = project({
    'a.txt': `${HUMAN}\n${OTHER}`,
    'mt.txt': `${MT}\n`,
    'w.vec': '2 2\ntrip 1 0\nshop 0 1\n',
  });
  expect(lacuna('index a.txt --word-vectors w.vec -o a.index').stderr).toMatch(/with cbow vectors/);
  expect(lacuna('replace mt.txt --corpus a.index').stdout).toBe(`${HUMAN}\n`);
  expect(lacuna('replace mt.txt --corpus a.index --vectors lsi')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/built with --vectors cbow, not lsi/),
  });
  expect(lacuna('replace mt.txt --corpus a.index --to fr')).toMatchObject({
    stdout: `${MT}\n`,
    stderr: expect.stringMatching(/is in English, not French/),
  });
});

test.each([
  ['replace mt.txt', /--corpus or --search/],
  ['replace mt.txt --corpus empty.txt', /empty\.txt is empty/],
  ['replace mt.txt --corpus a.txt -o a.txt', /also an input/],
  ['replace mt.txt --corpus a.txt --max-distance 3', /--max-distance.*<=2/],
  ['index a.txt --to fr -o a.index', /is in English, not French/],
  ['index a.txt -o mt.txt', /exists and is not an index/],
])('%s is refused', (command, message) => {
  const { lacuna, read } = project({ 'a.txt': OTHER, 'mt.txt': MT, 'empty.txt': '\n \n' });
  expect(lacuna(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect([read('a.txt'), read('mt.txt')]).toEqual([OTHER, MT]);
});

test('evaluate --replacement gains only where the corpus is given a reference', () => {
  const rows = [1, 2, 3, 4, 5].map((count) => ({
    source: `Das Hotel hat ${count}0 Zimmer.`,
    mt: `The hotel ${count}0 rooms has.`,
    reference: `The hotel has ${count}0 rooms.`,
  }));
  const { lacuna } = project({ 'a.jsonl': rows.map((row) => JSON.stringify(row)).join('\n'), 'a.txt': OTHER });
  const [{ grids }] = JSON.parse(
    lacuna('evaluate a.jsonl --from de --to en --replacement --corpus a.txt --json').stdout,
  ).pairs;
  expect(grids).toMatchObject([
    { planted: 0.1, verified: { replaced: 0.2, wrong: 0 } },
    { planted: 0, verified: { replaced: 0 } },
  ]);
  expect(grids[0].paper[0].cells.map(({ replaced }: { replaced: number }) => replaced)).toEqual([0, 0.2, 1, 1, 1]);
});
