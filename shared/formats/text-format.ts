import { peek } from '../base/io/bytes.js';
import { canEncode, encoderFor } from '../base/io/encode.js';
import { decode } from '../base/io/text.js';
import type { Block, Format, FormatOptions, Revision, UnitContent } from './document.js';

export interface TextInput {
  name: string;
  chunks: AsyncIterable<string>;
  encoding: string;
}

export type TextBlock = Block<UnitContent, string>;
type TextReader = (input: TextInput, options: FormatOptions) => AsyncIterable<TextBlock>;

export interface TextRules {
  /** Captures the encoding that the file declares near its start. */
  declaration?: RegExp;
  /** The format can write any character in any encoding. */
  escapes?: boolean;
}

const DECLARATION_BYTES = 16_384;

/** Makes a format of a reader of text. What it writes keeps the file's encoding and byte-order mark. */
export const textFormat = (read: TextReader, { declaration, escapes }: TextRules = {}): Format =>
  async function* ({ name, bytes }, options) {
    const [head, whole] = await peek(bytes, declaration ? DECLARATION_BYTES : 0);
    const declared = declaration?.exec(head.toString('latin1', 0, DECLARATION_BYTES))?.[1];
    const { chunks, encoding, byteOrderMark } = await decode(whole, name, { encoding: options.encoding ?? declared });
    const encode = encoderFor(encoding);
    const narrow = !escapes && !encoding.startsWith('utf-');

    const guarded = (unit: UnitContent): UnitContent => ({
      ...unit,
      refuse: (edits) =>
        edits.every(({ text }) => canEncode(encode, text))
          ? unit.refuse?.(edits)
          : `${encoding} cannot hold one of its characters`,
    });
    const spelled = (note: string): string =>
      note.replace(/\P{ASCII}/gu, (one) => (canEncode(encode, one) ? one : '?'));
    const fitted = (revision?: Revision): Revision | undefined =>
      narrow && revision ? { ...revision, notes: revision.notes?.map(spelled) } : revision;

    let mark = byteOrderMark ? '\ufeff' : '';
    for await (const block of read({ name, chunks, encoding }, options)) {
      const prefix = mark;
      mark = '';
      yield {
        ...block,
        units: narrow ? block.units.map(guarded) : block.units,
        write: (revisions) => encode(prefix + block.write(revisions.map(fitted))),
      };
    }
  };
