import type { Language, Token } from '../language/language.js';
import type { RankedCandidate } from '../steps/verify/scored-edits.js';

/** The share of the usual confidence that an edit needs when a question asks about its word, which is evidence too. */
export const ASKED_SHARE = 0.5;

/** A text's content words, by stem. */
export const keyWords = (language: Language, text: string): Map<string, Token> =>
  new Map(language.analyse(text).tokens.flatMap((token) => (token.content ? [[token.stem, token]] : [])));

/** Whether some wording has a word of the question. */
export type IsAsked = (wording: { text?: string }) => boolean;

export function askedAbout(language: Language, question?: string): IsAsked {
  if (!question) return () => false;
  const words = keyWords(language, question);
  return ({ text = '' }) => [...keyWords(language, text).keys()].some((stem) => words.has(stem));
}

/** A wording this much less likely than the best is a rare sense, which a question must not talk into a passage. */
const RARE = 0.2;

/** Among the ways to translate a word, the question's own takes the place of the likeliest. `choices` are best first. */
export function preferAsked(choices: readonly RankedCandidate[], isAsked: IsAsked): RankedCandidate[] {
  const best = new Map(
    choices.toReversed().map(({ candidate, probability }) => [candidate.candidateSpan, probability]),
  );
  const asked = choices.flatMap(({ candidate, probability }) => {
    const likeliest = best.get(candidate.candidateSpan) as number;
    return probability >= RARE * likeliest && isAsked(candidate.correction)
      ? { candidate, probability: likeliest }
      : [];
  });
  return [...asked, ...choices.filter(({ candidate }) => !asked.some((other) => other.candidate === candidate))];
}
