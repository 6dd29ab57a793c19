import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';

/** Throws on a character that the encoding lacks. */
type Encode = (text: string) => Uint8Array;

// The Encoding Standard's legacy multi-byte encodings.
const MULTI_BYTE = ['gbk', 'gb18030', 'big5', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'euc-kr'];

export function encoderFor(encoding: string): Encode {
  if (encoding === 'utf-8') return (text) => Buffer.from(text);
  if (encoding === 'utf-16le') return (text) => Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return (text) => Buffer.from(text, 'utf16le').swap16();
  return MULTI_BYTE.includes(encoding) ? createMultibyteEncoder(encoding) : createSinglebyteEncoder(encoding);
}

export function canEncode(encode: Encode, text: string): boolean {
  try {
    encode(text);
    return true;
  } catch {
    return false;
  }
}
