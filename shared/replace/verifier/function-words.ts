// Particles, prepositions, conjunctions, pronouns, quantifiers and auxiliaries, in a match that is freely worded.
// The commonest of them come and go with the grammar, so those count only where one takes another's place.
import { isFirmlyAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { limitsOf } from '../../language/analysis/phrases.js';
import type { Token } from '../../language/language.js';
import type { Limit } from '../../language/profile.js';
import { type Differences, isLight } from './differences.js';
import { FIRM, type Hypothesis } from './match-alignment.js';
import type { SourcedAlignment } from './word-features.js';

/** In log10 probability. A rarer function word is there for its meaning. Set on development data, like the next. */
const COMMON = -2.8;
/** How much worse a word may be aligned than the one whose place it takes, by the number of neighbours that stay. */
const SLACK = [Infinity, 0.3, 0.15];
/** A lexicon links any of these to the others of its class, so a link does not show that it is the right one. */
const CONFUSED = new Set(['PRON', 'DET', 'AUX', 'CCONJ']);

/** Their words have other uses too, so the alignment is the better judge of one that is added. */
const ALIGNED_LIMITS: readonly Limit[] = ['all', 'before', 'after'];

const isPronoun = ({ tag }: Token): boolean => tag === 'PRON';

const functionWords = ({ tokens, analysis }: Hypothesis, differing: readonly number[]): number[] =>
  differing.filter((at) => !tokens[at].content && !isLight(analysis, at));

/** Whether a word of the match stands where the translation has another, which the source bears out better. */
function displaces({ mt, match }: SourcedAlignment, own: number, theirs: number): boolean {
  const [word, rival] = [match.tokens[own], mt.tokens[theirs]];
  const neighbours = [-1, 1].filter((step) => match.tokens[own + step]?.norm === mt.tokens[theirs + step]?.norm).length;
  // Words are aligned by their stems, which show no tense.
  if (neighbours === 2 && word.tag === 'AUX' && rival.tag === 'AUX') return true;
  if (word.stem === rival.stem || (neighbours < 2 && word.tag !== rival.tag)) return false;
  if (isFirmlyAligned(match.support[own]) && !CONFUSED.has(word.tag)) return false;
  return mt.support[theirs] - match.support[own] > SLACK[neighbours];
}

/** "Only", "at least", "unless": one that the other two texts have must stay, and one that neither has may not come. */
function limitsAgree({ mt, match }: SourcedAlignment): boolean {
  const [inSource, inMt, inMatch] = [match.aligned.source, mt.analysis, match.analysis].map((text) =>
    limitsOf(text).map(({ limit }) => limit),
  );
  return (
    inMt.every((limit) => !inSource.includes(limit) || inMatch.includes(limit)) &&
    inMatch.every((limit) => [...inSource, ...inMt, ...ALIGNED_LIMITS].includes(limit))
  );
}

export function functionWordsAgree(alignment: SourcedAlignment, differences: Differences): boolean {
  const { pair, mt, match } = alignment;
  const { links } = match.aligned;
  const [added, removed] = [functionWords(match, differences.added), functionWords(mt, differences.removed)];
  if (added.some((own) => removed.some((theirs) => displaces(alignment, own, theirs)))) return false;

  const unfounded = added
    .filter((at) => !isWeaklyAligned(links.targetBest[at]) && match.similarity[at] < FIRM)
    .map((at) => match.tokens[at]);
  const lost = removed
    .filter(
      (at) => isFirmlyAligned(mt.support[at]) && !isWeaklyAligned(links.sourceBest[mt.aligned.links.sourceOf[at]]),
    )
    .map((at) => mt.tokens[at]);
  const isRare = ({ norm }: Token): boolean =>
    !pair.languageModel || pair.languageModel.unigram(pair.languageModel.id(norm)) < COMMON;
  // A pronoun may be spelled out or left to be understood. But no word may go where another of its class comes.
  return (
    [...unfounded, ...lost].every((word) => isPronoun(word) || !isRare(word)) &&
    !unfounded.some((word) => lost.some(({ tag }) => tag === word.tag)) &&
    limitsAgree(alignment)
  );
}

/** Whether a verb has another form, with no auxiliary come or gone before it to say why: "sends", "sent". */
export function changesTense({ mt, match }: SourcedAlignment, { added, removed }: Differences): boolean {
  const verbs = ({ tokens }: Hypothesis, differing: readonly number[]): Token[] =>
    differing
      .filter((at) => !differing.some((before) => at - 2 <= before && before < at && !tokens[before].content))
      .map((at) => tokens[at])
      .filter(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const theirs = verbs(mt, removed);
  return verbs(match, added).some((verb) => theirs.some(({ stem }) => stem === verb.stem));
}
