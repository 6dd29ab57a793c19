import { LIMITS } from '../limits.js';
import { collectBytes, gunzipped, nameOf, readBytes } from './bytes.js';
import { decodeAll, type TextOptions } from './text.js';

/** A small text file, which may be gzipped, as one string. */
export async function readText(path: string, options?: TextOptions): Promise<string> {
  const name = nameOf(path);
  return decodeAll([await collectBytes(gunzipped(readBytes(path), name), LIMITS.heldCharacters, name)], name, options);
}
