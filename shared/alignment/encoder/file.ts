// The one file that holds a converted encoder, and where it is kept.
import { join } from 'node:path';
import envPaths from 'env-paths';
import { ModelError, messageOf } from '../../base/errors.js';
import { systemCause } from '../../base/io/system-error.js';
import type { PieceData } from './pieces.js';
import type { QuantisedRows } from './quantise.js';

export const ENCODER_KIND = 'multilingual encoder';
export const RUNTIME = 'onnxruntime-node';
export const ENCODER_FILE = 'encoder.bin';

export interface EncoderData {
  dimensions: number;
  pieces: PieceData;
  /** Most of the model, and only ever looked up, so they stay out of the graph, which the runtime copies. */
  embeddings: QuantisedRows;
  /** What is added to the embedding at each place in a window. */
  positions: Float32Array;
  graph: Uint8Array;
}

const encoderFolder = (): string => process.env.LACUNA_ENCODER || envPaths('lacuna', { suffix: '' }).cache;

export const encoderPath = (folder = encoderFolder()): string => join(folder, ENCODER_FILE);

export const unreadable = (path: string, cause: unknown): ModelError =>
  new ModelError(
    `Cannot read the encoder at ${path}: ${systemCause(cause) ?? messageOf(cause)}. lacuna models pull fetches it.`,
    { cause },
  );
