// Particles, prepositions, conjunctions, pronouns, quantifiers and auxiliaries, in a match that is freely worded.
// The commonest of them come and go with the grammar, so those count only where one takes another's place.
import type { Token } from '../../language/language.js';
import { type Differences, isLight } from './differences.js';
import { FAINT, FIRM, type Hypothesis } from './match-alignment.js';
import type { SourcedAlignment } from './word-features.js';

/** In log10 probability. A rarer function word is there for its meaning. Set on development data, like the next two. */
const COMMON = -2.8;
/** A word of the translation that is aligned this well is no accident of its grammar. */
const LITERAL = 0.7;
/** How much worse a word may be aligned than the one whose place it takes, between the same two neighbours. */
const SLACK = 0.15;

const functionWords = ({ tokens, analysis }: Hypothesis, differing: readonly number[]): number[] =>
  differing.filter((at) => !tokens[at].content && !isLight(analysis, at));

export function functionWordsAgree({ pair, mt, match }: SourcedAlignment, differences: Differences): boolean {
  const { languageModel } = pair;
  const { links } = match.aligned;
  const [added, removed] = [functionWords(match, differences.added), functionWords(mt, differences.removed)];
  const isRare = ({ tokens }: Hypothesis, at: number): boolean =>
    !languageModel || languageModel.unigram(languageModel.id(tokens[at].norm)) < COMMON;

  const unfounded = added
    .filter((at) => isRare(match, at) && links.targetBest[at] < FAINT && match.similarity[at] < FIRM)
    .map((at) => match.tokens[at]);
  const lost = removed
    .filter((at) => mt.support[at] >= LITERAL && links.sourceBest[mt.aligned.links.sourceOf[at]] < FAINT)
    .filter((at) => isRare(mt, at))
    .map((at) => mt.tokens[at]);
  // A pronoun may be spelled out or left to be understood, but one may not go where another comes.
  const isPronoun = ({ tag }: Token): boolean => tag === 'PRON';
  if (![...unfounded, ...lost].every(isPronoun) || (unfounded.length > 0 && lost.length > 0)) return false;

  const displaces = (own: number, theirs: number): boolean => {
    const [word, rival] = [match.tokens[own], mt.tokens[theirs]];
    const neighbours = [-1, 1].filter(
      (step) => match.tokens[own + step]?.norm === mt.tokens[theirs + step]?.norm,
    ).length;
    const loss = mt.support[theirs] - match.support[own];
    if (neighbours < 2) return neighbours === 1 && word.tag === rival.tag && word.stem !== rival.stem && loss > FAINT;
    // Words are aligned by their stems, which show no tense.
    return (word.tag === 'AUX' && rival.tag === 'AUX') || (word.stem !== rival.stem && loss > SLACK);
  };
  return !added.some((own) => removed.some((theirs) => displaces(own, theirs)));
}
