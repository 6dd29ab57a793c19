// The zip that holds a workbook's parts. They stay packed, and are unpacked a chunk at a time whenever they are read.
import { finished } from 'node:stream/promises';
import { Inflate, Zip, ZipDeflate, type ZipInputFile } from 'fflate';
import yauzl from 'yauzl';
import { InputError, LacunaError, LimitError, messageOf } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { tooMany } from './allowance.js';

/** It can be read any number of times. */
export interface Part extends Iterable<Uint8Array> {
  /** As the zip has it. */
  packed: Uint8Array;
  header: Pick<ZipInputFile, 'compression' | 'crc' | 'size'>;
}

export type Parts = Map<string, Part>;

const COMPOUND_FILE = 0xd0cf11e0;
const CHUNK_BYTES = 65_536;
/** These may unpack to a thousand times as many. */
const PACKED_CHUNK_BYTES = 16_384;

function* chunksOf(bytes: Uint8Array, size = CHUNK_BYTES): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

function* inflated(packed: Uint8Array): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const inflate = new Inflate((bytes) => ready.push(bytes));
  for (const chunk of chunksOf(packed, PACKED_CHUNK_BYTES)) {
    inflate.push(chunk);
    for (const bytes of ready.splice(0)) yield* chunksOf(bytes);
  }
}

async function readEntries(bytes: Buffer, name: string): Promise<Parts> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > LIMITS.workbookParts) throw tooMany('workbookParts', name);
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.workbookBytes) {
    throw new LimitError(
      `${name} unpacks to more than the limit of ${LIMITS.workbookBytes / 1e6} MB. Split it, or save it as CSV.`,
    );
  }
  const parts: Parts = new Map();
  for (const entry of entries) {
    // This reader stops at damage, and at an entry that is larger than it claims.
    await finished((await zip.openReadStreamPromise(entry)).resume());
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    parts.set(entry.fileName, {
      packed,
      header: { compression: entry.compressionMethod, crc: entry.crc32, size: entry.uncompressedSize },
      [Symbol.iterator]: () => (entry.isCompressed() ? inflated(packed) : chunksOf(packed)),
    });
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

/** `changed` gives new content for some parts, and the others are copied as they are. The same parts give the same bytes. */
export function pack(
  parts: Parts,
  changed: (path: string, part: Part) => Iterable<Uint8Array> | undefined,
): Uint8Array {
  const packed: Uint8Array[] = [];
  const copied = new Set(Array.from(parts.values(), (part) => part.packed));
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    // A chunk that was just deflated is a view of a much larger buffer, which a copy lets go.
    packed.push(copied.has(chunk) ? chunk : Buffer.from(chunk));
  });
  const mtime = new Date(2000, 0, 1);
  for (const [path, part] of parts) {
    const chunks = changed(path, part);
    if (chunks) {
      const entry = Object.assign(new ZipDeflate(path), { mtime });
      zip.add(entry);
      for (const chunk of chunks) entry.push(chunk);
      entry.push(new Uint8Array(), true);
    } else {
      const entry: ZipInputFile = { filename: path, mtime, ...part.header };
      zip.add(entry);
      entry.ondata?.(null, part.packed as Uint8Array<ArrayBuffer>, true);
    }
  }
  zip.end();
  return Buffer.concat(packed);
}
