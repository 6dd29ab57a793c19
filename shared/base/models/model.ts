import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { packageFolder } from '../package-folder.js';
import type { Storable } from './container.js';
import { readPart, requireManifest } from './manifest.js';
import { folderStore, type ModelStore } from './store.js';

/** One kind of model file, and how its content becomes something usable. */
export interface PartKind<Data extends Storable, Loaded> {
  readonly kind: string;
  load(data: Data): Loaded;
}

/** `key` is a language or a pair: `lm.en`, `lexicon.zh-en`. */
export const partName = (part: { kind: string }, key: string): string => `${part.kind}.${key}`;

interface Listing {
  store: ModelStore;
  checksum: string;
}

/** A manifest over separate files, each loaded when first needed and then kept. */
export class Model {
  /** Changes whenever any part does. */
  readonly version: string;
  private readonly loaded = new Map<string, Promise<unknown>>();

  private constructor(private readonly listings: ReadonlyMap<string, Listing>) {
    const checksums = [...listings].map(([name, { checksum }]) => name + checksum).sort();
    this.version = createHash('sha1').update(checksums.join()).digest('hex').slice(0, 8);
  }

  /** Later stores override earlier ones part by part, so a user's model holds only what differs. */
  static async open(...stores: ModelStore[]): Promise<Model> {
    const listings = new Map<string, Listing>();
    for (const store of stores) {
      const manifest = await requireManifest(store);
      for (const [name, checksum] of Object.entries(manifest.parts)) listings.set(name, { store, checksum });
    }
    return new Model(listings);
  }

  /** The languages or pairs that have a part of this kind. */
  keys(part: { kind: string }): string[] {
    const prefix = partName(part, '');
    return [...this.listings.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  }

  /** Undefined if the model has no such part. */
  async load<Data extends Storable, Loaded>(part: PartKind<Data, Loaded>, key: string): Promise<Loaded | undefined> {
    const name = partName(part, key);
    const listing = this.listings.get(name);
    return (
      listing &&
      this.keep(name, async () => part.load((await readPart<Data>(listing.store, name, listing.checksum)).data))
    );
  }

  /** Makes something from the model once, and keeps it for as long as the model lives. */
  keep<Loaded>(name: string, make: () => Promise<Loaded>): Promise<Loaded> {
    if (!this.loaded.has(name)) {
      const loading = make();
      this.loaded.set(name, loading);
      // A failed read may be a passing fault of the store, so it is not remembered.
      loading.catch(() => this.loaded.delete(name));
    }
    return this.loaded.get(name) as Promise<Loaded>;
  }
}

export const embeddedFolder = (): string => join(packageFolder, 'models', 'embedded');

/** The embedded model, under the user's own if a folder is given. A model that is open already is passed on. */
export async function openModel(given?: string | Model): Promise<Model> {
  if (given instanceof Model) return given;
  return Model.open(folderStore(embeddedFolder()), ...(given ? [folderStore(given)] : []));
}
