import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openDocument } from '../../../shared/formats/open.js';
import { all, editedBytes, input, NOTE, rewritten, SUGGESTION, textsOf, unitsOf } from './files.js';
import { HEADER, sheet, text, workbookOf } from './workbooks.js';

const STRING = '<r><t>On_x000D_</t></r><r><rPr><b/></rPr><t>Monday</t></r><rPh><t>guide</t></rPh>';
const NOTES_HEADER = HEADER.replace('</row>', `${text('Notes')}</row>`);
const FAULTY = text('Dienstag') + text('Monday');

const workbook = (rows: string, header = HEADER, merged: string[] = []): Uint8Array =>
  workbookOf(
    { 'one.xml': sheet(`<row>${text('Please translate')}</row>`), 'two.xml': sheet(header + rows, merged) },
    {
      tabs: [
        ['Read me', 'one.xml'],
        ['Text', '/xl/two.xml'],
      ],
      strings: `<si>${STRING}</si>`,
    },
  );

const SHARING = workbook(
  `<row r="2">${text('Dienstag')}<c r="B2" s="3" t="s"><v>0</v></c></row><row r="9">${text('Montag')}<c t="s"><v>0</v></c></row>`,
);
const sheetOf = (bytes: Uint8Array): string => strFromU8(unzipSync(bytes)['xl/two.xml']);

test('a workbook with no edits comes back byte for byte, and a sheet that was passed over is named', async () => {
  expect(await rewritten('a.xlsx', SHARING, () => undefined)).toEqual(Buffer.from(SHARING));
  const [block] = await all((await openDocument(input('standard input', SHARING))).blocks);
  expect(block.units.map(({ segment }) => segment.id)).toEqual(['Text!B2', 'Text!B9']);
  expect(block.notices).toEqual([expect.stringContaining('"Read me" was passed over')]);
});

test('an edit keeps the style and runs of its cell, and spares cells that share the string', async () => {
  const written = await editedBytes('a.xlsx', SHARING);
  expect(await textsOf('a.xlsx', written)).toEqual([
    ['Dienstag', 'On\rMonday and Tuesday'],
    ['Montag', 'On\rMonday'],
  ]);
  expect(sheetOf(written)).toMatch(
    /<c r="B2" s="3" t="inlineStr">.*<b\/><\/rPr><t xml:space="preserve">Monday and Tuesday</,
  );
  expect(sheetOf(written)).toMatch(new RegExp(`<c r="C1".*>Lacuna<.*<c r="C2".*>${NOTE}<`));
  expect({ ...unzipSync(written), 'xl/two.xml': 0 }).toEqual({ ...unzipSync(SHARING), 'xl/two.xml': 0 });
});

test('a formula is kept, and gets its suggestion once', async () => {
  const formula = '<c t="str"><f>C9</f><v>Monday</v></c>';
  const written = await editedBytes('a.xlsx', workbook(`<row>${text('Dienstag')}${formula}</row>`));
  expect(sheetOf(written)).toContain(formula);
  expect(sheetOf(written)).toContain(SUGGESTION);
  expect(await editedBytes('a.xlsx', written)).toEqual(written);
});

test('a note that no longer holds leaves its cell, and what a person wrote stays', async () => {
  const rows = `<row>${text('Dienstag')}${text('Tuesday')}${text(`Mine | ${SUGGESTION} | Yours`)}</row>`;
  const written = await editedBytes('a.xlsx', workbook(rows, NOTES_HEADER));
  expect(sheetOf(written)).toContain('>Mine | Yours<');
});

test('a translation that runs over the rows of a merged source is read as one, and never edited', async () => {
  const rows = (rest: string): string =>
    `<row>${text('Montag, Dienstag')}${text('Monday')}</row><row><c/>${text(rest)}</row>`;
  const whole = workbook(rows('and Tuesday'), HEADER, ['A2:A3']);
  expect(await textsOf('a.xlsx', whole)).toEqual([['Montag, Dienstag', 'Monday and Tuesday']]);
  expect(await editedBytes('a.xlsx', whole)).toEqual(Buffer.from(whole));
  expect(sheetOf(await editedBytes('a.xlsx', workbook(rows('only'), HEADER, ['A2:A3'])))).toContain(SUGGESTION);
});

test.each([
  ['C2:C3', 'C2'],
  ['B3:C3', 'D3'],
  ['C1:C3', 'D3'],
])('with %s merged, a note goes to %s', async (merged, cell) => {
  const rows = `<row>${text('Montag')}${text('Monday')}</row><row>${text('Dienstag')}${text('Monday')}</row>`;
  const written = await editedBytes('a.xlsx', workbook(rows, NOTES_HEADER, [merged]));
  expect(sheetOf(written)).toContain(`<c r="${cell}" t="inlineStr"><is><t xml:space="preserve">${NOTE}<`);
  expect(await editedBytes('a.xlsx', written)).toEqual(written);
});

test.each([
  ['text in the last column', `<row>${FAULTY}${text('x', 'C2')}${text('x', 'XFD2')}</row>`, HEADER, [], 'D2'],
  ['a merge up to the last column', `<row>${FAULTY}</row>`, HEADER, ['D5:XFD5'], 'C2'],
  ['text in the last column but one', `<row>${FAULTY}${text('x', 'XFC2')}</row>`, HEADER, [], 'XFD2'],
  ['a formula that shows nothing', `<row>${FAULTY}<c t="str"><f>""</f><v/></c></row>`, HEADER, [], 'D2'],
  ['a number in the notes column', `<row>${FAULTY}<c><v>7</v></c></row>`, NOTES_HEADER, [], 'D2'],
  ['a full cell of notes', `<row>${FAULTY}${text('x'.repeat(32_760))}</row>`, NOTES_HEADER, [], 'D2'],
  ['notes merged into a blank row', `<row r="3">${FAULTY}</row>`, NOTES_HEADER, ['C2:C3'], 'D3'],
  ['text in the last row', `<row r="1048576">${FAULTY}</row>`, HEADER, [], 'C1048576'],
])('with %s, a note goes to a cell that exists and shows', async (_, rows, header, merged, cell) => {
  const written = await editedBytes('a.xlsx', workbook(rows, header, merged));
  expect(sheetOf(written)).toContain(`<c r="${cell}" t="inlineStr"><is><t xml:space="preserve">${NOTE}<`);
  expect(sheetOf(written)).not.toContain('<dimension');
  expect(await editedBytes('a.xlsx', written)).toEqual(written);
});

test('a sheet with no empty column is refused if there are notes to write', async () => {
  const full = workbook(`<row>${FAULTY}</row>`, HEADER, ['C5:XFD5']);
  await expect(editedBytes('a.xlsx', full)).rejects.toThrow('sheet "Text" has no empty column for notes');
  const written = await rewritten('a.xlsx', full, () => ({ edits: [{ start: 0, end: 0, text: 'On ' }] }));
  expect(await textsOf('a.xlsx', written)).toEqual([['Dienstag', 'On Monday']]);
});

test('nothing that is written passes the length of a cell', async () => {
  const notes = Array.from({ length: 400 }, (_, at) => `Lacuna: ${at} ${'x'.repeat(100)}`);
  const noted = (bytes: Uint8Array) => rewritten('a.xlsx', bytes, () => ({ edits: [], notes }));
  const written = await noted(workbook(`<row>${FAULTY}${text('Mine')}</row>`, NOTES_HEADER));
  const [cell] = /Mine[^<]*/.exec(sheetOf(written)) ?? [''];
  expect(cell).toMatch(
    /^Mine \| Lacuna: 0 .*x \| Lacuna: more notes do not fit in this cell, and lacuna check lists them$/,
  );
  expect(32_767 - cell.length).toBeOneOf(Array.from({ length: 120 }, (_, spare) => spare));
  expect(await noted(written)).toEqual(written);
  const long = { edits: [{ start: 0, end: 0, text: 'x'.repeat(32_762) }] };
  await expect(rewritten('a.xlsx', SHARING, () => long)).rejects.toThrow('it would not fit in a cell');
});

test("a row's length limit holds in a workbook too", async () => {
  const header = HEADER.replace('</row>', `${text('Max length')}</row>`);
  const written = await editedBytes('a.xlsx', workbook(`<row>${FAULTY}<c><v>10</v></c></row>`, header));
  expect(sheetOf(written)).toContain(SUGGESTION);
});

test('edits land in their rows, across blocks and in either encoding', async () => {
  const edited = fc.uniqueArray(fc.nat(2499), { minLength: 1, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(edited, fc.boolean(), async (chosen, isWide) => {
      const numbers = Array.from({ length: 2500 }, (_, at) => at);
      const xml = sheet(
        HEADER + numbers.map((at) => `<row>${text(`源 ${at}`)}<c t="s"><v>${at}</v></c></row>`).join(''),
      );
      const strings = numbers.map((at) => `<si><t>😀 &amp; é ${at}</t></si>`).join('');
      const bytes = workbookOf({ 'two.xml': isWide ? Buffer.from(`\ufeff${xml}`, 'utf16le') : xml }, { strings });
      const written = await rewritten('a.xlsx', bytes, ({ index }) =>
        chosen.includes(index) ? { edits: [{ start: 0, end: 0, text: '!' }], notes: [NOTE] } : undefined,
      );
      const expected = numbers.map((at) => [`源 ${at}`, `${chosen.includes(at) ? '!' : ''}😀 & é ${at}`]);
      expect(await textsOf('a.xlsx', written)).toEqual(expected);
      expect(sheetOf(written).split(NOTE)).toHaveLength(chosen.length + 1);
    }),
    { numRuns: 3 },
  );
});

test.each([0, 9] as const)('every part comes back whole from a zip of compression level %i', async (level) => {
  // Longer than a chunk, both packed and unpacked.
  const picture = Uint8Array.from(fc.sample(fc.nat(255), { numRuns: 100_000, seed: 1 }));
  const others = { 'xl/picture.png': picture, 'xl/zeros.bin': new Uint8Array(3e6), 'xl/empty.bin': new Uint8Array() };
  const bytes = zipSync({ ...unzipSync(SHARING), ...others }, { level });
  const written = await rewritten('a.xlsx', bytes, () => ({ edits: [{ start: 0, end: 0, text: '!' }] }));
  const parts = unzipSync(written);
  for (const [path, part] of Object.entries(others)) expect(Buffer.compare(parts[path], part)).toBe(0);
  expect((await textsOf('a.xlsx', written))[0][1]).toBe('!On\rMonday');
});

test('text stays text', async () => {
  const written = await rewritten('a.xlsx', SHARING, () => ({ edits: [{ start: 0, end: 0, text: '=A1<_x0041_' }] }));
  expect((await textsOf('a.xlsx', written))[0][1]).toBe('=A1<_x0041_On\rMonday');
  expect(sheetOf(written)).not.toContain('<f>');
});

function claimingSize(size: number): Buffer {
  const bytes = Buffer.from(SHARING);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  [SHARING.subarray(0, 300), 'is damaged'],
  [claimingSize(3), 'is damaged'],
  [claimingSize(1e9), 'unpacks to more than the limit'],
  [workbook(`<row>${FAULTY}${text('x', 'XFE2')}</row>`), 'row 2 has a cell past column XFD'],
  [workbook(`<row r="1048577">${FAULTY}</row>`), 'it has a row 1048577'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'has a password'],
  [zipSync({ 'a.txt': strToU8('a') }), 'is not an XLSX workbook'],
])('refuses %#', async (bytes, message) => {
  await expect(unitsOf('a.xlsx', bytes)).rejects.toThrow(message);
});
