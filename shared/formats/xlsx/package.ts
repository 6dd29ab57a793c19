// A workbook is a zip of XML parts (ECMA-376), which name each other through relationships.
import { posix } from 'node:path';
import { promisify } from 'node:util';
import { Zip, ZipDeflate } from 'fflate';
import yauzl from 'yauzl';
import { InputError, LacunaError, LimitError, messageOf } from '../../base/errors.js';
import { decode, decodeAll } from '../../base/io/text.js';
import { LIMITS } from '../../base/limits.js';
import { childOf, childrenOf } from '../xml/element.js';
import { parseXml } from '../xml/reader.js';
import { tooMany } from './allowance.js';

export type Parts = Map<string, Uint8Array>;

const COMPOUND_FILE = 0xd0cf11e0;

async function readEntries(bytes: Buffer, name: string): Promise<Parts> {
  const zip = await promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)(bytes, { lazyEntries: false });
  if (zip.entryCount > LIMITS.workbookParts) {
    zip.close();
    throw tooMany('workbookParts', name);
  }
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  // The reader stops an entry that is larger than it claims.
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.workbookBytes) {
    throw new LimitError(
      `${name} unpacks to more than the limit of ${LIMITS.workbookBytes / 1e6} MB. Split it, or save it as CSV.`,
    );
  }
  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const parts: Parts = new Map();
  for (const entry of entries) {
    const part = Buffer.alloc(entry.uncompressedSize);
    let size = 0;
    for await (const chunk of await open(entry)) size += (chunk as Buffer).copy(part, size);
    parts.set(entry.fileName, part);
  }
  return parts;
}

export async function unpack(bytes: Buffer, name: string): Promise<Parts> {
  if (bytes.length >= 4 && bytes.readUInt32BE() === COMPOUND_FILE) {
    throw new InputError(`${name} has a password or is in Excel's old format. Save it as .xlsx with no password.`);
  }
  return readEntries(bytes, name).catch((error) => {
    throw error instanceof LacunaError
      ? error
      : new InputError(`${name} is damaged, or is not an XLSX workbook: ${messageOf(error)}`);
  });
}

const CHUNK_BYTES = 65_536;

export const chunksOf = (bytes: Uint8Array): Uint8Array[] =>
  Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, at) =>
    bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES),
  );

/** With a fixed date, so that the same parts give the same bytes. */
export function pack(parts: Iterable<[path: string, chunks: Iterable<Uint8Array>]>): Uint8Array {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    packed.push(Buffer.from(chunk));
  });
  for (const [path, chunks] of parts) {
    const entry = Object.assign(new ZipDeflate(path), { mtime: new Date(2000, 0, 1) });
    zip.add(entry);
    for (const chunk of chunks) entry.push(chunk);
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return Buffer.concat(packed);
}

export function partOf(parts: Parts, path: string, name: string): Uint8Array {
  const bytes = parts.get(path);
  if (!bytes) throw new InputError(`${name} is not an XLSX workbook: it has no ${path}.`);
  return bytes;
}

export const partChunks = async (parts: Parts, path: string, name: string): Promise<AsyncIterable<string>> =>
  (await decode(chunksOf(partOf(parts, path, name)), `${name} (${path})`)).chunks;

const partText = (parts: Parts, path: string, name: string): Promise<string> =>
  decodeAll(chunksOf(partOf(parts, path, name)), `${name} (${path})`);

async function relationships(
  parts: Parts,
  path: string,
  name: string,
): Promise<{ id?: string; type: string; path: string }[]> {
  const folder = posix.dirname(path);
  const { root } = parseXml(
    await partText(parts, posix.join(folder, '_rels', `${posix.basename(path)}.rels`), name),
    name,
    'Relationships',
  );
  return root.children.map(({ attributes: { Id, Type = '', Target = '' } }) => ({
    id: Id,
    type: posix.basename(Type),
    path: posix.resolve('/', folder, Target).slice(1),
  }));
}

interface Contents {
  /** The sheets that show, in the order of their tabs. One that several tabs name is listed once. */
  sheets: { title: string; path: string }[];
  strings?: string;
}

export async function contentsOf(parts: Parts, name: string): Promise<Contents> {
  const book =
    (await relationships(parts, '', name)).find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const { root } = parseXml(await partText(parts, book, name), name, 'workbook');
  const related = await relationships(parts, book, name);
  const paths = new Map(related.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const titles = new Map<string, string>();
  for (const { attributes } of childrenOf(childOf(root, 'sheets'), 'sheet')) {
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (path && !titles.has(path) && (attributes.state ?? 'visible') === 'visible')
      titles.set(path, attributes.name ?? '');
  }
  const sheets = Array.from(titles, ([path, title]) => ({ title, path }));
  return { sheets, strings: related.find(({ type }) => type === 'sharedStrings')?.path };
}
