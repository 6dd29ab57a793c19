import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip, createGzip, type Gunzip, type Gzip } from 'node:zlib';
import { InputError, LimitError, messageOf } from '../errors.js';
import { systemCause } from './system-error.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const STANDARD_STREAM = '-';

/** What to call a path in a message. */
export const nameOf = (path: string): string => (path === STANDARD_STREAM ? 'standard input' : path);

/** The bytes of a file, or of standard input for `-`. */
export async function* readBytes(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  } catch (error) {
    throw new InputError(`Cannot read ${nameOf(path)}: ${systemCause(error) ?? messageOf(error)}.`, { cause: error });
  }
}

/** The first `length` bytes or more, unless there are fewer, and the whole stream again. */
export async function peek(chunks: Chunks, length: number): Promise<[Buffer, AsyncIterable<Uint8Array>]> {
  const rest = (async function* () {
    yield* chunks;
  })();
  let head = Buffer.alloc(0);
  while (head.length < length) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return [head, whole()];
}

// An error in the pipeline destroys the stream, and so reaches whoever reads it.
const through = (chunks: Chunks, stream: Gzip | Gunzip): AsyncIterable<Uint8Array> =>
  pipeline(chunks, stream, () => {});

export const gzipped = (chunks: Chunks): AsyncIterable<Uint8Array> => through(chunks, createGzip());

/** Unpacks gzip, which is known by its first two bytes (RFC 1952), and passes anything else on. */
export async function* gunzipped(chunks: Chunks, name: string): AsyncGenerator<Uint8Array> {
  const [head, whole] = await peek(chunks, 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* whole;
  try {
    yield* through(whole, createGunzip({ chunkSize: 65_536 }));
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw new InputError(`${name} is a damaged or cut-off gzip file: ${messageOf(error)}.`);
  }
}

/** Joins a stream, and stops reading as soon as it passes `limit` bytes. */
export async function collectBytes(chunks: Chunks, limit: number, name: string): Promise<Buffer> {
  const held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw new LimitError(`${name} is larger than the limit of ${limit / 1e6} MB. Split it.`);
    held.push(chunk);
  }
  return Buffer.concat(held);
}
