import { InputError } from '../../base/errors.js';
import { groupBy } from '../../base/text/groups.js';
import { parseLanguage } from '../../language/parse-language.js';
import type { FormatOptions } from '../document.js';
import { NOTE_PREFIX } from '../notes.js';
import { type ColumnRole, folded, type Header, readHeader } from './headers.js';

/** What a table's columns hold. Rows and columns count from 0. */
export interface Columns {
  /** The header's row, or -1 if there is none. */
  row: number;
  headers: Header[];
  /** -1 if there is none, where that is allowed. */
  source: number;
  mt: number;
  notes?: number;
}

/** A header may stand under a title, but no lower than this. */
export const HEADER_ROWS = 30;

/** The column that letters such as `AB` name. */
export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;

const positionOf = (name = ''): number | undefined =>
  /^[1-9]\d{0,3}$/.test(name) ? Number(name) - 1 : /^[A-Z]$/.test(name) ? columnNumber(name) : undefined;

const where = <Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): number[] =>
  items.flatMap((item, at) => (test(item, at) ? [at] : []));

/** Every row asks, and a table may be thousands of columns wide. */
const columnsByRole = new WeakMap<readonly Header[], Map<ColumnRole | undefined, number[]>>();

export function withRole(headers: readonly Header[], role: ColumnRole): number[] {
  if (!columnsByRole.has(headers))
    columnsByRole.set(
      headers,
      groupBy(headers.keys(), (at) => headers[at].role),
    );
  return columnsByRole.get(headers)?.get(role) ?? [];
}

function inRow(cells: readonly string[], row: number, options: FormatOptions, name: string): Columns | undefined {
  const headers: Header[] = cells.map((cell) => (cell ? readHeader(cell) : {}));
  const headed = (wanted: string): number[] =>
    where(cells, (cell) => cell.trim() !== '' && folded(cell) === folded(wanted));
  function candidates(chosen: string | undefined, roles: ColumnRole[], spelling: string | undefined): number[] {
    const position = positionOf(chosen);
    if (chosen) return headed(chosen).length > 0 || position === undefined ? headed(chosen) : [position];
    const language = spelling && parseLanguage(spelling);
    const byRole = roles.map((role) => withRole(headers, role)).find((found) => found.length > 0);
    const found = byRole ?? where(headers, (one) => !one.role && one.language !== undefined);
    const inLanguage = found.filter((at) => headers[at].language === language);
    if (!language || (byRole && inLanguage.length === 0)) return found;
    const exact = inLanguage.filter((at) => folded(cells[at]) === folded(spelling));
    return exact.length > 0 ? exact : inLanguage;
  }
  let sources = candidates(options.sourceColumn, ['source'], options.from);
  let targets = candidates(options.mtColumn, ['mt', 'target'], options.to);
  if (sources.length === 1) targets = targets.filter((at) => at !== sources[0]);
  if (targets.length === 1) sources = sources.filter((at) => at !== targets[0]);
  if (sources.length === 0 && options.sourceOptional && !options.sourceColumn) sources = [-1];
  if (sources.length === 0 || targets.length === 0) return undefined;
  // A row of a table with no header may name one language twice: "German", "Deutsch".
  const tags = new Set(
    [...sources, ...targets].map((at) =>
      headers[at]?.role ? at : /[-_]/.test(cells[at]) ? folded(cells[at]) : headers[at]?.language,
    ),
  );
  if (tags.size === 1 && !options.sourceColumn && !options.mtColumn) return undefined;
  for (const [found, what, flag] of [
    [sources, 'source', 'source'],
    [targets, 'translation', 'mt'],
  ] as const) {
    if (found.length === 1) continue;
    const listed = found.map((at) => `${at + 1} ("${cells[at].trim()}")`).join(', ');
    throw new InputError(
      `${name}: the ${what} could be column ${listed}. Choose with --${what === 'source' ? 'from' : 'to'} or --${flag}-column.`,
    );
  }
  const [source, mt] = [sources[0], targets[0]];
  const known = (at: number, chosen = ''): boolean =>
    Boolean(headers[at]?.role ?? headers[at]?.language) || headed(chosen).includes(at);
  const [sourceKnown, mtKnown] = [known(source, options.sourceColumn), known(mt, options.mtColumn)];
  if (Math.max(source, mt) >= cells.length || !(sourceKnown || mtKnown)) return undefined;
  const notes = options.notesColumn ? headed(options.notesColumn) : withRole(headers, 'notes');
  if (options.notesColumn && (notes.includes(source) || notes.includes(mt)))
    throw new InputError(`${name}: the column "${options.notesColumn}" holds segments, and cannot take notes.`);
  return { row, headers, source, mt, notes: notes.findLast((at) => at !== source && at !== mt) };
}

/** Finds the header among a table's first rows. Throws if it leaves a choice open. */
export function findHeader(rows: readonly string[][], options: FormatOptions, name: string): Columns | undefined {
  for (const [row, cells] of rows.slice(0, HEADER_ROWS).entries()) {
    const columns = (cells.length > 1 || options.sourceOptional) && inRow(cells, row, options, name);
    if (columns) return columns;
    // With columns named by number, the first row that fills them is the header or else data.
    if (
      [options.sourceColumn, options.mtColumn].every((one) => /^\d+$/.test(one ?? '') && cells[Number(one) - 1]?.trim())
    )
      break;
  }
  return undefined;
}

/** A table with no header needs its columns named by number, unless it has just two and an earlier run's notes. */
export function withoutHeader(rows: readonly string[][], options: FormatOptions, name: string): Columns {
  const filled = rows.slice(0, HEADER_ROWS).map((cells) => where(cells, (cell) => cell.trim() !== ''));
  const held = [...new Set(filled.flat())].sort((a, b) => a - b);
  const notes = held.slice(2).find((at) => rows.some((cells) => cells[at]?.startsWith(NOTE_PREFIX)));
  const used = held.filter((at) => at !== notes);
  const first =
    rows[filled.findIndex((cells) => cells.length > 1)] ?? rows[filled.findIndex((cells) => cells.length > 0)] ?? [];
  const chosen = options.sourceColumn ?? options.mtColumn;
  const headers = first.map(readHeader);
  const headed =
    headers.some(({ role }) => role) || new Set(headers.map(({ language }) => language).filter(Boolean)).size > 1;
  const plain = used.length === 0 ? [0, 1] : used.length === 2 && !headed ? used : [];
  const [source, mt] = chosen ? [positionOf(options.sourceColumn), positionOf(options.mtColumn)] : plain;
  if (source !== undefined && mt !== undefined && source !== mt) return { row: -1, headers: [], source, mt, notes };
  const seen = first.slice(0, 12).map((cell) => `"${cell.trim().slice(0, 30)}"`);
  throw new InputError(
    `${name}: cannot find the source and the translation among ${seen.join(', ')}. Head their columns "source" and "mt", or name them with --source-column and --mt-column.`,
  );
}
