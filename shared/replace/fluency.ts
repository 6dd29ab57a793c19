import type { Analysis } from '../language/language.js';
import { totalCohesion } from '../language/lm/cohesion.js';
import type { LanguageModel } from '../language/lm/language-model.js';

/** The paper's equation 7 over the number of words: the mean log10 probability, with the sentence's end as a word. */
export function fluencyOf(model: LanguageModel, { tokens }: Analysis): number {
  const ids = model.encode(tokens.filter(({ kind }) => kind !== 'markup').map(({ norm }) => norm));
  return model.score(ids) / (ids.length - 1);
}

/** How much better the words of `after` hang together, in log10 probability. A rare word costs nothing. */
export const readingGain = (model: LanguageModel, before: Analysis, after: Analysis): number =>
  totalCohesion(model, after) - totalCohesion(model, before);
