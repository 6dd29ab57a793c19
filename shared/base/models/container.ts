// The binary format of model and index files: a JSON header, then typed arrays that load without copying.
//   'LCNA' | version u32 | header length u32 | padding u32 | SHA-1 of the rest | padding | header | arrays
import { createHash } from 'node:crypto';
import { ModelError } from '../errors.js';

export const FORMAT_VERSION = 1;

const MAGIC = 'LCNA';
const CHECKSUM_AT = 16;
const CHECKSUM_BYTES = 20;
const BODY_AT = 40;
const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array };

type ArrayType = keyof typeof ARRAY_TYPES;
type TypedArray = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;

/** What a file can hold: JSON values, with typed arrays at any depth. */
export type Storable = object;

interface ArrayReference {
  $array: ArrayType;
  at: number;
  length: number;
}

const padded = (bytes: number): number => Math.ceil(bytes / 8) * 8;

// SHA-1 guards against damage, not forgery, and is the fastest digest that every Node has.
const digest = (file: Uint8Array): Buffer => createHash('sha1').update(file.subarray(BODY_AT)).digest();

const typeOf = (array: TypedArray): ArrayType => array[Symbol.toStringTag];

export function pack(kind: string, content: Storable): Uint8Array {
  const arrays: { array: TypedArray; at: number }[] = [];
  let size = 0;
  const json = JSON.stringify({ kind, content }, function (this: Record<string, unknown>, key, value) {
    // A Buffer's toJSON has already run on `value`.
    const array = this[key] as TypedArray;
    if (!ArrayBuffer.isView(array)) return value;
    const reference: ArrayReference = { $array: typeOf(array), at: size, length: array.length };
    arrays.push({ array, at: size });
    size += padded(array.byteLength);
    return reference;
  });
  const headerBytes = Buffer.byteLength(json);
  const arraysAt = BODY_AT + padded(headerBytes);
  const file = Buffer.alloc(arraysAt + size);
  file.write(MAGIC);
  file.writeUInt32LE(FORMAT_VERSION, 4);
  file.writeUInt32LE(headerBytes, 8);
  file.write(json, BODY_AT);
  for (const { array, at } of arrays) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), arraysAt + at);
  }
  file.set(digest(file), CHECKSUM_AT);
  return file;
}

/** The checksum that a packed file carries. */
export const checksumOf = (file: Uint8Array): string =>
  Buffer.from(file.subarray(CHECKSUM_AT, CHECKSUM_AT + CHECKSUM_BYTES)).toString('hex');

export const isPacked = (start: Uint8Array): boolean => Buffer.from(start.subarray(0, 4)).toString() === MAGIC;

export function checkVersion(version: number, name: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new ModelError(
    `${name} is from a newer Lacuna (format ${version}; this one reads up to ${FORMAT_VERSION}). Upgrade Lacuna.`,
  );
}

/** `name` is what errors call the file. */
export function unpack<Content extends Storable>(kind: string, bytes: Uint8Array, name: string): Content {
  const aligned = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const file = Buffer.from(aligned.buffer, aligned.byteOffset, aligned.length);
  if (file.length < BODY_AT || !isPacked(file)) throw new ModelError(`${name} is damaged, or is not a Lacuna file.`);
  checkVersion(file.readUInt32LE(4), name);
  if (digest(file).toString('hex') !== checksumOf(file)) {
    throw new ModelError(`${name} is damaged: its checksum does not match.`);
  }
  const header = readHeader(file, name);
  if (header.kind !== kind) throw new ModelError(`${name} holds a ${header.kind}, not a ${kind}.`);
  return header.content as Content;
}

function readHeader(file: Buffer, name: string): { kind: string; content: Storable } {
  const headerBytes = file.readUInt32LE(8);
  const arraysAt = file.byteOffset + BODY_AT + padded(headerBytes);
  try {
    return JSON.parse(file.toString('utf8', BODY_AT, BODY_AT + headerBytes), (_, value) => {
      if (!value?.$array) return value;
      const { $array, at, length }: ArrayReference = value;
      return new ARRAY_TYPES[$array](file.buffer as ArrayBuffer, arraysAt + at, length);
    });
  } catch (cause) {
    throw new ModelError(`${name} is damaged: its header cannot be read.`, { cause });
  }
}
