import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../io/atomic.js';
import { formatJson } from '../io/json.js';
import { withLocks } from '../io/lock.js';
import { checksumOf, FORMAT_VERSION, pack, type Storable } from './container.js';
import { MANIFEST_FILE, type Manifest, partFile, readManifest } from './manifest.js';
import { type PartKind, partName } from './model.js';
import { folderStore, type ModelStore } from './store.js';

export interface PackedPart {
  name: string;
  bytes: Uint8Array;
}

export function packPart<Data extends Storable>(part: PartKind<Data, unknown>, key: string, data: Data): PackedPart {
  return { name: partName(part, key), bytes: pack(part.kind, data) };
}

const listingOf = (parts: readonly PackedPart[]): Manifest['parts'] =>
  Object.fromEntries(parts.map(({ name, bytes }) => [name, checksumOf(bytes)]));

/** Parts that are not saved yet, as a model that can be opened. */
export function memoryStore(parts: readonly PackedPart[]): ModelStore {
  const files = new Map(parts.map(({ name, bytes }) => [partFile(name, checksumOf(bytes)), bytes]));
  files.set(MANIFEST_FILE, Buffer.from(JSON.stringify({ format: FORMAT_VERSION, parts: listingOf(parts) })));
  return { location: 'memory', read: async (file) => files.get(file) };
}

/** Adds parts to the model in `folder`, or starts one. */
export async function saveParts(folder: string, parts: readonly PackedPart[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  await withLocks([join(folder, MANIFEST_FILE)], () => addParts(folder, parts));
}

/** The manifest goes last, so a failure changes nothing. */
async function addParts(folder: string, parts: readonly PackedPart[]): Promise<void> {
  for (const { name, bytes } of parts) await writeAtomically(join(folder, partFile(name, checksumOf(bytes))), bytes);

  const before = (await readManifest(folderStore(folder)))?.parts ?? {};
  const after = { ...before, ...listingOf(parts) };
  const manifest: Manifest = { format: FORMAT_VERSION, parts: Object.fromEntries(Object.entries(after).sort()) };
  await writeAtomically(join(folder, MANIFEST_FILE), formatJson(manifest));

  for (const [name, checksum] of Object.entries(before)) {
    if (after[name] !== checksum) await rm(join(folder, partFile(name, checksum)), { force: true });
  }
}
