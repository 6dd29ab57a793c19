// How alike whole texts are in meaning, by all the encoder's layers.
import type { Analysis } from '../../language/language.js';
import { addRow, dot, normalised } from '../../ml/vectors/vector.js';
import type { Encoder } from './embedding.js';

/** The unit vector of some sentences together. */
export function joinedVector(sentences: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(sentences[0]?.length ?? 0);
  for (const sentence of sentences) addRow(sum, 1, sentence, 0);
  return normalised(sum);
}

/** The cosine of two runs of sentences. */
export const cosineOf = (a: readonly Float32Array[], b: readonly Float32Array[]): number =>
  a.length > 0 && b.length > 0 ? dot(joinedVector(a), joinedVector(b)) : 0;

/** The cosine of two texts in any of the encoder's languages, or undefined without its upper layers. */
export async function textSimilarity(
  encoder: Encoder | undefined,
  a: Analysis,
  b: Analysis,
): Promise<number | undefined> {
  if (!encoder?.embedSentences) return undefined;
  return cosineOf(...(await Promise.all([encoder.embedSentences(a), encoder.embedSentences(b)])));
}
