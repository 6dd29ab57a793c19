import type { Pair } from '../alignment/pair.js';
import type { Language, Token } from '../language/language.js';
import { sensesOf } from '../language/lexicon/senses.js';
import { contentStems, UNATTESTED } from '../steps/propose/correction.js';
import type { Corrector } from '../steps/propose/lexical.js';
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

/** The lexicon may not spell out the sense that a question asks about, so the question's word joins the corrections. */
export function withAskedSenses(corrector: Corrector, { lexicon, target }: Pair, question?: string): Corrector {
  if (!question || !lexicon) return corrector;
  const asked = keyWords(target, question);
  return (source, range) => {
    const known = corrector(source, range);
    if (range.to - range.from !== 1 || known.length === 0) return known;
    const senses = sensesOf(lexicon, target, source.tokens[range.from].stem);
    const offered = known.flatMap(({ tokens }) => contentStems(tokens));
    const more = senses.flatMap(({ stem, text, probability }) => {
      const word = asked.get(stem);
      if (!word || offered.includes(stem) || probability < RARE * senses[0].probability) return [];
      const attestation = {
        ...UNATTESTED,
        dictionaryForward: probability,
        dictionaryCount: 1,
        likelihood: probability / 2,
      };
      const spelled = text || word.norm;
      return {
        text: spelled,
        tokens: target.analyse(spelled).tokens,
        origin: 'dictionary',
        tag: word.tag,
        attestation,
      };
    });
    return [...known, ...more];
  };
}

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
