import * as z from 'zod';
import { ModelError } from '../errors.js';
import { checksumOf, checkVersion, type Storable, unpack } from './container.js';
import type { ModelStore } from './store.js';

export const MANIFEST_FILE = 'manifest.json';

const versionSchema = z.object({ format: z.int() });

const manifestSchema = versionSchema.extend({
  /** Each part's checksum, by its name, such as `lexicon.zh-en`. */
  parts: z.record(z.string().regex(/^[\w.-]+$/), z.string().regex(/^[0-9a-f]{40}$/)),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** The checksum is in the name, so writing a new part never touches a file that the old manifest lists. */
export const partFile = (name: string, checksum: string): string => `${name}.${checksum.slice(0, 8)}.bin`;

export async function requireManifest(store: ModelStore): Promise<Manifest> {
  const manifest = await readManifest(store);
  if (!manifest) throw new ModelError(`There is no model in ${store.location}: it has no ${MANIFEST_FILE}.`);
  return manifest;
}

/** A part that a manifest lists, checked against its listing. */
export async function readPart<Data extends Storable>(
  store: ModelStore,
  name: string,
  checksum: string,
): Promise<{ bytes: Uint8Array; data: Data }> {
  const file = partFile(name, checksum);
  const label = `The model file ${file} in ${store.location}`;
  const bytes = await store.read(file);
  if (!bytes) throw new ModelError(`${label} is missing, so the model is damaged.`);
  const data = unpack<Data>(name.split('.')[0], bytes, label);
  if (checksumOf(bytes) !== checksum) throw new ModelError(`${label} is damaged: it is not the file listed.`);
  return { bytes, data };
}

/** Undefined if the store holds no model. */
export async function readManifest(store: ModelStore): Promise<Manifest | undefined> {
  const bytes = await store.read(MANIFEST_FILE);
  if (!bytes) return undefined;
  const name = `The model in ${store.location}`;
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    checkVersion(versionSchema.parse(json).format, name);
    return manifestSchema.parse(json);
  } catch (cause) {
    if (cause instanceof ModelError) throw cause;
    throw new ModelError(`${name} is damaged: ${MANIFEST_FILE} cannot be read.`, { cause });
  }
}
