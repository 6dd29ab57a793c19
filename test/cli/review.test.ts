import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Decisions } from '../../shared/tools/review/decisions.js';
import type { Review } from '../../shared/tools/review/review.js';
import { fixture } from '../shared/tools/review/factories.js';
import { project } from './project.js';

const ORDER = readFileSync(fixture('order.xlf'), 'utf8');
const DECISIONS = readFileSync(fixture('decisions-v1.json'), 'utf8');
const [SOURCE, WRONG, RIGHT] = [
  'Der Tank fasst 250 Liter.',
  'The tank holds 520 litres.',
  'The tank holds 250 litres.',
];

/** What a page saves when everything on it is accepted. */
function acceptAll(page: string): string {
  const { file, segments }: Review = JSON.parse(/id="data">(.*?)<\/script>/.exec(page)?.[1] ?? '').review;
  const decided = segments.map(({ items, ...segment }) => ({
    ...segment,
    decisions: items.map((item) => ({ ...item, accepted: true, taken: item.suggestions[0], declined: [] })),
  }));
  return JSON.stringify({ format: 'lacuna-decisions', version: 1, file, segments: decided } satisfies Decisions);
}

describe('lacuna apply', () => {
  test('writes decisions of version 1, and changes nothing else', () => {
    const { lacuna, read } = project({ 'order.xlf': ORDER, 'd.json': DECISIONS });
    const { stdout, stderr } = lacuna('apply order.xlf d.json');
    expect(stderr).toBe('4 decisions: 2 written, 1 left to the translator, 1 rejected.\n');
    expect(stdout).toMatch(/<note[^>]*>Lacuna: translate again: .* \(confirmed in review\)/);
    expect(read('order.xlf')).toBe(ORDER);

    expect(lacuna('apply order.xlf d.json --in-place --no-notes').status).toBe(0);
    expect(read('order.xlf')).toBe(
      ORDER.replace(
        'translated">Please send the contract',
        'needs-review-translation">Please send the contract and the invoice',
      ).replace('translated">There are <g id="1">361', 'needs-review-translation">There are <g id="1">316'),
    );
  });

  test.each([
    ['a changed file', `${ORDER}\n`, DECISIONS, '--in-place', /has changed since the review/],
    ['another text', ORDER, DECISIONS.replace('Shipping is', 'Postage, is'), '--in-place', /Segment 3 .* not the one/],
    ['a segment past the end', ORDER, DECISIONS.replace('"index": 3', '"index": 9'), '-o -', /Segment 10 /],
    ['pasted text', ORDER, DECISIONS.replace('"file"', '"other"'), '--in-place', /belongs to no file/],
    ['to write over the decisions', ORDER, DECISIONS, '-o ./d.json', /is also an input/],
    ['another format', ORDER, DECISIONS, '-o order.po', /cannot be written as po/],
  ])('refuses %s, and writes nothing', (_, file, decisions, flags, cause) => {
    const { lacuna, read, folder } = project({ 'order.xlf': file, 'd.json': decisions });
    expect(lacuna(`apply order.xlf d.json ${flags}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
    expect([read('order.xlf'), read('d.json'), readdirSync(folder).length]).toEqual([file, decisions, 2]);
  });
});

describe('lacuna review, then apply', () => {
  test('a table is read again with the same columns and encoding', () => {
    const table = (mt: string): Buffer => Buffer.from(`Größe;x;y\r\n1;${SOURCE};${mt}\r\n`, 'latin1');
    const { lacuna, read, write, folder } = project({ 't.csv': table(WRONG) });
    lacuna('review t.csv --from de --to en --source-column x --mt-column y --encoding latin1');
    write('d.json', acceptAll(read('t.csv.review.html')));
    expect(lacuna('apply t.csv d.json -o out.csv').status).toBe(0);
    expect(readFileSync(join(folder, 'out.csv'))).toEqual(table(RIGHT));
  });

  test('plain text needs its source, unchanged', () => {
    const { lacuna, read, write } = project({ 'a.de': SOURCE, 'a.en': WRONG, 'b.de': 'Nein.' });
    lacuna('review --source a.de --mt a.en --from de --to en -o page.html');
    write('d.json', acceptAll(read('page.html')));
    expect(lacuna('apply a.en d.json').stderr).toMatch(/Add --source/);
    expect(lacuna('apply a.en d.json --source b.de').stderr).toMatch(/b.de has changed/);
    expect(lacuna('apply a.en d.json --source a.de').stdout).toBe(RIGHT);
  });

  test("JSON Lines gets an output in each sound row, and keeps none of an earlier run's", () => {
    const rows = [{ source: SOURCE, mt: WRONG }, { source: SOURCE, mt: RIGHT, output: 'Stale.' }, { source: 7 }];
    const { lacuna, read, write } = project({ 'r.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') });
    expect(lacuna('review r.jsonl --from de --to en -o page.html').status).toBe(1);
    const decisions: Decisions = JSON.parse(acceptAll(read('page.html')));
    write('d.json', JSON.stringify({ ...decisions, segments: decisions.segments.slice(0, 1) }));
    const written = lacuna('apply r.jsonl d.json').stdout.trim().split('\n');
    expect(written.map((row) => JSON.parse(row).output)).toEqual([RIGHT, RIGHT, undefined]);
  });

  test('edits that pass a length limit together go in while they fit, and the rest become notes', () => {
    const mt = 'The tank holds 250 litres and weighs 316 kg.';
    const file = `<xliff version="1.2"><file source-language="de" target-language="en"><body><trans-unit id="1" maxwidth="${mt.length + 1}" size-unit="char"><source>Der Tank fasst 2500 Liter und wiegt 3160 kg.</source><target>${mt}</target></trans-unit></body></file></xliff>`;
    const { lacuna, read, write } = project({ 'a.xlf': file });
    lacuna('review a.xlf -o page.html');
    const decisions: Decisions = JSON.parse(acceptAll(read('page.html')));
    decisions.segments[0].decisions = [18, 40].map((start) => {
      const taken = { text: '0', edits: [{ start, end: start, text: '0' }] };
      return { kind: 'number', start: 0, end: 0, finding: 'wrong', accepted: true, taken, declined: [] };
    });
    write('d.json', JSON.stringify(decisions));
    const { status, stdout, stderr } = lacuna('apply a.xlf d.json');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/length limit.*\n2 decisions: 1 written, 1 not written/),
    ]);
    expect(stdout).toMatch(/2500 litres and weighs 316 kg.*wrong; insert "0"/s);
  });
});

describe('lacuna review', () => {
  const ROW = JSON.stringify({ source: SOURCE, mt: RIGHT, sourceLang: 'de', targetLang: 'en' });

  test.each([
    ['- -o page.html', /standard input is none/],
    ['r.jsonl order.xlf -o page.html', /one file/],
    ['r.jsonl -o r.jsonl', /is also an input/],
    ['r.jsonl --sample 5 -o page.html', /go with --blind/],
    ['r.jsonl --blind -o page.html', /nothing to compare/],
    ['order.xlf --blind -o old.html', /old.key.json exists/],
  ])('refuses %s', (flags, cause) => {
    const { lacuna, folder } = project({ 'r.jsonl': ROW, 'order.xlf': ORDER, 'old.key.json': '{}' });
    expect(lacuna(`review ${flags}`, ROW)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(existsSync(join(folder, 'page.html'))).toBe(false);
  });
});
