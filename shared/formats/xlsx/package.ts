// A workbook is a zip of XML parts (ECMA-376), which name each other through relationships.
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import yauzl from 'yauzl';
import { InputError, LacunaError, LimitError, messageOf } from '../../base/errors.js';
import { decode, decodeAll } from '../../base/io/text.js';
import { LIMITS } from '../../base/limits.js';
import { childOf, childrenOf } from '../xml/element.js';
import { parseXml } from '../xml/reader.js';

export type Parts = Map<string, Uint8Array>;

const COMPOUND_FILE = 0xd0cf11e0;

async function readEntries(bytes: Buffer, name: string): Promise<Parts> {
  const zip = await promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)(bytes, { lazyEntries: false });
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
  for (const entry of entries) parts.set(entry.fileName, await buffer(await open(entry)));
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

/** With a fixed date, so that the same parts give the same bytes. */
export const pack = (parts: Parts): Uint8Array => zipSync(Object.fromEntries(parts), { mtime: new Date(2000, 0, 1) });

const CHUNK_BYTES = 65_536;

function chunksOf(parts: Parts, path: string, name: string): Uint8Array[] {
  const bytes = parts.get(path);
  if (!bytes) throw new InputError(`${name} is not an XLSX workbook: it has no ${path}.`);
  return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, at) =>
    bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES),
  );
}

export const partChunks = async (parts: Parts, path: string, name: string): Promise<AsyncIterable<string>> =>
  (await decode(chunksOf(parts, path, name), `${name} (${path})`)).chunks;

export const partText = (parts: Parts, path: string, name: string): Promise<string> =>
  decodeAll(chunksOf(parts, path, name), `${name} (${path})`);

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
  /** The sheets that show, in the order of their tabs. */
  sheets: { title: string; path: string }[];
  strings?: string;
}

export async function contentsOf(parts: Parts, name: string): Promise<Contents> {
  const book =
    (await relationships(parts, '', name)).find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const { root } = parseXml(await partText(parts, book, name), name, 'workbook');
  const related = await relationships(parts, book, name);
  const sheets = childrenOf(childOf(root, 'sheets'), 'sheet').flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const sheet = related.find((one) => one.id === id && one.type === 'worksheet');
    return sheet && (attributes.state ?? 'visible') === 'visible'
      ? { title: attributes.name ?? '', path: sheet.path }
      : [];
  });
  return { sheets, strings: related.find(({ type }) => type === 'sharedStrings')?.path };
}
