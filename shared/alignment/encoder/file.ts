// The two files that hold a converted encoder, and where they are kept.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { ModelError, messageOf } from '../../base/errors.js';
import { systemCause } from '../../base/io/system-error.js';
import type { PieceData } from './pieces.js';
import type { QuantisedRows } from './quantise.js';

export const ENCODER_KIND = 'multilingual encoder';
export const UPPER_LAYERS_KIND = 'upper encoder layers';

/** The lower layers serve words. Release 0.1.0 stored those alone, and they still work alone. */
export const ENCODER_FILES = { lower: 'encoder.bin', upper: 'encoder-upper.bin' };

export interface EncoderFiles {
  lower: Uint8Array;
  upper?: Uint8Array;
}

export interface UpperLayersData {
  graph: Uint8Array;
}

export interface EncoderData {
  dimensions: number;
  pieces: PieceData;
  /** Most of the model, and only ever looked up, so they stay out of the graph, which the runtime copies. */
  embeddings: QuantisedRows;
  /** What is added to the embedding at each place in a window. */
  positions: Float32Array;
  graph: Uint8Array;
}

export const encoderFolder = (): string => process.env.LACUNA_ENCODER || envPaths('lacuna', { suffix: '' }).cache;

export const isStored = (folder: string): boolean =>
  Object.values(ENCODER_FILES).every((file) => existsSync(join(folder, file)));

export function readEncoderFiles(folder: string): EncoderFiles {
  const read = (path: string): Uint8Array => {
    try {
      return readFileSync(path);
    } catch (cause) {
      const problem = `Cannot read the encoder at ${path}: ${systemCause(cause) ?? messageOf(cause)}.`;
      throw new ModelError(`${problem} lacuna models pull fetches it.`, { cause });
    }
  };
  const upper = join(folder, ENCODER_FILES.upper);
  return { lower: read(join(folder, ENCODER_FILES.lower)), upper: existsSync(upper) ? read(upper) : undefined };
}
