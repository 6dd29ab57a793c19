import { collectBytes } from '../../base/io/bytes.js';
import { LIMITS } from '../../base/limits.js';
import type { Input } from '../document.js';
import { allowance, countElements, type Spend } from './allowance.js';
import { contentsOf, partChunks, partOf } from './package.js';
import { readSharedStrings, type SharedStrings } from './shared-strings.js';
import { readRows, type SheetListeners, type SheetRow, sparseTexts } from './sheet.js';
import { type Parts, unpack } from './zip.js';

export interface Sheet {
  title: string;
  path: string;
  /** Reads the sheet anew each time. */
  rows(listeners?: SheetListeners): AsyncIterable<SheetRow>;
}

export interface Workbook {
  bytes: Uint8Array;
  parts: Parts;
  /** Those that show. */
  sheets: Sheet[];
  spend: Spend;
}

export async function openWorkbook({ name, bytes: chunks }: Input): Promise<Workbook> {
  const bytes = await collectBytes(chunks, LIMITS.workbookBytes, name);
  const parts = await unpack(bytes, name);
  const { sheets: tabs, strings: table } = await contentsOf(parts, name);
  const spend = allowance(name);
  for (const path of [...tabs.map(({ path }) => path), ...(table ? [table] : [])])
    spend('workbookElements', countElements(partOf(parts, path, name)));
  const strings: SharedStrings = table
    ? await readSharedStrings(await partChunks(parts, table, name), `${name} (${table})`)
    : () => undefined;
  const sheets = tabs.map(
    ({ title, path }): Sheet => ({
      title,
      path,
      async *rows(listeners) {
        yield* readRows(await partChunks(parts, path, name), `${name} (${path})`, strings, listeners);
      },
    }),
  );
  return { bytes, parts, sheets, spend };
}

/** Counts a cell's text towards the workbook's limit. */
export const spendOn = (spend: Spend, { value }: SheetRow['cells'][number]): void =>
  spend('workbookCharacters', value.text.length);

/** By column, with empty strings in the gaps. */
export function textsOf(row: SheetRow, spend: Spend): string[] {
  const texts = sparseTexts(row);
  spend('workbookTableCells', texts.length);
  return Array.from(texts, (text = '') => text);
}

/** The texts of each sheet that has any, held whole. */
export async function readTables(input: Input): Promise<string[][][]> {
  const { sheets, spend } = await openWorkbook(input);
  const tables: string[][][] = [];
  for (const sheet of sheets) {
    const rows: string[][] = [];
    for await (const row of sheet.rows({ onCell: (cell) => spendOn(spend, cell) })) rows.push(textsOf(row, spend));
    if (rows.length > 0) tables.push(rows);
  }
  return tables;
}
