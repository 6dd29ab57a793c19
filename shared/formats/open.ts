import { InputError } from '../base/errors.js';
import { gunzipped, nameOf, peek, readBytes } from '../base/io/bytes.js';
import {
  type Block,
  type Document,
  FORMAT_NAMES,
  type Format,
  type FormatName,
  type FormatOptions,
  type Input,
  type Revision,
  type Unit,
} from './document.js';

const FORMATS: Record<FormatName, { extension: RegExp; load(): Promise<Format> }> = {
  jsonl: { extension: /\.(?:jsonl|ndjson|json)$/, load: async () => (await import('./json-lines.js')).jsonLines },
  csv: { extension: /\.csv$/, load: async () => (await import('./table/delimited.js')).csv },
  tsv: { extension: /\.(?:tsv|tab)$/, load: async () => (await import('./table/delimited.js')).tsv },
  xlsx: { extension: /\.xls[xm]$/, load: async () => (await import('./xlsx/xlsx.js')).xlsx },
  xliff: { extension: /\.(?:xlf2?|(?:sdl|mq)?xliff)$/, load: async () => (await import('./xliff/xliff.js')).xliff },
  tmx: { extension: /\.tmx$/, load: async () => (await import('./tmx.js')).tmx },
  po: { extension: /\.pot?$/, load: async () => (await import('./po/po.js')).po },
  text: { extension: /\.txt$/, load: async () => (await import('./plain-text.js')).plainText },
};

/** How each format starts, for a pipe or a name that says nothing. Anything else is plain text. */
const OPENINGS: [FormatName, RegExp][] = [
  // The second is Excel's old format, which the reader refuses by name.
  ['xlsx', /^PK\p{Cc}{2}|^\p{Cc}\xe0\xa1\xb1/u],
  ['jsonl', /^\s*(?:\{\s*"|$)/],
  ['xliff', /^\s*(?=<)[\s\S]*<(?:\w+:)?xliff\s/],
  ['tmx', /^\s*(?=<)[\s\S]*<tmx[\s>]/],
  ['po', /^msgid\s+"/m],
  ['tsv', /\t/],
  ['csv', /(?:^|[,;])"?source"?(?:[,;]|\r?$)/im],
];

/** The format that a file's extension stands for, with or without `.gz`. */
export function formatOf(name: string): FormatName | undefined {
  const bare = name.toLowerCase().replace(/\.gz$/, '');
  return FORMAT_NAMES.find((format) => FORMATS[format].extension.test(bare));
}

/** In a folder: settings, templates with no translations, and the lock file that Excel keeps beside a workbook. */
export const isPassedOver = (path: string): boolean => /\.(?:json|pot)(?:\.gz)?$|(?:^|\/)~\$[^/]*$/i.test(path);

/** A file, or standard input for `-`. Nothing is opened until it is read. */
export const fileInput = (path: string): Input => ({ name: nameOf(path), bytes: readBytes(path) });

async function formatByOpening({ name, bytes }: Input): Promise<[FormatName, Input]> {
  const [start, all] = await peek(bytes, 2);
  // A program that pipes in one row may wait for its result before it sends more.
  if (start.toString('latin1', 0, 2) === '{"') return ['jsonl', { name, bytes: all }];
  const [head, whole] = await peek(all, 4096);
  // Every opening is ASCII, so this reads them in UTF-16 too.
  const opening = head.toString('latin1', 0, 4096).replace(/^[\x80-\xff]+|\0/g, '');
  return [OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0] ?? 'text', { name, bytes: whole }];
}

export async function openDocument({ name, bytes }: Input, options: FormatOptions = {}): Promise<Document> {
  const unpacked = { name, bytes: gunzipped(bytes, name) };
  const named = options.format ?? formatOf(name) ?? (options.source && 'text');
  if (options.source && named !== 'text')
    throw new InputError(`${name} is ${named}, which holds its own source. --source goes with plain text.`);
  // Spreadsheets save tab-separated text as .txt.
  const unsure = !named || (named === 'text' && !options.source && !options.sourceOptional && !options.format);
  const [format, input] = unsure ? await formatByOpening(unpacked) : [named, unpacked];
  const read = await FORMATS[format].load();
  async function* blocks(): AsyncGenerator<Block> {
    let index = 0;
    for await (const { units, ...rest } of read(input, options)) {
      yield { units: units.map((unit) => ({ ...unit, index: index++ })), ...rest };
    }
  }
  return { name, format, blocks: blocks() };
}

export async function* readUnits(document: Document): AsyncGenerator<Unit> {
  for await (const block of document.blocks) yield* block.units;
}

/** The file again, with the caller's revisions. Throws if the file cannot hold one of them. */
export async function* writeDocument(
  document: Document,
  revisionOf: (unit: Unit) => Revision | undefined,
): AsyncGenerator<Uint8Array> {
  function checked(unit: Unit): Revision | undefined {
    const revision = revisionOf(unit);
    if (!revision?.edits.length) return revision;
    const isFilledIn = unit.skip === 'untranslated' && revision.review;
    const cause = unit.skip && !isFilledIn ? `the unit is ${unit.skip}` : (unit.error ?? unit.refuse?.(revision.edits));
    if (cause) throw new InputError(`${document.name}, line ${unit.line}: the edit cannot be written: ${cause}.`);
    return revision;
  }
  for await (const block of document.blocks) yield block.write(block.units.map(checked));
}
