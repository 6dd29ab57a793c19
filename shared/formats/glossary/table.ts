import { InputError } from '../../base/errors.js';
import { HEADER_ROWS } from '../table/columns.js';
import { folded, isHeaderFor, readHeader } from '../table/headers.js';
import { type Concept, type Designation, type GlossaryLanguages, tidy } from './concepts.js';
import { isForbidden } from './tbx.js';

/** What a column holds: terms, their status, or nothing of use. */
type Column = Omit<Designation, 'text'> | 'status' | undefined;

function columnOf(cell: string, { from, to }: GlossaryLanguages): Column {
  const { role, language } = readHeader(cell);
  if (role === 'source' || isHeaderFor('term', folded(cell))) return { side: 'source', language: language ?? from };
  if (role === 'target') return { side: 'target', language: language ?? to };
  if (role === 'status') return role;
  // A tag keeps its variety, such as zh-TW.
  return language && !role ? { language: /^\w\w[-_]\w+$/.test(cell.trim()) ? cell.trim() : language } : undefined;
}

const holdsTerms = (column: Column): column is Omit<Designation, 'text'> => typeof column === 'object';

/** The header's row, or -1. */
export const findGlossaryHeader = (rows: readonly string[][]): number =>
  rows.slice(0, HEADER_ROWS).findIndex((cells) => {
    const columns = cells.length > 1 ? cells.map((cell) => columnOf(cell, {})).filter(holdsTerms) : [];
    return new Set(columns.map(({ side, language }) => side ?? language)).size > 1;
  });

/** With no header, two columns are the term and its translation. OmegaT's lists add a comment after a tab. */
function plainColumns(
  rows: readonly string[][],
  { from, to }: GlossaryLanguages,
  name: string,
  tabs: boolean,
): Column[] {
  const used = [...new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (cell.trim() ? at : []))))].sort(
    (a, b) => a - b,
  );
  if (used.length !== 2 && !(tabs && used.length === 3)) {
    throw new InputError(
      `${name}: cannot tell which columns hold the terms. Head them with their languages, as in "en,de", or with "source,target".`,
    );
  }
  return Object.assign([], {
    [used[0]]: { side: 'source', language: from },
    [used[1]]: { side: 'target', language: to },
  });
}

/** A concept a row. Columns are headed by languages, as in Amazon Translate's terminologies, or by their sides. */
export function conceptsOfTable(
  rows: readonly string[][],
  languages: GlossaryLanguages,
  name: string,
  tabs: boolean,
): Concept[] {
  const top = findGlossaryHeader(rows);
  const columns =
    top === -1 ? plainColumns(rows, languages, name, tabs) : rows[top].map((cell) => columnOf(cell, languages));
  const roles = rows[top]?.map((cell) => readHeader(cell).role) ?? [];
  return rows.slice(top + 1).flatMap((cells) => {
    if (columns.some((column, at) => column === 'status' && isForbidden(cells[at] ?? ''))) return [];
    if (top !== -1 && cells.slice(columns.length).some((cell) => cell.trim())) {
      throw new InputError(
        `${name}: the row "${tidy(cells.join(', ')).slice(0, 80)}" has more cells than the header. Put a term that holds the delimiter in quotes.`,
      );
    }
    const concept = cells.flatMap((cell, at): Concept => {
      const column = columns[at];
      if (!holdsTerms(column) || !cell.trim()) return [];
      const own = column.side && cells[roles.indexOf(`${column.side}Lang`)]?.trim();
      return [{ ...column, language: own || column.language, text: tidy(cell) }];
    });
    return [concept];
  });
}

const LIST_HEADER_ROWS = 5;
const LIST_HEADER = /^(?:terms?|source|names?|donottranslate|dnt)$/;

/** What stands under a header such as "term", or with none, each row's first text. */
export function entriesOfTable(rows: readonly string[][]): string[] {
  const filled = rows.map((cells) => cells.filter((cell) => cell.trim()));
  const headed = (cells: readonly string[]): number => cells.findIndex((cell) => LIST_HEADER.test(folded(cell)));
  // In the midst of a bare list, "Name" is an entry.
  const top = filled
    .slice(0, LIST_HEADER_ROWS)
    .findIndex((cells, at) => headed(cells) !== -1 && (cells.length > 1 || !filled[at - 1]?.length));
  if (top === -1) return filled.flatMap((cells) => cells.slice(0, 1));
  const column = headed(rows[top]);
  return rows.slice(top + 1).flatMap((cells) => cells[column] ?? []);
}
