import { LRUCache } from 'lru-cache';
import { InputError, ModelError } from '../../shared/base/errors.js';
import { Model } from '../../shared/base/models/model.js';
import { openIndex } from '../../shared/replace/corpus/open.js';
import type { SentenceSource } from '../../shared/replace/corpus/source.js';
import type { Bucket } from '../aws/objects.js';
import { NotFoundError } from '../errors.js';
import type { Options } from '../options.js';
import { readHistory } from './history.js';
import { Kept } from './kept.js';
import {
  embeddedPrefix,
  INDEX_FILE,
  type Kind,
  type NamedRelease,
  REFRESH_SECONDS,
  type Release,
  releasePrefix,
  SHELVES,
} from './release.js';

/** Exact versions. A job pins them once, so that a push or a deployment midway does not change its results. */
export interface Pins {
  embedded: Release;
  model?: NamedRelease;
  index?: NamedRelease;
}

const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
const modelBytes = ({ embedded, model }: Pins): number => embedded.bytes + (model?.bytes ?? 0);

/** The models and indexes in S3, loaded on first use. */
export class Library {
  private readonly kept: Kept;
  private readonly current = new LRUCache<string, NamedRelease, { kind: Kind; name: string }>({
    max: 1_000,
    ttl: REFRESH_SECONDS * 1000,
    fetchMethod: async (_, __, { context }) =>
      (await readHistory(this.bucket, context.kind, context.name)).history.at(-1),
  });

  constructor(
    private readonly bucket: Bucket,
    private readonly embedded: Release,
    private readonly budgetBytes: number,
  ) {
    this.kept = new Kept(budgetBytes);
  }

  async pin(names: Pick<Options, 'model' | 'index'>): Promise<Pins> {
    const [model, index] = await Promise.all([this.release('model', names.model), this.release('index', names.index)]);
    const pins = { embedded: this.embedded, model, index };
    const bytes = modelBytes(pins) + (index?.bytes ?? 0);
    if (bytes <= this.budgetBytes) return pins;
    throw new InputError(
      `The model and index take ${megabytes(bytes)} MB, and a function's budget is ${megabytes(this.budgetBytes)} MB. Deploy with a memoryMb of at least ${2 * megabytes(bytes)}.`,
    );
  }

  model(pins: Pins): Promise<Model> {
    const prefixes = [
      embeddedPrefix(pins.embedded.version),
      ...(pins.model ? [releasePrefix('model', pins.model)] : []),
    ];
    return this.kept.get(prefixes.join(), modelBytes(pins), () =>
      Model.open(...prefixes.map((prefix) => this.bucket.store(prefix))),
    );
  }

  index(release: NamedRelease): Promise<SentenceSource> {
    const key = releasePrefix('index', release) + INDEX_FILE;
    return this.kept.get(key, release.bytes, async () => {
      const name = `The index "${release.name}"`;
      const stored = await this.bucket.get(key);
      if (!stored) throw new ModelError(`${name} is damaged: its file is missing. Push it again.`);
      return openIndex(stored.bytes, name);
    });
  }

  /** The current release of each. */
  async list(kind: Kind): Promise<NamedRelease[]> {
    const names = await this.bucket.folders(SHELVES[kind]);
    const histories = await Promise.all(names.map((name) => readHistory(this.bucket, kind, name)));
    return histories.flatMap(({ history }) => history.slice(-1));
  }

  private async release(kind: Kind, name?: string | null): Promise<NamedRelease | undefined> {
    if (!name) return undefined;
    const release = await this.current.fetch(`${kind} ${name}`, { context: { kind, name } });
    if (!release) throw new NotFoundError(`There is no ${kind} named "${name}". GET /v1/models lists them.`);
    return release;
  }
}
