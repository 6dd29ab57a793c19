import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamRecords, writeCell } from '../../../shared/formats/table/records.js';
import { all, change, edited, editedBytes, NOTE, rewritten, SUGGESTION, textsOf, unitsOf } from './files.js';

const PAIR = [['Ja, gern', 'Yes, gladly']];
const quoted = (text: string): string => writeCell(text, ',');

describe('a table as people save it', () => {
  test.each([
    ['semicolons', 'a.csv', 'source;mt\nJa, gern;Yes, gladly\n', {}],
    ["Excel's sep line", 'a.csv', 'sep=;\r\nsource;mt\r\nJa, gern;Yes, gladly', {}],
    [
      'a title and empty rows',
      'a.csv',
      'Project:,Spring\n,\n\n SOURCE TEXT ,Translation\n\n"Ja, gern", "Yes, gladly"\n,\n',
      {},
    ],
    ['mt beside a target', 'a.tsv', 'target\tMT\tsrc\nSure\tYes, gladly\tJa, gern\n', {}],
    ['Chinese headers', 'a.tsv', '原文\t译文\nJa, gern\tYes, gladly\n', {}],
    ['languages', 'a.tsv', 'id\tEnglish\tde-DE\n1\tYes, gladly\tJa, gern\n', { from: 'de' }],
    [
      'one pair of many',
      'a.tsv',
      'fr\tde\ten_GB\ten_US\nOui\tJa, gern\tQuite\tYes, gladly\n',
      { from: 'DE', to: 'en-US' },
    ],
    [
      'named columns',
      'a.tsv',
      'Before\tAfter\tX\nJa, gern\tYes, gladly\t\n',
      { sourceColumn: 'before', mtColumn: 'B' },
    ],
    ['numbered columns', 'a.tsv', '1\tJa, gern\tYes, gladly\n', { sourceColumn: '2', mtColumn: '3' }],
    ['no header', 'a.tsv', 'Ja, gern\tYes, gladly\r', {}],
    ['Unicode text', 'a.txt', Buffer.from('\ufeffsource\tmt\r\n"Ja, gern"\t"Yes, gladly"\r\n', 'utf16le'), {}],
    ['a pipe', 'standard input', 'source;mt\nJa, gern;Yes, gladly\n', {}],
  ])('%s', async (_, name, content, options) => {
    expect(await textsOf(name, content, options)).toEqual(PAIR);
    expect(await rewritten(name, content, () => undefined, options)).toEqual(Buffer.from(content));
  });

  test.each([
    ['English,German\na,b', 'the source could be column 1 ("English"), 2 ("German"). Choose with --from'],
    ['source,target,translation\na,b,c', 'the translation could be column 2'],
    ['source,result\na,b', '--mt-column'],
    ['a1,b1,c1\nd1,e1,f1', 'cannot find the source'],
    [Buffer.from('source,mt\nGrüße,Hi', 'latin1'), '--encoding'],
  ])('%j is refused', async (content, message) => {
    await expect(unitsOf('a.csv', content)).rejects.toThrow(message);
  });
});

test('data that looks like a header hides no rows', async () => {
  const table = 'Hallo\tHello\nDeutsch\tGerman\nStatus\tStatus\nJa\tYes\n';
  expect(await unitsOf('a.tsv', table)).toHaveLength(4);
  expect(await unitsOf('a.tsv', table, { sourceColumn: '1', mtColumn: '2' })).toHaveLength(4);
});

test('quotation marks in tab-separated text are text', async () => {
  const rows = [
    ['"Ja", sagte er.', '"Yes'],
    ['Nein', 'no"'],
  ];
  expect(await textsOf('a.tsv', rows.map((row) => row.join('\t')).join('\n'))).toEqual(rows);
});

test('languages come from headers and from columns', async () => {
  const [{ segment }] = await unitsOf(
    'a.csv',
    'Source (zh_Hans),mt,target language,alt1,reference\n你好,Hi,en,Hello,Hey',
  );
  expect(segment).toMatchObject({ sourceLang: 'zh', targetLang: 'en', alternatives: ['Hello'], references: ['Hey'] });
});

test('bad rows are named by line and come back as they were', async () => {
  const table = 'source,mt\n"two\nlines",b\nDienstag,Monday,too many\nshort\nDienstag,Monday\nc,"open\n';
  const units = await unitsOf('a.csv', table);
  expect(units.filter(({ error }) => error).map(({ line }) => line)).toEqual([4, 5, 7]);
  expect(await edited('a.csv', table)).toBe(table.replace('Monday\n', 'Monday and Tuesday\n'));
});

test("a row's status and length limit hold, and notes join the column for them", async () => {
  const [header, ...rows] = [
    'source,mt,status,max length,notes',
    'Dienstag,Monday,,,Hi',
    'Dienstag,Monday,Approved,,',
    'Dienstag,Monday,,10',
    'Dienstag,,,,',
  ];
  expect((await edited('a.csv', [header, ...rows].join('\n'))).split('\n')).toEqual([
    header,
    `Dienstag,Monday and Tuesday,,,${quoted(`Hi | ${NOTE}`)}`,
    rows[1],
    `${rows[2]},${quoted(SUGGESTION)}`,
    rows[3],
  ]);
});

test('a column for notes is added when asked for', async () => {
  expect(await edited('a.tsv', 'source\tmt\nJa\tYes\nDienstag\tMonday\n', { notesColumn: 'QA' })).toBe(
    `source\tmt\tQA\nJa\tYes\t\nDienstag\tMonday and Tuesday\t${NOTE}\n`,
  );
});

test('notes never go under the header of the segments', async () => {
  await expect(unitsOf('a.csv', 'source,mt\na,b', { notesColumn: 'MT' })).rejects.toThrow('cannot take notes');
});

test('a table with no header can be edited again once it has notes', async () => {
  const once = await edited('a.tsv', 'Ja\tYes\nDienstag\tMonday\n', { notesColumn: 'QA' });
  expect([once, await edited('a.tsv', once)]).toEqual([expect.stringContaining(NOTE), once]);
});

test('an edit never makes a formula', async () => {
  const written = rewritten('a.csv', 'source,mt\na,b', () => ({ edits: [{ start: 0, end: 0, text: '=A1&' }] }));
  await expect(written).rejects.toThrow('formula');
});

test('a legacy encoding is kept, and refuses what it cannot hold', async () => {
  const [table, options] = ['source,mt\nDienstag,Monday café', { encoding: 'latin1' }];
  const bytes = Buffer.from(table, 'latin1');
  expect((await editedBytes('a.csv', bytes, options)).toString('latin1')).toBe(
    table.replace('Monday', 'Monday and Tuesday'),
  );
  const written = rewritten(
    'a.csv',
    bytes,
    ({ segment }) => ({ edits: [change(segment.mt, 'café', '咖啡')] }),
    options,
  );
  await expect(written).rejects.toThrow('windows-1252 cannot hold');
});

const awkward = fc.string({ unit: fc.constantFrom('a', ' ', ',', '"', '\n', '\r\n', '\t') });
const read = (text: string, size: number) =>
  all(
    streamRecords(
      (async function* () {
        yield* text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
      })(),
      ',',
      'a.csv',
    ),
  );

test('records agree with csv-parse, however the text is chunked', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(awkward, awkward)), fc.integer({ min: 1, max: 9 }), async (rows, size) => {
      const text = rows.map((row) => `${row.map(quoted).join(',')}\r\n`).join('');
      const records = (await read(text, size)).flatMap((block) => block.records);
      expect(records.map(({ cells }) => cells.map((cell) => cell.text))).toEqual(parse(text));
    }),
  );
});

test('any text is taken up whole', async () => {
  await fc.assert(
    fc.asyncProperty(awkward, async (text) => {
      expect((await read(text, 2)).map((block) => block.text).join('')).toBe(text);
    }),
  );
});
