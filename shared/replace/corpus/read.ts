// From files and folders to entries.

import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { collectBytes, gunzipped, nameOf, readBytes } from '../../base/io/bytes.js';
import { readLines } from '../../base/io/lines.js';
import { LIMITS } from '../../base/limits.js';
import type { FormatOptions } from '../../formats/document.js';
import { formatOf, isPassedOver } from '../../formats/open.js';
import { allEntries, type EntriesData, EntriesWriter, type Entry } from './entries.js';
import { isIndexFile, readIndex } from './index-file.js';

export interface CorpusReadOptions extends FormatOptions {
  onEntry?(): void;
}

export interface Collected {
  entries: EntriesData;
  tally: EntriesWriter['tally'];
}

type Text = Pick<Entry, 'text' | 'source' | 'position'>;
type Reader = (path: string, options: CorpusReadOptions) => AsyncIterable<Text>;

async function* lines(path: string, options: CorpusReadOptions): AsyncGenerator<Text> {
  for await (const text of readLines(path, options)) yield { text };
}

async function* paragraphs(path: string): AsyncGenerator<Text> {
  const { paragraphsOf } = await import('./html.js');
  const page = await collectBytes(gunzipped(readBytes(path), path), LIMITS.pageBytes, path);
  for (const text of paragraphsOf(page, path)) yield { text };
}

async function* pairs(path: string, options: CorpusReadOptions): AsyncGenerator<Text> {
  const { readPairs } = await import('../../formats/pairs.js');
  for await (const { source, target, line } of readPairs(path, options)) yield { text: target, source, position: line };
}

/** By the file's extension. A file that is named outright and has none that is known is read as text. */
function readerOf(path: string, format = formatOf(path)): Reader | undefined {
  if (format) return format === 'text' ? lines : pairs;
  return /\.x?html?(?:\.gz)?$/i.test(path) ? paragraphs : undefined;
}

async function* fileEntries(path: string, origin: string, options: CorpusReadOptions): AsyncGenerator<Entry> {
  if (await isIndexFile(path)) return yield* allEntries((await readIndex(path)).entries);
  const read = readerOf(path, options.format) ?? lines;
  let position = 0;
  for await (const text of read(path, options)) yield { origin, position: ++position, ...text };
}

/** An origin starts at the file or folder that was named, so results show nothing of the folders above it. */
async function filesIn(path: string): Promise<[path: string, origin: string][]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [[path, basename(nameOf(path))]];
  const { glob } = await import('tinyglobby');
  const files = (await glob('**/*', { cwd: path })).filter((file) => readerOf(file) && !isPassedOver(file));
  return files.sort().map((file) => [join(path, file), `${basename(resolve(path))}/${file}`]);
}

/** Streams text, HTML, bilingual pairs, indexes and folders of them. Refuses a corpus with nothing in it. */
export async function collectEntries(paths: readonly string[], options: CorpusReadOptions = {}): Promise<Collected> {
  const writer = new EntriesWriter();
  for (const path of paths) {
    for (const [file, origin] of await filesIn(path)) {
      for await (const entry of fileEntries(file, origin, options)) {
        writer.add(entry);
        options.onEntry?.();
      }
    }
  }
  const { tally } = writer;
  if (tally.added > 0) return { entries: writer.finish(), tally };
  const cause = tally.tooLong
    ? `every line is longer than the limit of ${LIMITS.segmentCharacters} characters`
    : 'give it .txt files with a sentence or paragraph a line, HTML pages, or bilingual files such as TMX';
  throw new InputError(`The corpus ${paths.map(nameOf).join(', ')} is empty: ${cause}.`);
}
