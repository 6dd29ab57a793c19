import { type Random, seededRandom } from '../random.js';
import { createNetwork, DIMENSIONS, moveContext, type PredictorNetwork, predict, readContext } from './predictor.js';
import { addRow, addToRow, type Clauses } from './vector.js';
import { type VectorVocabulary, vocabularyOf, type WordVectors } from './word-vectors.js';

/** word2vec's defaults for CBOW. */
const START_RATE = 0.05;
const SUBSAMPLING = 1e-3;
/** A small sample gets more passes, up to about this many words in all. */
const WORDS_TO_SEE = 1_250_000;
const [MIN_PASSES, MAX_PASSES] = [3, 30];

export type TrainedNetwork = WordVectors & PredictorNetwork;

/** A sentence's own vector in row 0, then one row for each of its clauses. */
export const createParagraphs = (clauses: number): Float32Array => new Float32Array((clauses + 1) * DIMENSIONS);

/** Adds α · clause + (1 − α) · sentence, the paper's equation 6, to `vector`. */
export function addMix(vector: Float32Array, paragraphs: Float32Array, clause: number, alpha: number): void {
  addRow(vector, alpha, paragraphs, (clause + 1) * DIMENSIONS);
  addRow(vector, 1 - alpha, paragraphs, 0);
}

export function moveMix(paragraphs: Float32Array, clause: number, alpha: number, step: Float32Array): void {
  addToRow(paragraphs, (clause + 1) * DIMENSIONS, alpha, step);
  addToRow(paragraphs, 0, 1 - alpha, step);
}

/** A sentence's known words, and the clause that each stands in. */
export interface Encoded {
  ids: number[];
  clauseOf: number[];
}

export function encode(sentence: Clauses, { words }: Pick<VectorVocabulary, 'words'>): Encoded {
  const encoded: Encoded = { ids: [], clauseOf: [] };
  sentence.forEach((terms, clause) => {
    for (const id of terms.map((term) => words.id(term))) {
      if (id < 0) continue;
      encoded.ids.push(id);
      encoded.clauseOf.push(clause);
    }
  });
  return encoded;
}

/** Drops very common words at random, as word2vec does. */
function thinner({ counts }: VectorVocabulary, total: number, random: Random): (sentence: Encoded) => Encoded {
  const chances = counts.map((count) => Math.sqrt((SUBSAMPLING * total) / count) + (SUBSAMPLING * total) / count);
  return ({ ids, clauseOf }) => {
    const kept = [...ids.keys()].filter((at) => random() < chances[ids[at]]);
    return { ids: kept.map((at) => ids[at]), clauseOf: kept.map((at) => clauseOf[at]) };
  };
}

/** Trains CBOW. With `alpha`, each sentence's and clause's own vector joins the context and is trained with it. */
export function trainNetwork(sample: readonly Clauses[], alpha?: number): TrainedNetwork {
  const vocabulary = vocabularyOf(sample);
  const total = vocabulary.counts.reduce((sum, count) => sum + count, 0);
  const passes = Math.max(MIN_PASSES, Math.min(MAX_PASSES, Math.round(WORDS_TO_SEE / total)));
  const example = { rate: START_RATE, random: seededRandom(1), frozen: false };
  const network = createNetwork(vocabulary.counts, example.random);
  const thinned = thinner(vocabulary, total, example.random);
  const sentences = sample.map((sentence) => encode(sentence, vocabulary));
  const paragraphs = alpha === undefined ? [] : sample.map((sentence) => createParagraphs(sentence.length));
  const [hidden, step] = [new Float32Array(DIMENSIONS), new Float32Array(DIMENSIONS)];

  for (let seen = 0, all = passes * sample.length; seen < all; seen++) {
    const sentence = seen % sample.length;
    const { ids, clauseOf } = thinned(sentences[sentence]);
    example.rate = START_RATE * (1 - seen / all);
    for (let at = 0; at < ids.length; at++) {
      readContext(network, ids, at, hidden);
      if (alpha !== undefined) addMix(hidden, paragraphs[sentence], clauseOf[at], alpha);
      predict(network, ids[at], hidden, step, example);
      moveContext(network, ids, at, step);
      if (alpha !== undefined) moveMix(paragraphs[sentence], clauseOf[at], alpha, step);
    }
  }
  return { words: vocabulary.words.data, dimensions: DIMENSIONS, ...network };
}
