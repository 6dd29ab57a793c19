import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { checksumOf, unpack } from '../../base/models/container.js';
import { spanOf, tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { addRow, normalised } from '../../ml/vectors/vector.js';
import { batched } from './batches.js';
import type { Embedding, Encoder } from './embedding.js';
import { ENCODER_KIND, type EncoderData, encoderPath, unreadable } from './file.js';
import { openNetwork } from './network.js';
import { type Piece, pieceTokenizer } from './pieces.js';
import { windowsOver } from './windows.js';

/** A sentence's text with spaces for its tags and addresses, which would only drown its words. */
function readableText(analysis: Analysis, sentence: Range): string {
  let [text, end] = ['', spanOf(analysis, sentence).start];
  for (const token of tokensOf(analysis, sentence)) {
    const isWritten = token.kind !== 'markup' && token.kind !== 'url' && token.kind !== 'unknown';
    text += ' '.repeat(Math.max(0, token.start - end));
    text += isWritten ? analysis.text.slice(token.start, token.end) : ' '.repeat(token.end - token.start);
    end = token.end;
  }
  return text;
}

/** `name` is what errors call the file. */
export async function openEncoder(bytes: Uint8Array, name: string): Promise<Encoder> {
  const data = unpack<EncoderData>(ENCODER_KIND, bytes, name);
  const { dimensions } = data;
  const piecesOf = pieceTokenizer(data.pieces);
  const readWindow = batched(await openNetwork(data));

  /** Sentence by sentence, so that after an edit only the one that changed is read again. */
  async function embed(analysis: Analysis, signal?: AbortSignal): Promise<Embedding> {
    const windows = analysis.sentences.flatMap((sentence) => {
      const offset = spanOf(analysis, sentence).start;
      const pieces = piecesOf(readableText(analysis, sentence)).map(
        ({ id, start, end }): Piece => ({ id, start: offset + start, end: offset + end }),
      );
      return windowsOver(pieces.length).map(({ read, kept }) => ({
        ids: pieces.slice(read.from, read.to).map(({ id }) => id),
        skipped: kept.from - read.from,
        kept: pieces.slice(kept.from, kept.to),
      }));
    });
    const states = await Promise.all(windows.map(({ ids }) => readWindow(ids, signal)));
    signal?.throwIfAborted();
    const tokens = new Float32Array(analysis.tokens.length * dimensions);
    const vectors = analysis.tokens.map((_, at) => tokens.subarray(at * dimensions, (at + 1) * dimensions));
    const sentence = new Float32Array(dimensions);
    windows.forEach(({ skipped, kept }, window) => {
      kept.forEach((piece, k) => {
        const { from, to } = tokensIn(analysis, piece);
        for (const vector of [sentence, ...vectors.slice(from, to)]) {
          addRow(vector, 1, states[window], (skipped + k) * dimensions);
        }
      });
    });
    for (const vector of [sentence, ...vectors]) normalised(vector);
    return { tokens, sentence, dimensions };
  }

  return { version: checksumOf(bytes).slice(0, 8), embed };
}

async function readEncoder(path: string): Promise<Encoder> {
  const bytes = await readFile(path).catch((cause: unknown) => Promise.reject(unreadable(path, cause)));
  return openEncoder(bytes, path);
}

const loaded = new Map<string, Promise<Encoder>>();

/** The encoder that `lacuna models pull` stored. A process loads each folder's once. */
export function loadEncoder(folder?: string): Promise<Encoder> {
  const path = resolve(encoderPath(folder));
  const encoder = loaded.get(path) ?? readEncoder(path);
  loaded.set(path, encoder);
  encoder.catch(() => loaded.delete(path));
  return encoder;
}
