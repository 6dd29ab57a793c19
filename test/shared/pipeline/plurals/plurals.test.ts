import { expect, test } from 'vitest';
import type { Result } from '../../../../shared/base/contract.js';
import { applyEdits } from '../../../../shared/base/text/spans.js';
import { withoutCount } from '../../../../shared/pipeline/plurals/count.js';
import { editPlurals } from '../../../../shared/pipeline/plurals/edit-plurals.js';
import { repaired } from '../../formats/files.js';

async function edit(source: string, mt: string, repair?: [string, string, string]) {
  const seen: string[][] = [];
  const [outcome] = await editPlurals([{ source, mt }], async (segments) => {
    seen.push(...segments.map((one) => [one.source, one.mt]));
    return segments.map((one) => repaired(one, repair));
  });
  return { seen, result: outcome as Result };
}

test('each branch is checked as a whole sentence, wherever its words stand', async () => {
  const { seen } = await edit(
    'You have {n, plural, =1 {a file} other {# files}}.',
    '{n, plural, one {Du hast eine Datei} other {Du hast {n} Dateien}}.',
  );
  expect(seen).toEqual([
    ['You have a file.', 'Du hast eine Datei.'],
    ['You have {n} files.', 'Du hast {n} Dateien.'],
  ]);
});

test('findings and edits have offsets into the whole message', async () => {
  const source = '😀 {g, select, f {{n, plural, one {Montag} other {# Montag Dienstag}}} other {Montag}}';
  const mt = '😀 {g, select, f {{n, plural, one {Monday} other {# Monday}}} other {Monday}}';
  const { result } = await edit(source, mt);
  expect(result).toMatchObject({
    source,
    mt,
    verdict: 'edited',
    output: mt.replace('# Monday', '# Monday and Tuesday'),
  });
  expect(result.findings).toMatchObject([
    { start: source.indexOf('Dienstag'), text: 'Dienstag', at: result.edits[0].start },
  ]);
  expect(applyEdits(mt, result.edits)).toBe(result.output);
});

test.each([
  ['Dienstag {n, plural, one {a} other {b}}', 'edited'],
  ['{n, plural, one {a} other {Dienstag b}}', 'review'],
])('shared text is edited only if every branch asks: %s', async (source, verdict) => {
  const { result } = await edit(source, 'Monday {n, plural, one {a} other {b}}');
  expect([result.verdict, result.findings.length]).toEqual([verdict, 1]);
});

test("Arabic's zero, one and two may leave out the number, and its other forms may not", async () => {
  const mt = '{n, plural, zero {لا ملفات} one {ملف} two {ملفان} few {# ملفات} many {ملف} other {# ملف}}';
  const { result, seen } = await edit('{n, plural, one {# file} other {# files}}', mt, ['{n}', 'ملف', '{n} ملف']);
  expect(seen).toHaveLength(6);
  expect(result.output).toBe(mt.replace('many {ملف}', 'many {{n} ملف}'));
  expect(result.findings).toMatchObject([{ text: '#' }]);
});

test.each([
  ['%(count)s', 'ok'],
  ['%(name)s', 'edited'],
])('a PO form for one number that lacks %s is %s', async (lost, verdict) => {
  const result = repaired({ source: '%(count)s files by %(name)s', mt: 'ملفان' }, [lost, 'ملفان', `ملفان ${lost}`]);
  expect(withoutCount(result).verdict).toBe(verdict);
});

test.each(["Monday l'", 'Monday }', 'Monday #1'])('%j would break the message, and is not written', async (text) => {
  const mt = '{n, plural, other {Monday{name}}}';
  const { result } = await edit('{n, plural, other {Dienstag {name}}}', mt, ['Dienstag', 'Monday', text]);
  expect(result).toMatchObject({ output: mt, verdict: 'review' });
});

test('a message whose keywords were translated must be translated again', async () => {
  const { result } = await edit('{n, plural, other {Dienstag}}', '{n, pluriel, autre {Monday}}');
  expect(result).toMatchObject({
    verdict: 'retranslate',
    edits: [],
    findings: [{ kind: 'markup', severity: 'critical' }],
  });
});

test.each([
  ['{n} file|{n} files', '{n} 个文件', [['{n} files', '{n} 个文件']]],
  [
    '{n} file | {n} files',
    '{n} plik | {n} pliki | {n} plików',
    ['{n} plik', '{n} pliki', '{n} plików'].map((mt) => ['{n} files', mt]),
  ],
  [
    '{1} One apple|[2,*] :n apples',
    '{1} Ein Apfel|[2,*] :n Äpfel',
    [
      ['One apple', 'Ein Apfel'],
      [':n apples', ':n Äpfel'],
    ],
  ],
  ['Home | Page {n}', 'Start', [['Home | Page {n}', 'Start']]],
  ['{{ n | number }} files', '{{ n | number }} Dateien', [['{{ n | number }} files', '{{ n | number }} Dateien']]],
])('plural forms joined by bars are checked one by one: %s', async (source, mt, expected) => {
  expect((await edit(source, mt)).seen).toEqual(expected);
});

test('a message that is nested too deep fails alone, and names the limit', async () => {
  const deep = `${'{a,select,other{'.repeat(950)}x${'}}'.repeat(950)}`;
  const rows = ['Montag', deep, 'Montag'].map((text) => ({ source: text, mt: text }));
  const outcomes = await editPlurals(rows, async (segments) => segments.map((one) => repaired(one)));
  expect(outcomes).toMatchObject([
    { verdict: 'ok' },
    { error: { message: expect.stringContaining('limit of 20') } },
    { verdict: 'ok' },
  ]);
});

test('long text round many branches is checked once', async () => {
  const message = `${'{x} '.repeat(400)}{n, plural, ${Array.from({ length: 100 }, (_, n) => `=${n} {b${n}}`).join(' ')}}`;
  const { seen } = await edit(message, message);
  expect([seen.length, seen[0][0].length, seen[99]]).toEqual([100, 1602, ['b99', 'b99']]);
});
