// The same German and English rows in each format.
import { strToU8, zipSync } from 'fflate';
import { type BenchRow, jsonLines } from './rows.js';

type Writer = (rows: readonly BenchRow[]) => string | Uint8Array;

const xml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const each = (rows: readonly BenchRow[], line: (row: BenchRow, at: number) => string): string =>
  `${rows.map(line).join('\n')}\n`;
const headed = (rows: readonly BenchRow[]): BenchRow[] => [{ ...rows[0], source: 'source', mt: 'mt' }, ...rows];

const table =
  (delimiter: string): Writer =>
  (rows) =>
    each(headed(rows), ({ source, mt }) =>
      [source, mt].map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter),
    );

function workbook(rows: readonly BenchRow[]): Uint8Array {
  const link = (type: string, target: string): string =>
    `<Relationships><Relationship Id="r" Type="x/${type}" Target="${target}"/></Relationships>`;
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${xml(text)}</t></is></c>`;
  const sheet = each(headed(rows), ({ source, mt }) => `<row>${cell(source)}${cell(mt)}</row>`);
  const parts = {
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': '<workbook><sheets><sheet name="Text" r:id="r"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': link('worksheet', 'sheet.xml'),
    'xl/sheet.xml': `<worksheet><sheetData>${sheet}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));
}

const xliffUnit = ({ source, mt }: BenchRow, at: number): string =>
  `<trans-unit id="${at}"><source>${xml(source)}</source><target>${xml(mt)}</target></trans-unit>`;

const tmxUnit = ({ source, mt }: BenchRow): string =>
  `<tu><tuv xml:lang="de"><seg>${xml(source)}</seg></tuv><tuv xml:lang="en"><seg>${xml(mt)}</seg></tuv></tu>`;

/** By extension. */
export const WRITERS: Record<string, Writer> = {
  jsonl: jsonLines,
  txt: (rows) => each(rows, ({ mt }) => mt),
  csv: table(','),
  tsv: table('\t'),
  po: (rows) => each(rows, ({ source, mt }) => `msgid ${JSON.stringify(source)}\nmsgstr ${JSON.stringify(mt)}\n`),
  xliff: (rows) =>
    `<xliff version="1.2"><file source-language="de" target-language="en"><body>${each(rows, xliffUnit)}</body></file></xliff>`,
  tmx: (rows) => `<tmx version="1.4"><header srclang="de"/><body>${each(rows, tmxUnit)}</body></tmx>`,
  xlsx: workbook,
};
