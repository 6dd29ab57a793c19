import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../shared/base/text/spans.js';
import type { ReviewSegment } from '../../shared/tools/review/review.js';
import { noWork, type Work, withNote, withText } from '../../shared/tools/review/work.js';
import { fixture } from '../shared/tools/review/factories.js';
import { project } from './project.js';
import { acceptAll, decide, reviewIn } from './reviewer.js';

const ORDER = readFileSync(fixture('order.xlf'), 'utf8');
const DECISIONS = readFileSync(fixture('decisions-v1.json'), 'utf8');
const [SOURCE, WRONG, RIGHT] = [
  'Der Tank fasst 250 Liter.',
  'The tank holds 520 litres.',
  'The tank holds 250 litres.',
];

const typed = (segment: ReviewSegment, text: string): Work => withText(segment, noWork(segment), text);
const rowsIn = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));

describe('lacuna apply', () => {
  test('writes decisions of version 1, and changes nothing else', () => {
    const { lacuna, read } = project({ 'order.xlf': ORDER, 'd.json': DECISIONS });
    const { stdout, stderr } = lacuna('apply order.xlf d.json');
    expect(stderr).toBe('4 decisions: 2 written, 1 left to the translator, 1 rejected.\n');
    expect(stdout).toMatch(/<note[^>]*>Lacuna: translate again: .* \(confirmed in review\)/);
    expect(read('order.xlf')).toBe(ORDER);

    expect(lacuna('apply order.xlf d.json --in-place --no-notes').status).toBe(0);
    expect(read('order.xlf')).toBe(ORDER.replace('the contract', 'the contract and the invoice').replace('361', '316'));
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

  test('JSON Lines gets an output in each valid row, and its notes', () => {
    const rows = [{ source: SOURCE, mt: WRONG }, { source: SOURCE, mt: RIGHT }, { source: 7 }];
    const { lacuna, read, write } = project({ 'r.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') });
    expect(lacuna('review r.jsonl --from de --to en -o page.html').status).toBe(1);
    write(
      'd.json',
      acceptAll(read('page.html'), (one) => (one.index === 0 ? withNote(noWork(one), 0, 'Ask Jo.') : noWork(one))),
    );
    const written = rowsIn(lacuna('apply r.jsonl d.json').stdout);
    expect(written.map(({ output }) => output)).toEqual([WRONG, RIGHT, undefined]);
    expect(written[0].reviewNotes).toEqual([expect.stringMatching(/number.*\(confirmed in review\): Ask Jo\.$/)]);
  });

  test('each review of JSON Lines goes on from the result before it', () => {
    const row = JSON.stringify({ source: SOURCE, mt: WRONG, sourceLang: 'de', targetLang: 'en' });
    const { lacuna, read, write } = project({ 'in.jsonl': `${row}\n${row}\n` });
    lacuna('edit in.jsonl -o r.jsonl');
    const [edited, [first]] = [read('r.jsonl'), rowsIn(read('r.jsonl'))];
    for (const [old, text] of [
      ['litres', 'liters'],
      ['The', 'This'],
    ]) {
      lacuna('review r.jsonl -o page.html');
      write(
        'd.json',
        acceptAll(read('page.html'), (one) => typed(one, one.index === 0 ? one.mt.replace(old, text) : one.mt)),
      );
      expect(lacuna('apply r.jsonl d.json --in-place').stderr).toBe('1 decision: 1 typed.\n');
    }
    const [{ output, edits, reviewNotes, ...rest }] = rowsIn(read('r.jsonl'));
    expect([output, applyEdits(WRONG, edits)]).toEqual(Array(2).fill('This tank holds 250 liters.'));
    expect(edits).toContainEqual(first.edits[0]);
    expect(reviewNotes).toHaveLength(2);
    expect({ ...first, ...rest }).toEqual(first);
    expect(rest).toMatchObject({ verdict: 'edited', findings: { length: 1 } });
    expect(read('r.jsonl').split('\n')[1]).toBe(edited.split('\n')[1]);
  });

  test('typed text is checked, and what cannot be written is kept in a note', () => {
    const { lacuna, read, write } = project({ 'order.xlf': ORDER });
    lacuna('review order.xlf -o page.html');
    const texts = ['Send it <soon> & safely.', 'There are 316 boxes.', 'Shipping: 45 < 50 & so on.'];
    write(
      'd.json',
      acceptAll(read('page.html'), (one) => typed(one, texts[one.index] ?? one.mt)),
    );
    const { status, stdout, stderr } = lacuna('apply order.xlf d.json');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/<soon> is not in the source.*\n.*lose <g id="1">.*\n.*1 typed, 2 not/),
    ]);
    expect(stdout).toContain('typed in review, and not written: There are 316 boxes.');
    expect(stdout).toContain('state="translated">Shipping: 45 &lt; 50 &amp; so on.<');
  });

  test('a lost pair of codes is one finding, which can be written', () => {
    const file = `<xliff version="1.2"><file source-language="de" target-language="en"><body><trans-unit id="1"><source><g id="1">${SOURCE}</g></source><target>${RIGHT}</target></trans-unit></body></file></xliff>`;
    const { lacuna, read, write } = project({ 'a.xlf': file });
    lacuna('review a.xlf -o page.html');
    const { items } = reviewIn(read('page.html')).documents[0].segments[0];
    expect(items.map(({ suggestions }) => suggestions.map(({ refusal }) => refusal))).toEqual([[undefined]]);
    write('d.json', acceptAll(read('page.html')));
    expect(lacuna('apply a.xlf d.json').stdout).toContain(`<g id="1">${RIGHT}</g>`);
  });

  test('locale files and documents in a folder are read again beside their sources', () => {
    const { lacuna, read, write } = project({
      'locales/de.json': `{ "tank": "${SOURCE}" }`,
      'locales/en.json': `{ "tank": "${RIGHT}" }`,
      'guide.md': 'Open the window.\n\nClose the door.\n\nWater the flowers.\n',
      'guide.de.md': 'Öffne das Fenster.\n\nGieße die Blumen.\n',
    });
    lacuna('review . -o page.html');
    const corrected = (one: ReviewSegment): Work =>
      typed(one, one.mt.replace('Tank', 'Behälter') || 'Schließe die Tür.');
    write('d.json', acceptAll(read('page.html'), corrected));
    expect(lacuna('apply . d.json --in-place').stderr).toBe('2 decisions in 2 files: 2 typed.\n');
    expect([read('locales/de.json'), read('guide.de.md')]).toEqual([
      '{ "tank": "Der Behälter fasst 250 Liter." }',
      'Öffne das Fenster.\n\nSchließe die Tür.\n\nGieße die Blumen.\n',
    ]);
  });

  test("a folder's files are all written or none, and none outside it", () => {
    const row = JSON.stringify({ source: SOURCE, mt: WRONG, sourceLang: 'de', targetLang: 'en' });
    const { lacuna, read, write } = project({ 'in/a.jsonl': row, 'in/b/c.jsonl': `${row}\n` });
    lacuna('review in');
    const decisions = acceptAll(read('in.review.html'));
    write('d.json', decisions);
    write('out.json', decisions.replace('"a.jsonl"', '"../a.jsonl"'));
    expect(lacuna('apply in d.json').stderr).toMatch(/--in-place or --output/);
    expect(lacuna('apply in out.json --in-place').stderr).toMatch(/outside in/);
    expect(lacuna('apply in d.json -o done').status).toBe(0);
    expect(['done/a.jsonl', 'done/b/c.jsonl'].map((path) => rowsIn(read(path))[0].output)).toEqual([RIGHT, RIGHT]);
    write('in/b/c.jsonl', '');
    expect(lacuna('apply in d.json --in-place').stderr).toMatch(/c.jsonl has changed/);
    expect(read('in/a.jsonl')).toBe(row);
    expect(rowsIn(lacuna('apply in/a.jsonl d.json').stdout)[0].output).toBe(RIGHT);
  });

  test('edits that pass a length limit together go in while they fit, and the rest become notes', () => {
    const mt = 'The tank holds 250 litres and weighs 316 kg.';
    const file = `<xliff version="1.2"><file source-language="de" target-language="en"><body><trans-unit id="1" maxwidth="${mt.length + 1}" size-unit="char"><source>Der Tank fasst 2500 Liter und wiegt 3160 kg.</source><target>${mt}</target></trans-unit></body></file></xliff>`;
    const { lacuna, read, write } = project({ 'a.xlf': file });
    lacuna('review a.xlf -o page.html');
    const decisions = decide(read('page.html'));
    decisions.documents[0].segments[0].decisions = [18, 40].map((start) => {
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
