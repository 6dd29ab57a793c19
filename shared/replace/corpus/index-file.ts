import { open, readFile, stat } from 'node:fs/promises';
import { isPacked, pack, unpack } from '../../base/models/container.js';
import type { IndexData } from './index-data.js';

const KIND = 'sentence index';

export const packIndex = (data: IndexData): Uint8Array => pack(KIND, data);

/** Checks the version and the checksum. `name` is what errors call the index. */
export const unpackIndex = (bytes: Uint8Array, name: string): IndexData => unpack(KIND, bytes, name);

export const readIndex = async (path: string): Promise<IndexData> => unpackIndex(await readFile(path), path);

/** Known by its first bytes, whatever its name. A pipe is never one, since looking would use it up. */
export async function isIndexFile(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(8));
    // Text may begin with the same letters, but not with the zero bytes of the version after them.
    return isPacked(buffer) && buffer[7] === 0;
  } finally {
    await file.close();
  }
}
