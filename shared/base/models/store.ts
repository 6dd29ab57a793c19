import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Where a model's files are kept: a folder, or S3. */
export interface ModelStore {
  /** What errors call this store. */
  readonly location: string;
  /** Undefined if there is no such file. */
  read(file: string): Promise<Uint8Array | undefined>;
}

export function folderStore(folder: string): ModelStore {
  return {
    location: folder,
    read: (file) =>
      readFile(join(folder, file)).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined;
        throw error;
      }),
  };
}
