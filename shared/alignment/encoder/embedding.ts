import type { Analysis } from '../../language/language.js';

export interface Embedding {
  /** A unit vector for each token, the mean of its pieces'. Markup, addresses and `<unk>` have zeros. */
  tokens: Float32Array;
  /** The unit vector of the whole text. */
  sentence: Float32Array;
  dimensions: number;
}

export interface EmbedOptions {
  signal?: AbortSignal;
  /** A source is remembered for longer, as it may come again with another language's translation. */
  isSource?: boolean;
}

export interface Encoder {
  readonly version: string;
  /** Calls made in the same turn of the event loop share batches, and recent sentences are not read again. */
  embed(analysis: Analysis, options?: EmbedOptions): Promise<Embedding>;
  /**
   * A vector for each sentence from all the layers, scaled by its length, so that the sum stands for several. It costs
   * as much again as `embed`, and is absent if the upper layers were not stored.
   */
  embedSentences?(analysis: Analysis): Promise<Float32Array[]>;
}
