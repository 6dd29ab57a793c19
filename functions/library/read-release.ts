import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { MANIFEST_FILE, partFile, readPart, requireManifest } from '../../shared/base/models/manifest.js';
import { folderStore } from '../../shared/base/models/store.js';
import { openIndex } from '../../shared/replace/corpus/open.js';
import { INDEX_FILE, type Kind, type NamedRelease } from './release.js';

type Files = Map<string, Uint8Array>;

async function modelFiles(folder: string): Promise<Files> {
  const store = folderStore(folder);
  const manifest = await requireManifest(store);
  const files: Files = new Map();
  for (const [name, checksum] of Object.entries(manifest.parts))
    files.set(partFile(name, checksum), (await readPart(store, name, checksum)).bytes);
  return files.set(MANIFEST_FILE, Buffer.from(JSON.stringify(manifest)));
}

async function indexFiles(path: string): Promise<Files> {
  const bytes = await readFile(path);
  openIndex(bytes, path);
  return new Map([[INDEX_FILE, bytes]]);
}

/** Reads and checks a model or an index, so that a damaged one is never published. Its content gives its version. */
export async function readRelease(
  kind: Kind,
  name: string,
  path: string,
): Promise<{ release: NamedRelease; files: Files }> {
  const files = await (kind === 'model' ? modelFiles(path) : indexFiles(path));
  const hash = createHash('sha256');
  let bytes = 0;
  for (const content of files.values()) {
    hash.update(content);
    bytes += content.length;
  }
  return { release: { name, version: hash.digest('hex').slice(0, 16), bytes }, files };
}
