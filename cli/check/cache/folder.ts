import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join, relative } from 'node:path';
import envPaths from 'env-paths';
import { writeAtomically } from '../../../shared/base/io/atomic.js';

const MOST_BYTES = 256e6;
/** A file counts as this much at least, which bounds their number too. */
const LEAST_FILE_BYTES = 16_000;
/** The cache's files, and what a killed run left of one. Nothing else is ever removed. */
const OWN_FILE = /^[\da-f]{32}\./;

const ignore = (): undefined => undefined;

/** The files of a cache. Each is replaced whole, so runs may share them. What cannot be read or written is a miss. */
export class CacheFolder {
  private readonly path: string;
  private made?: Promise<void>;

  /** It is a folder of its own within `parent`, which may hold anything. */
  constructor(
    parent = process.env.LACUNA_CACHE || envPaths('lacuna', { suffix: '' }).cache,
    private readonly mostBytes = MOST_BYTES,
  ) {
    this.path = join(parent, 'lacuna-check');
  }

  /** A path as seen from here, so that a cache inside a project can move with it. */
  placeOf(path: string): string {
    return relative(this.path, path);
  }

  async read(name: string): Promise<Buffer | undefined> {
    const [bytes] = await Promise.all([readFile(join(this.path, name)).catch(ignore), this.touch(name)]);
    return bytes;
  }

  /** Counts as a use. */
  touch(name: string): Promise<void> {
    return utimes(join(this.path, name), new Date(), new Date()).catch(ignore);
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    this.made ??= this.make();
    await this.made.then(() => writeAtomically(join(this.path, name), content)).catch(ignore);
  }

  private async make(): Promise<void> {
    await mkdir(this.path, { recursive: true });
    const ignored = join(this.path, '.gitignore');
    if (!existsSync(ignored)) await writeAtomically(ignored, '*\n');
  }

  /** After a run that wrote, removes the files that were used longest ago, until the rest fit. */
  async trim(): Promise<void> {
    const names = (this.made && (await readdir(this.path).catch(ignore))) ?? [];
    const paths = names.filter((name) => OWN_FILE.test(name)).map((name) => join(this.path, name));
    const files = await Promise.all(
      paths.map((path) => stat(path).then(({ size, mtimeMs }) => ({ path, size, mtimeMs }), ignore)),
    );
    let bytes = 0;
    for (const { path, size } of files.flatMap((file) => file ?? []).sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      bytes += Math.max(size, LEAST_FILE_BYTES);
      if (bytes > this.mostBytes) await rm(path, { force: true }).catch(ignore);
    }
  }
}
