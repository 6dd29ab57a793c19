// A small workbook that stands for a great deal gives its results or names a limit, in little memory and time.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { columnLetters } from '../../shared/formats/xlsx/sheet.js';
import { HEADER, sheet, text, workbookOf } from '../shared/formats/workbooks.js';
import { MAIN, project } from './project.js';

const HEAP_MB = 160;
const CPU_SECONDS = 60;

const FAULTY = text('Das Hotel hat 250 Zimmer.') + text('The hotel has 520 rooms.');
const FIRST = `${HEADER}<row>${FAULTY}</row>`;
/** It is read and counted, but costs the editor nothing. */
const UNTRANSLATED = text('Hallo');
const SHARED = '<c t="s"><v>0</v></c>';

const times = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));
const rows = (count: number, cells: string): string => `<row>${cells}</row>`.repeat(count);
const oneSheet = (body: string, merged?: string[], strings?: string): Uint8Array =>
  workbookOf({ 'a.xml': sheet(FIRST + body, merged) }, { strings });
const manySheets = (count: number, xml: string): Uint8Array =>
  workbookOf(Object.fromEntries(times(count, (at) => [`${at}.xml`, xml])));

function capped(command: string, bytes: Uint8Array) {
  const { folder } = project({ 'a.xlsx': bytes, 'a.tsv': 'Hallo\tHello' });
  const args = [`--max-old-space-size=${HEAP_MB}`, MAIN, ...`${command} --from de --to en --threads 1`.split(' ')];
  return spawnSync('sh', ['-c', `ulimit -t ${CPU_SECONDS}; exec "$@"`, 'sh', process.execPath, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
}

const EDIT = 'edit a.xlsx -o b.xlsx';

describe.skipIf(process.platform === 'win32')('a workbook', () => {
  test.each<[string, () => Uint8Array, number]>([
    ['rows of 16,000 empty cells', () => oneSheet(rows(64, UNTRANSLATED + '<c/>'.repeat(16_000))), 65],
    [
      '500 tabs that name one part',
      () =>
        workbookOf(
          { 'a.xml': sheet(FIRST + rows(20_000, UNTRANSLATED)) },
          { tabs: times(500, (at) => [`Tab ${at}`, 'a.xml']) },
        ),
      20_001,
    ],
    ['text in the last column of every row', () => oneSheet(rows(20_000, UNTRANSLATED + text('x', 'XFD1'))), 20_001],
    [
      'a header in the last column',
      () =>
        workbookOf({
          'a.xml': sheet(FIRST.replace('</row>', `${text('ID', 'XFD1')}</row>`) + rows(20_000, UNTRANSLATED)),
        }),
      20_001,
    ],
    ['half a million shared strings', () => oneSheet('', [], '<si/>'.repeat(5e5)), 1],
    ['a merge as large as the sheet', () => oneSheet(rows(5_000, UNTRANSLATED), ['E1:XFD1048576']), 5_001],
    [
      'a merge in every row',
      () =>
        oneSheet(
          rows(20_000, UNTRANSLATED),
          times(100_000, (at) => `C${at + 1}:${columnLetters(3 + (at % 9))}${at + 1}`),
        ),
      20_001,
    ],
  ])('with %s is edited', (_, make, segments) => {
    expect(capped(EDIT, make())).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(`^${segments} segments?: 1 edited`),
    });
  });

  test.each<[string, () => Uint8Array, string]>([
    ['millions of empty cells', () => oneSheet(rows(640, '<c/>'.repeat(16_000))), '10000000 XML elements'],
    [
      'one long string in every cell',
      () => oneSheet(rows(20_000, SHARED + SHARED), [], `<si><t>${'a '.repeat(9_000)}</t></si>`),
      '100000000 characters',
    ],
    ['too many parts', () => manySheets(20_000, ''), '20000 parts'],
    ['many wide sheets', () => manySheets(20, sheet(rows(30, text('x', 'XFD1')))), '5000000 cells'],
    ['too many merges', () => oneSheet('', Array(500_001).fill('C1:D1')), '500000 ranges of merged cells'],
    ['a source merged over all rows', () => oneSheet(rows(5_000, FAULTY), ['A2:A1048576']), '1000 rows joined'],
  ])('with %s names the limit', (_, make, limit) => {
    expect(capped(EDIT, make())).toMatchObject({ status: 2, stderr: expect.stringContaining(`limit of ${limit}`) });
  });

  test('that is a glossary, and reaches the last column, names the limit', () => {
    const bytes = oneSheet(rows(20_000, FAULTY + text('x', 'XFD1')));
    expect(capped('edit a.tsv --glossary a.xlsx', bytes)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('limit of 5000000 cells'),
    });
  });
});
