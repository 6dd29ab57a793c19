// word2vec's two formats. Both open with a line "COUNT DIMENSIONS". Then each word is followed by its numbers:
// as text on one line, or, in a .bin file, as little-endian 32-bit floats after one space.
import { InputError } from '../../base/errors.js';
import { gunzipped, readBytes } from '../../base/io/bytes.js';
import { readLines } from '../../base/io/lines.js';
import { LIMITS } from '../../base/limits.js';
import { StringTable } from '../../base/models/string-table.js';
import type { WordVectors } from './word-vectors.js';

type Row = [word: string, values: number[]];

const [LINE_FEED, SPACE] = [0x0a, 0x20];
const MAX_WORD_BYTES = 1000;

const malformed = (path: string, cause: string): InputError =>
  new InputError(`${path} is not a word2vec file: ${cause}.`);

function dimensionsOf(header: string, path: string): number {
  const dimensions = Number(/^\d+ (\d+)$/.exec(header.trim())?.[1]);
  if (dimensions >= 1 && dimensions <= LIMITS.wordVectorDimensions) return dimensions;
  throw malformed(path, `its first line must give the words and the dimensions, up to ${LIMITS.wordVectorDimensions}`);
}

async function* textRows(path: string): AsyncGenerator<Row> {
  let dimensions = 0;
  for await (const line of readLines(path)) {
    const [word, ...values] = line.trimEnd().split(' ');
    if (!dimensions) dimensions = dimensionsOf(line, path);
    else if (values.length === dimensions) yield [word, values.map(Number)];
    else if (line) throw malformed(path, `"${word.slice(0, 40)}" has ${values.length} numbers, not ${dimensions}`);
  }
}

async function* binaryRows(path: string): AsyncGenerator<Row> {
  let pending: Buffer = Buffer.alloc(0);
  let dimensions = 0;
  for await (const chunk of gunzipped(readBytes(path), path)) {
    pending = Buffer.concat([pending, chunk]);
    for (;;) {
      const end = pending.indexOf(dimensions ? SPACE : LINE_FEED);
      if ((end < 0 ? pending.length : end) > MAX_WORD_BYTES) throw malformed(path, 'a word has no end');
      const next = end + 1 + 4 * dimensions;
      if (end < 0 || next > pending.length) break;
      const word = pending.toString('utf8', 0, end).trim();
      if (dimensions) yield [word, Array.from({ length: dimensions }, (_, k) => pending.readFloatLE(end + 1 + 4 * k))];
      else dimensions = dimensionsOf(word, path);
      pending = pending.subarray(next);
    }
  }
  if (pending.toString().trim()) throw malformed(path, 'it is cut off');
}

/**
 * Files list their commonest words first, so the first word that gives a term lends it its vector, and reading
 * stops at the limit. `termOf` is undefined for a phrase or a sign.
 */
export async function readWordVectors(
  path: string,
  termOf: (word: string) => string | undefined,
): Promise<WordVectors> {
  const rows = new Map<string, Float32Array>();
  for await (const [word, values] of /\.bin(\.gz)?$/i.test(path) ? binaryRows(path) : textRows(path)) {
    const row = new Float32Array(values);
    if (!row.every(Number.isFinite)) throw malformed(path, `"${word.slice(0, 40)}" has a value that is no number`);
    const term = termOf(word);
    if (term !== undefined && !rows.has(term)) rows.set(term, row);
    if (rows.size === LIMITS.wordVectors) break;
  }
  const vectors = [...rows.values()];
  if (vectors.length === 0) throw malformed(path, 'it holds no words');
  const dimensions = vectors[0].length;
  const values = new Float32Array(vectors.length * dimensions);
  for (const [id, vector] of vectors.entries()) values.set(vector, id * dimensions);
  return { words: StringTable.of([...rows.keys()]).data, dimensions, values };
}
