import { InputError } from '../base/errors.js';
import { peek } from '../base/io/bytes.js';
import type { FormatOptions, Input } from './document.js';
import { bareName, FORMAT_NAMES, FORMATS, type FormatEntry, formatOf, pairedFormatOf } from './formats.js';
import { unknownXmlError, unreadFormatError } from './unread-formats.js';

const OPENING_BYTES = 4096;
/** A tab or a comma is a weak sign, which a line of prose may show too. */
const TABLES = ['tsv', 'csv'];

function entryOf(name: string): FormatEntry {
  const entry = FORMATS.find((format) => format.name === name);
  if (!entry) throw new InputError(`"${name}" is not a format. These are: ${FORMAT_NAMES.join(', ')}.`);
  return entry;
}

function byOpening(name: string, opening: string, { source, sourceOptional }: FormatOptions): FormatEntry {
  const refusal = unreadFormatError(name, opening);
  if (refusal) throw refusal;
  const named = pairedFormatOf(name) ?? (source && pairedFormatOf(source.name));
  const fitting = FORMATS.filter((format) => format.opening?.test(opening));
  if (named && named.name !== 'text') {
    // XLIFF and TMX are often saved as .xml.
    return (/\.xml$/.test(bareName(name)) && fitting.find(isNoTable)) || named;
  }
  const isProse = source || (sourceOptional && named);
  const structured = opening.trim() ? fitting.filter(isNoTable) : [];
  const found = isProse ? (structured.find(({ paired }) => paired) ?? structured[0]) : fitting[0];
  if (found && isNoTable(found)) return found;
  if (/^\s*<\?xml\s/.test(opening)) throw unknownXmlError(name);
  // Spreadsheets save tab-separated text as .txt.
  return found ?? entryOf('text');
}

const isNoTable = ({ name }: FormatEntry): boolean => !TABLES.includes(name);

async function guess(input: Input, options: FormatOptions): Promise<[FormatEntry, Input]> {
  const { name } = input;
  if (options.format) return [entryOf(options.format), input];
  const alone = formatOf(name);
  if (alone && alone !== 'text') return [(options.source && pairedFormatOf(name)) || entryOf(alone), input];
  const [start, bytes] = await peek(input.bytes, 2);
  // A program that pipes in one row may wait for its result before it sends more.
  if (!options.source && !pairedFormatOf(name) && start.toString('latin1', 0, 2) === '{"')
    return [entryOf('jsonl'), { name, bytes }];
  const [head, whole] = await peek(bytes, OPENING_BYTES);
  // Every opening is ASCII, so this reads them in UTF-16 too.
  const opening = head.toString('latin1', 0, OPENING_BYTES).replace(/^(?:\xef\xbb\xbf|[\x80-\xff]{1,2})|\0/g, '');
  return [byOpening(name, opening, options), { name, bytes: whole }];
}

/** A file's format, by the options, its name and how it starts, and the file again from its start. */
export async function chooseFormat(input: Input, options: FormatOptions): Promise<[FormatEntry, Input]> {
  const [format, whole] = await guess(input, options);
  const { source } = options;
  if (!source) return [format, whole];
  if (!format.paired)
    throw new InputError(
      `${input.name} is ${format.name}, which holds its own source. --source goes with plain text, locale files and documents.`,
    );
  const other = options.format ? undefined : pairedFormatOf(source.name);
  if (other && other.name !== 'text' && other !== format && (other.paired === 'by key' || format.paired === 'by key'))
    throw new InputError(`${input.name} is ${format.name} and ${source.name} is ${other.name}. They must be alike.`);
  return [format, whole];
}
