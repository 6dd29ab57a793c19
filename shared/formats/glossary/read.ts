import type { Term } from '../../base/contract.js';
import { InputError, LimitError } from '../../base/errors.js';
import { collectBytes, gunzipped } from '../../base/io/bytes.js';
import { decodeAll, type TextOptions } from '../../base/io/text.js';
import { LIMITS } from '../../base/limits.js';
import type { FormatName, Input } from '../document.js';
import { formatOf } from '../open.js';
import { readingsOf } from '../table/delimiter.js';
import { parseRecords } from '../table/records.js';
import { XML_DECLARATION } from '../xml/reader.js';
import { type Concept, type GlossaryLanguages, termsOf, tidy } from './concepts.js';
import { conceptsOfTable, entriesOfTable, findGlossaryHeader } from './table.js';
import { readTbx } from './tbx.js';

/** `from` and `to` are the languages of a table that names none. */
export type GlossaryOptions = GlossaryLanguages & TextOptions;

const sheetsOf = async (input: Input): Promise<string[][][]> => (await import('../xlsx/workbook.js')).readTables(input);

async function textOf({ name, bytes }: Input, { encoding }: TextOptions): Promise<string> {
  const whole = await collectBytes(gunzipped(bytes, name), LIMITS.heldCharacters, name);
  return decodeAll([whole], name, {
    encoding: XML_DECLARATION.exec(whole.toString('latin1', 0, 200))?.[1] ?? encoding,
  });
}

function tableOf(text: string, name: string): { rows: string[][]; tabs: boolean } {
  const readings = readingsOf(text, formatOf(name) === 'csv' ? ',' : '\t');
  const { delimiter } = readings.find(({ rows }) => findGlossaryHeader(rows) !== -1) ?? readings[0];
  const { records } = parseRecords(text, delimiter, true);
  const broken = records.find(({ unclosed }) => unclosed);
  if (broken) throw new InputError(`${name}, line ${broken.line}: a cell opens a quote and does not close it.`);
  return { rows: records.map(({ cells }) => cells.map((cell) => cell.text)), tabs: delimiter === '\t' };
}

const isTbx = (name: string, text: string): boolean =>
  /\.(?:tbx|xml)(?:\.gz)?$/i.test(name) || text.startsWith('<?xml');

/** Any text would pass for a list, so a file that is named as something else is refused. */
function formatOfList({ name }: Input, advice: string): FormatName | undefined {
  const format = formatOf(name);
  if (!format || ['csv', 'tsv', 'xlsx', 'text'].includes(format)) return format;
  throw new InputError(`${name} is ${format}. ${advice}`);
}

async function conceptsOf(input: Input, options: GlossaryOptions): Promise<Concept[]> {
  const { name } = input;
  if (formatOfList(input, 'A glossary is TBX, CSV, TSV or XLSX.') === 'xlsx') {
    const sheets = await sheetsOf(input);
    const headed = sheets.filter((rows) => findGlossaryHeader(rows) !== -1);
    return (headed.length > 0 ? headed : sheets).flatMap((rows) => conceptsOfTable(rows, options, name, false));
  }
  const text = await textOf(input, options);
  if (isTbx(name, text)) return readTbx(text, name);
  const { rows, tabs } = tableOf(text, name);
  return conceptsOfTable(rows, options, name, tabs);
}

/** The `glossary` setting, from TBX, CSV, TSV or XLSX files. Terms of an earlier file are preferred. */
export async function readGlossary(inputs: readonly Input[], options: GlossaryOptions = {}): Promise<Term[]> {
  const files: Concept[][] = [];
  for (const input of inputs) {
    const concepts = (await conceptsOf(input, options)).filter((concept) => concept.length > 1);
    if (concepts.length === 0) throw new InputError(`${input.name} has no term with a translation.`);
    files.push(concepts);
  }
  return termsOf(files.flat(), options);
}

async function entriesOf(input: Input, options: TextOptions): Promise<string[]> {
  const advice = 'A do-not-translate list has an entry a line, or is CSV, TSV or XLSX.';
  const format = formatOfList(input, advice);
  if (format === 'xlsx') return (await sheetsOf(input)).flatMap(entriesOfTable);
  const text = await textOf(input, options);
  if (isTbx(input.name, text)) throw new InputError(`${input.name} is XML. ${advice}`);
  if (format === 'csv' || format === 'tsv') return entriesOfTable(tableOf(text, input.name).rows);
  return text.split(/[\r\n]+/).filter((line) => !line.startsWith('# '));
}

/** The `doNotTranslate` setting, from lists with an entry a line or from tables. */
export async function readDoNotTranslate(inputs: readonly Input[], options: TextOptions = {}): Promise<string[]> {
  const entries = new Set<string>();
  for (const input of inputs) for (const entry of await entriesOf(input, options)) entries.add(tidy(entry));
  entries.delete('');
  if (entries.size > LIMITS.glossaryTerms)
    throw new LimitError(`The do-not-translate list has more than the limit of ${LIMITS.glossaryTerms} entries.`);
  return [...entries];
}
