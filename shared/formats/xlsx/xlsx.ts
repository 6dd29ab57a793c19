import type { Format, FormatOptions } from '../document.js';
import { findHeader, withoutHeader } from '../table/columns.js';
import { Changes } from './changes.js';
import { surveyOf } from './survey.js';
import { blocksOf, type Table } from './table.js';
import { openWorkbook } from './workbook.js';

const NOTES_HEADER = 'Lacuna';

type NamedSheet = Omit<Table, 'columns'>;

/** Every sheet with a header is read. If none has one, each must do without. */
function tablesOf(sheets: readonly NamedSheet[], options: FormatOptions): Table[] {
  const headed = sheets.flatMap((sheet) => {
    const columns = findHeader(sheet.top, options, sheet.name);
    return columns ? { ...sheet, columns } : [];
  });
  return headed.length > 0
    ? headed
    : sheets.map((sheet) => ({ ...sheet, columns: withoutHeader(sheet.top, options, sheet.name) }));
}

/** The rows stream. The last block, which has none, gives all the bytes. */
export const xlsx: Format = async function* (input, options) {
  const workbook = await openWorkbook(input);
  const sheets: NamedSheet[] = [];
  for (const sheet of workbook.sheets) {
    const survey = await surveyOf(sheet, workbook.spend);
    if (survey.top.length > 0) sheets.push({ ...survey, name: `${input.name}, sheet "${sheet.title}"` });
  }
  const tables = tablesOf(sheets, options);
  const paths = new Set(tables.map(({ path }) => path));
  const notices = sheets
    .filter(({ path }) => !paths.has(path))
    .map(({ name }) => `${name} was passed over: it has no source and translation columns.`);
  const changes = new Changes(workbook);
  for (const table of tables) {
    for await (const { units, write } of blocksOf(table, options.notesColumn ?? NOTES_HEADER, changes)) {
      yield {
        units,
        notices: notices.splice(0),
        write(revisions) {
          write(revisions);
          return new Uint8Array();
        },
      };
    }
  }
  yield { units: [], notices, write: () => changes.written() };
};
