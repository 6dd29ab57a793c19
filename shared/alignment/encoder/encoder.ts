import { join } from 'node:path';
import { checksumOf, unpack } from '../../base/models/container.js';
import { spanOf, tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { addRow, normalised } from '../../ml/vectors/vector.js';
import { batched } from './batches.js';
import type { Embedding, EmbedOptions, Encoder } from './embedding.js';
import {
  ENCODER_FILES,
  ENCODER_KIND,
  type EncoderData,
  type EncoderFiles,
  UPPER_LAYERS_KIND,
  type UpperLayersData,
} from './file.js';
import { openNetwork, upperNetwork } from './network.js';
import { pieceTokenizer, type Subword } from './pieces.js';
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

/** About 5,000 sentences. */
const REMEMBERED_MEANS_BYTES = 8_000_000;

/** `folder` is where errors say that the files are. */
export async function openEncoder({ lower, upper }: EncoderFiles, folder: string): Promise<Encoder> {
  const data = unpack<EncoderData>(ENCODER_KIND, lower, join(folder, ENCODER_FILES.lower));
  const { dimensions } = data;
  const piecesOf = pieceTokenizer(data.pieces);
  const readWindow = batched(await openNetwork(data));

  function windowsOf(analysis: Analysis, sentence: Range): { ids: number[]; skipped: number; kept: Subword[] }[] {
    const offset = spanOf(analysis, sentence).start;
    const pieces = piecesOf(readableText(analysis, sentence)).map(
      ({ id, start, end }): Subword => ({ id, start: offset + start, end: offset + end }),
    );
    return windowsOver(pieces.length).map(({ read, kept }) => ({
      ids: pieces.slice(read.from, read.to).map(({ id }) => id),
      // The first vector is that of the piece that opens the window.
      skipped: 1 + kept.from - read.from,
      kept: pieces.slice(kept.from, kept.to),
    }));
  }

  /** Sentence by sentence, so that after an edit only the one that changed is read again. */
  async function embed(analysis: Analysis, options?: EmbedOptions): Promise<Embedding> {
    const windows = analysis.sentences.flatMap((sentence) => windowsOf(analysis, sentence));
    const states = await Promise.all(windows.map(({ ids }) => readWindow(ids, options)));
    options?.signal?.throwIfAborted();
    const tokens = new Float32Array(analysis.tokens.length * dimensions);
    const vectors = analysis.tokens.map((_, at) => tokens.subarray(at * dimensions, (at + 1) * dimensions));
    const sentence = new Float32Array(dimensions);
    windows.forEach(({ skipped, kept }, window) => {
      kept.forEach((piece, k) => {
        const { from, to } = tokensIn(analysis, piece);
        const row = (skipped + k) * dimensions;
        addRow(sentence, 1, states[window], row);
        for (let at = from; at < to; at++) addRow(vectors[at], 1, states[window], row);
      });
    });
    for (const vector of [sentence, ...vectors]) normalised(vector);
    return { tokens, sentence, dimensions };
  }

  const version = checksumOf(lower).slice(0, 8);
  if (!upper) return { version, embed };
  const { graph } = unpack<UpperLayersData>(UPPER_LAYERS_KIND, upper, join(folder, ENCODER_FILES.upper));
  const readMean = batched(upperNetwork(graph, dimensions, readWindow), REMEMBERED_MEANS_BYTES);

  async function embedSentence(analysis: Analysis, sentence: Range): Promise<Float32Array> {
    const windows = windowsOf(analysis, sentence);
    const means = await Promise.all(windows.map(({ ids }) => readMean(ids)));
    const sum = new Float32Array(dimensions);
    for (const [k, mean] of means.entries()) addRow(sum, windows[k].kept.length, normalised(mean.slice()), 0);
    return sum;
  }

  return {
    version: `${version}+${checksumOf(upper).slice(0, 4)}`,
    embed,
    embedSentences: (analysis) => Promise.all(analysis.sentences.map((sentence) => embedSentence(analysis, sentence))),
  };
}
