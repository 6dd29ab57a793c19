// Checks files as `runFiles` does, and takes from the cache each file, or else each row, that is unchanged.
import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { formatOptionsSchema } from '../../../shared/formats/document.js';
import type { EditorOptions } from '../../../shared/pipeline/editor.js';
import type { EditedBlock } from '../../../shared/tools/edit-document.js';
import type { FoundFile } from '../../find-files.js';
import { isRegularFile } from '../../input-options.js';
import { eachFile, type Run, runFile, startEditor, tellNotice } from '../../run-files.js';
import type { Tally } from '../../tally.js';
import type { CheckRun } from '../gather.js';
import { EncoderState, type EncoderUse, type Stamped } from './encoder-state.js';
import type { CacheFolder } from './folder.js';
import { type Recorded, Recording, replayed } from './recording.js';
import { RowCache } from './rows.js';
import { type Key, keyOf, seal, unseal } from './seal.js';
import { signed } from './signature.js';

const MOST_FILE_BYTES = 8e6;

/** The bytes of a file and its source, by path. They are read once, so what is checked is what was hashed. */
async function contentsOf({ path, source }: FoundFile): Promise<Map<string, Buffer> | undefined> {
  const contents = new Map<string, Buffer>();
  for (const one of source ? [path, source] : [path]) {
    const fits = (await isRegularFile(one)) && (await stat(one)).size <= MOST_FILE_BYTES;
    const bytes = fits && (await readFile(one).catch(() => undefined));
    if (!bytes) return undefined;
    contents.set(one, bytes);
  }
  return contents;
}

async function* recorded(edited: AsyncIterable<EditedBlock>, recording?: Recording): AsyncGenerator<EditedBlock> {
  for await (const one of edited) {
    recording?.addBlock(one.block.units, one.outcomes);
    yield one;
  }
}

/** `editorOf` is called only once something is not in the cache. */
export async function runCached(
  files: readonly FoundFile[],
  run: CheckRun,
  folder: CacheFolder,
  given: EditorOptions,
  editorOf: (options: EditorOptions) => Promise<Run['editor']>,
): Promise<Tally> {
  const { flags, prepare, consume } = run;
  const { signature, options } = await signed(given);
  const encoder = new EncoderState();
  let made: Promise<Run['editor']> | undefined;
  const editor = (): Promise<Run['editor']> => (made ??= editorOf(options));
  const nameOf = (path: string): string => keyOf(signature, folder.placeOf(path)).id;

  const recall = async <Value>(name: string, key: Key): Promise<Value | undefined> =>
    encoder.current(unseal<Stamped<Value>>(key, await folder.read(name)));

  async function keep(name: string, key: Key, value: unknown, uses: Iterable<EncoderUse>): Promise<void> {
    const stamped = value && (await encoder.stamp(value, uses));
    if (stamped) await folder.write(name, seal(key, stamped));
  }

  /** Settings that an earlier run here accepted need no editor to try them. */
  async function start(): Promise<void> {
    const [name, key] = [`${nameOf('.')}.settings`, keyOf(signature)];
    if (await recall(name, key)) return;
    await startEditor(await editor(), files);
    await keep(name, key, true, options.encoder ? ['had'] : []);
  }

  function replay(file: FoundFile, earlier: Recorded, tally: Tally): Promise<void> {
    async function* blocks() {
      for (const one of replayed(earlier)) {
        for (const [at, unit] of one.block.units.entries()) tally.add(file.path, unit, one.outcomes[at]);
        yield one;
      }
    }
    earlier.notices.forEach(tellNotice);
    return consume(blocks(), file, { name: file.path });
  }

  function keyOfFile({ path, source, from, to }: FoundFile, contents: Map<string, Buffer>): Key {
    const reading = [formatOptionsSchema.parse(flags), flags.mt === path, flags.sourceOptional];
    const digests = Array.from(contents.values(), (bytes) => hash('sha256', bytes));
    return keyOf(signature, [path, source, from, to], reading, digests);
  }

  async function check(file: FoundFile, tally: Tally): Promise<void> {
    const [wholeName, rowsName] = ['file', 'rows'].map((kind) => `${nameOf(file.path)}.${kind}`);
    // What `prepare` leaves of a file depends on more than the file.
    const contents = prepare ? undefined : await contentsOf(file);
    const key = contents && keyOfFile(file, contents);
    const earlier = key && (await recall<Recorded>(wholeName, key));
    if (earlier) return folder.touch(rowsName).then(() => replay(file, earlier, tally));

    const rows = new RowCache(await folder.read(rowsName), signature, encoder);
    const recording = key && new Recording();
    const recorder: Run = {
      ...run,
      editor: rows.around(await editor()),
      inputOf: contents && ((name) => ({ name, bytes: [contents.get(name) as Buffer] })),
      onNotice: (notice) => recording?.addNotice(notice),
      consume: (edited, ...rest) => consume(recorded(edited, recording), ...rest),
    };
    await runFile(file, recorder, tally);
    const changed = rows.changed();
    if (changed) await folder.write(rowsName, changed);
    if (key && !rows.hasPassingFailure) await keep(wholeName, key, recording?.finish(), rows.uses);
  }

  await start();
  return eachFile(files, check).finally(() => folder.trim());
}
