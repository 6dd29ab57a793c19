// Whether a match affirms and denies what the source and the translation do.
import { findPhrases } from '../../language/analysis/phrases.js';
import { contentWords, tokensWhere } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { compareNegation, type LinkedText, linkedTexts } from '../../steps/negation/compare.js';
import { type Hypothesis, type MatchAlignment, ownWords } from './match-alignment.js';

const linked = ({ analysis, counterpart, similarity }: Hypothesis): LinkedText => ({
  analysis,
  partnerOf: counterpart,
  support: similarity,
});

const listed = ({ tokens, analysis: { language } }: Hypothesis, list: 'words' | 'implied'): Range[] =>
  findPhrases(tokens, language.profile.negation[list], language.profile);

/** "Not unnecessary", where the translation has "no need". */
function isDoubled({ match }: MatchAlignment): boolean {
  const own = ownWords(match);
  return listed(match, 'implied').some(({ from }) => match.tokens[from - 1]?.negation && own.includes(from));
}

/** The content words nearest to a token, two on either side. */
function neighboursOf({ analysis }: Hypothesis, at: number): number[] {
  const words = contentWords(analysis);
  return [...words.filter((word) => word < at).slice(-2), ...words.filter((word) => word > at).slice(0, 2)];
}

/** Whether the word after each negation of the match, or else before it, stands by one in the translation. */
function negatesSameWords({ mt, match }: MatchAlignment): boolean {
  const negations = ({ analysis }: Hypothesis): number[] => tokensWhere(analysis, ({ negation }) => negation);
  const negated = negations(mt).flatMap((at) => neighboursOf(mt, at));
  return negations(match).every((at) => {
    const near = neighboursOf(match, at);
    const word = near.find((other) => other > at) ?? near.at(-1);
    return word === undefined || negated.includes(match.counterpart[word]);
  });
}

export function keepsPolarity(alignment: MatchAlignment): boolean {
  const { mt, match } = alignment;
  const [original, rendering] = match.aligned ? linkedTexts(match.aligned) : [linked(mt), linked(match)];
  // The comparison goes clause by clause, and passes over idioms such as "not only". A proof needs more.
  const counts = [
    (text: Hypothesis): number => listed(text, 'words').length,
    ({ tokens }: Hypothesis): number => tokens.filter(({ negation }) => negation).length,
  ];
  return (
    counts.every((count) => count(mt) === count(match)) &&
    !isDoubled(alignment) &&
    negatesSameWords(alignment) &&
    compareNegation(original, rendering).length === 0
  );
}
