// node dist/bench/project/workbook-memory.js --data FOLDER [ROWS] [--cheap]
// The peak memory of `lacuna edit` on one thread, for a workbook of 100,000 real rows saved as Excel saves them. With
// --cheap, only every 50th row is edited and the others are locked, which shows the cost of the workbook itself.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { escapeXml } from '../../shared/formats/xml/text.js';
import { sheet, workbookOf } from '../../test/shared/formats/workbooks.js';
import { rowsOf, saved } from '../speed/rows.js';
import { lacuna } from '../speed/run.js';

const DISTINCT_ROWS = 2_000;
const count = Number(ARGUMENTS.find((one) => /^\d+$/.test(one)) ?? 100_000);
const isCheap = ARGUMENTS.includes('--cheap');
const sample = await rowsOf('wmt14-de-en', DISTINCT_ROWS);

// The number keeps the rows distinct, or what the editor remembers of one would serve for its copies.
const table = Array.from({ length: count }, (_, at) => {
  const { source, mt } = sample[at % DISTINCT_ROWS];
  return [`${source} (${at})`, `${mt} (${at})`, isCheap && at % 50 > 0 ? 'locked' : 'new'];
});
const indexes = new Map<string, number>();
const rows = [['source', 'mt', 'status'], ...table].map((texts, at) => {
  const cells = texts.map((text, column) => {
    if (!indexes.has(text)) indexes.set(text, indexes.size);
    return `<c r="${'ABC'[column]}${at + 1}" s="1" t="s"><v>${indexes.get(text)}</v></c>`;
  });
  return `<row r="${at + 1}" spans="1:3">${cells.join('')}</row>`;
});
const strings = Array.from(indexes.keys(), (text) => `<si><t>${escapeXml(text)}</t></si>`).join('');

const folder = mkdtempSync(join(tmpdir(), 'lacuna-bench-'));
try {
  const input = saved(join(folder, 'in.xlsx'), workbookOf({ 'sheet.xml': sheet(rows.join('')) }, { strings }));
  const flags = ['--from', 'de', '--to', 'en', '--threads', '1', '-o', join(folder, 'out.xlsx')];
  const { megabytes, seconds } = lacuna(1, 'edit', input, ...flags);
  console.log(`${count} rows: ${megabytes.toFixed(0)} MB at the peak, and ${seconds.toFixed(1)} s of CPU`);
} finally {
  rmSync(folder, { recursive: true });
}
