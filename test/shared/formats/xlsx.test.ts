import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openDocument } from '../../../shared/formats/open.js';
import { all, editedBytes, input, NOTE, rewritten, SUGGESTION, textsOf, unitsOf } from './files.js';

const related = (...links: string[][]): string =>
  `<Relationships>${links.map(([type, target], at) => `<Relationship Id="r${at}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;
const text = (value: string): string => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const HEADER = `<row r="1">${text('Source')}${text('Target')}</row>`;
const STRING = '<r><t>On_x000D_</t></r><r><rPr><b/></rPr><t>Monday</t></r><rPh><t>guide</t></rPh>';

function workbook(rows: string, header = HEADER, merged: string[] = []): Uint8Array {
  const sheet = (body: string): string =>
    `<worksheet><dimension ref="A1:B2"/><sheetData>${body}</sheetData>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</worksheet>`;
  const parts = {
    '_rels/.rels': related(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="Read me" r:id="r0"/><sheet name="Text" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': related(
      ['worksheet', 'one.xml'],
      ['worksheet', '/xl/two.xml'],
      ['sharedStrings', 'strings.xml'],
    ),
    'xl/strings.xml': `<sst><si>${STRING}</si></sst>`,
    'xl/one.xml': sheet(`<row>${text('Please translate')}</row>`),
    'xl/two.xml': sheet(header + rows),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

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
  const written = await editedBytes('a.xlsx', workbook(rows, HEADER.replace('</row>', `${text('Notes')}</row>`)));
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
])('with %s merged, a note goes to %s', async (merged, cell) => {
  const rows = `<row>${text('Montag')}${text('Monday')}</row><row>${text('Dienstag')}${text('Monday')}</row>`;
  const written = await editedBytes(
    'a.xlsx',
    workbook(rows, HEADER.replace('</row>', `${text('Notes')}</row>`), [merged]),
  );
  expect(sheetOf(written)).toContain(`<c r="${cell}" t="inlineStr"><is><t xml:space="preserve">${NOTE}<`);
  expect(await editedBytes('a.xlsx', written)).toEqual(written);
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
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'has a password'],
  [zipSync({ 'a.txt': strToU8('a') }), 'is not an XLSX workbook'],
])('refuses %#', async (bytes, message) => {
  await expect(unitsOf('a.xlsx', bytes)).rejects.toThrow(message);
});
