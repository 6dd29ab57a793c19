import { collectBytes } from '../../base/io/bytes.js';
import { LIMITS } from '../../base/limits.js';
import type { Input } from '../document.js';
import { streamXml } from '../xml/reader.js';
import { contentsOf, type Parts, partChunks, unpack } from './package.js';
import { readRows, type SheetRow } from './sheet.js';
import { type RichText, richTextOf } from './strings.js';

export interface Sheet {
  title: string;
  path: string;
  rows: SheetRow[];
}

interface Workbook {
  bytes: Uint8Array;
  parts: Parts;
  /** Those that show and hold any text. */
  sheets: Sheet[];
}

export async function readWorkbook({ name, bytes: chunks }: Input): Promise<Workbook> {
  const bytes = await collectBytes(chunks, LIMITS.workbookBytes, name);
  const parts = await unpack(bytes, name);
  const contents = await contentsOf(parts, name);
  const strings: RichText[] = [];
  if (contents.strings) {
    const rules = { what: 'a table of strings', roots: ['sst'], units: ['si'] };
    for await (const { xml, elements } of streamXml(
      await partChunks(parts, contents.strings, name),
      `${name} (${contents.strings})`,
      rules,
    )) {
      for (const item of elements) strings.push(richTextOf(xml, item));
    }
  }
  const sheets: Sheet[] = [];
  for (const { title, path } of contents.sheets) {
    const rows = await readRows(await partChunks(parts, path, name), `${name} (${path})`, strings);
    if (rows.length > 0) sheets.push({ title, path, rows });
  }
  return { bytes, parts, sheets };
}
