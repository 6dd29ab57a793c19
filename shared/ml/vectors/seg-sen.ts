import { StringTable } from '../../base/models/string-table.js';
import { seededRandom } from '../random.js';
import { DIMENSIONS, predict, readContext } from './predictor.js';
import { addMix, createParagraphs, type Encoded, encode, moveMix, type TrainedNetwork } from './train-network.js';
import { type Embed, normalised, type Vector } from './vector.js';

const PASSES = 4;
const START_RATE = 0.025;

/**
 * Fits a sentence's own vectors with the network frozen. They start from zero, and a word always meets the same
 * noise words, so equal texts get equal vectors and chance adds nothing to a distance.
 */
function infer(network: TrainedNetwork, { ids, clauseOf }: Encoded, clauses: number, alpha: number): Float32Array {
  const paragraphs = createParagraphs(clauses);
  const [hidden, step] = [new Float32Array(DIMENSIONS), new Float32Array(DIMENSIONS)];
  const contexts = ids.map((_, at) => {
    readContext(network, ids, at, hidden);
    return hidden.slice();
  });
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = START_RATE * (1 - pass / PASSES);
    for (let at = 0; at < ids.length; at++) {
      hidden.set(contexts[at]);
      addMix(hidden, paragraphs, clauseOf[at], alpha);
      predict(network, ids[at], hidden, step, { rate, random: seededRandom(ids[at] * PASSES + pass), frozen: true });
      moveMix(paragraphs, clauseOf[at], alpha, step);
    }
  }
  return paragraphs;
}

/** A clause is its α mix with its sentence, and a whole sentence is the sum of its clauses. */
export function embedBySegSen(network: TrainedNetwork, alpha: number): Embed {
  const words = new StringTable(network.words);
  return (sentence) => {
    const paragraphs = infer(network, encode(sentence, { words }), sentence.length, alpha);
    function sumOf(clauses: Iterable<number>): Vector {
      const sum = new Float32Array(DIMENSIONS);
      for (const clause of clauses) addMix(sum, paragraphs, clause, alpha);
      return { values: normalised(sum) };
    }
    return { whole: () => sumOf(sentence.keys()), clause: (ordinal) => sumOf([ordinal]) };
  };
}
