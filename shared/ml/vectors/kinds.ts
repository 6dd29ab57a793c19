import { embedBySegSen } from './seg-sen.js';
import { embedByTfidf, heaviestWords, tfidfWeights } from './tfidf.js';
import { type TrainedNetwork, trainNetwork } from './train-network.js';
import type { Clauses, Embed, VECTOR_NAMES, Weighting } from './vector.js';
import { embedBySum, type WordVectors } from './word-vectors.js';

interface VectorKind<Trained extends object> {
  /** `sample` is called only by the kinds that learn from one. */
  train(sample: () => Clauses[], weighting: Weighting): Promise<Trained>;
  embedder(trained: Trained, weighting: Weighting): Embed;
}

const tfidf: VectorKind<object> = {
  train: async () => ({}),
  embedder: (_, weighting) => embedByTfidf(weighting),
};

const lsi: VectorKind<WordVectors> = {
  train: async (sample, weighting) => (await import('./lsi.js')).trainLsi(sample(), weighting),
  embedder: (topics, weighting) => embedBySum(topics, (terms) => heaviestWords(terms, weighting)),
};

const cbow: VectorKind<WordVectors> = {
  async train(sample) {
    const { words, dimensions, values } = trainNetwork(sample());
    return { words, dimensions, values };
  },
  embedder: (vectors, weighting) => embedBySum(vectors, (terms) => tfidfWeights(terms, weighting)),
};

const segSen: VectorKind<TrainedNetwork> = {
  train: async (sample, { alpha }) => trainNetwork(sample(), alpha),
  embedder: (network, { alpha }) => embedBySegSen(network, alpha),
};

export const VECTOR_KINDS: Record<(typeof VECTOR_NAMES)[number], VectorKind<object>> = {
  tfidf,
  lsi,
  cbow,
  'seg-sen': segSen,
};
