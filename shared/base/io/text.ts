import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../errors.js';
import { type Chunks, peek } from './bytes.js';

export interface TextOptions {
  /** The encoding of a file with no byte-order mark, by any of its WHATWG labels. The default is UTF-8. */
  encoding?: string;
}

/** A stream of text, and what is needed to write it again as it was. */
interface DecodedText {
  chunks: AsyncIterable<string>;
  encoding: string;
  byteOrderMark: boolean;
}

export function parseEncoding(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== 'replacement') return encoding;
  throw new InputError(`"${label}" is not an encoding. Try windows-1252, windows-1256, gb18030, big5 or utf-16le.`);
}

/** The Encoding Standard's "decode": a byte-order mark wins over the label. Invalid bytes are refused. */
export async function decode(bytes: Chunks, name: string, options: TextOptions = {}): Promise<DecodedText> {
  const [head, whole] = await peek(bytes, 3);
  const marked = getBOMEncoding(head);
  const encoding = marked ?? parseEncoding(options.encoding ?? 'utf-8');
  const decoder = new TextDecoder(encoding, { fatal: true });
  function decodeChunk(chunk?: Uint8Array): string {
    let cause = `is not valid ${encoding.toUpperCase()} text`;
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      if (!text.includes('\0')) return text;
      cause = 'holds a NUL character, so it is damaged, binary, or UTF-16 with no byte-order mark';
    } catch {
      // Refused below.
    }
    throw new InputError(
      `${name} ${cause}. Save it as UTF-8, or name its encoding, as in --encoding windows-1252 or --encoding utf-16le.`,
    );
  }
  async function* chunks(): AsyncGenerator<string> {
    for await (const chunk of whole) yield decodeChunk(chunk);
    yield decodeChunk();
  }
  return { chunks: chunks(), encoding, byteOrderMark: marked !== null };
}

export async function decodeAll(bytes: Chunks, name: string, options?: TextOptions): Promise<string> {
  let text = '';
  for await (const chunk of (await decode(bytes, name, options)).chunks) text += chunk;
  return text;
}
