import { InputError } from '../base/errors.js';
import { gunzipped, nameOf, readBytes } from '../base/io/bytes.js';
import { chooseFormat } from './choose-format.js';
import type { Block, Document, FormatOptions, Input, Revision, Unit } from './document.js';

export { formatOf } from './formats.js';

/** In a folder: settings, templates with no translations, and the lock file that Excel keeps beside a workbook. */
export const isPassedOver = (path: string): boolean => /\.(?:json|pot)(?:\.gz)?$|(?:^|\/)~\$[^/]*$/i.test(path);

/** A file, or standard input for `-`. Nothing is opened until it is read. */
export const fileInput = (path: string): Input => ({ name: nameOf(path), bytes: readBytes(path) });

/** Text in memory. The name's extension, if it has one, gives the format. */
export const textInput = (name: string, text: string): Input => ({ name, bytes: [Buffer.from(text)] });

export async function openDocument({ name, bytes }: Input, options: FormatOptions = {}): Promise<Document> {
  const [{ name: format, load }, input] = await chooseFormat({ name, bytes: gunzipped(bytes, name) }, options);
  const read = await load();
  async function* blocks(): AsyncGenerator<Block> {
    let index = 0;
    for await (const { units, ...rest } of read(input, options)) {
      yield { units: units.map((unit) => ({ ...unit, index: index++ })), ...rest };
    }
  }
  return { name, format, blocks: blocks() };
}

export async function* readUnits(document: Document): AsyncGenerator<Unit> {
  for await (const block of document.blocks) yield* block.units;
}

/** A person may write in a unit that Lacuna leaves alone, unless the file protects it or has no entry for it. */
export const isClosedToPeople = ({ skip, absent }: Unit): boolean =>
  skip === 'locked' || skip === 'approved' || absent === true;

/** The file again, with the caller's revisions. Throws if the file cannot hold one of them. */
export async function* writeDocument(
  document: Document,
  revisionOf: (unit: Unit) => Revision | undefined,
): AsyncGenerator<Uint8Array> {
  function checked(unit: Unit): Revision | undefined {
    const revision = revisionOf(unit);
    if (!revision?.edits.length) return revision;
    const isClosed = revision.review ? isClosedToPeople(unit) : unit.skip;
    const cause = isClosed ? `the unit is ${unit.skip}` : (unit.error ?? unit.refuse?.(revision.edits));
    if (cause) throw new InputError(`${document.name}, line ${unit.line}: the edit cannot be written: ${cause}.`);
    return revision;
  }
  for await (const block of document.blocks) yield block.write(block.units.map(checked));
}
