import type { Analysis } from '../language/language.js';
import { cohesionOf } from '../language/lm/cohesion.js';
import type { LanguageModel } from '../language/lm/language-model.js';

/** The paper's equation 7 over the number of words: the mean log10 probability, with the sentence's end as a word. */
export function fluencyOf(model: LanguageModel, { tokens }: Analysis): number {
  const ids = model.encode(tokens.filter(({ kind }) => kind !== 'markup').map(({ norm }) => norm));
  return model.score(ids) / (ids.length - 1);
}

const orderScore = (model: LanguageModel, analysis: Analysis): number =>
  Array.from({ length: analysis.tokens.length + 1 }, (_, at) => at)
    .map(cohesionOf(model, analysis))
    .reduce((sum, cohesion) => sum + cohesion, 0);

/** How much better the words of `after` hang together, in log10 probability. A rare word costs nothing. */
export const readingGain = (model: LanguageModel, before: Analysis, after: Analysis): number =>
  orderScore(model, after) - orderScore(model, before);
