// Particles, prepositions, conjunctions, pronouns, quantifiers and auxiliaries, in a match that is freely worded.
// The commonest of them come and go with the grammar, so those count only where one takes another's place.
import { isFirmlyAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { limitsOf } from '../../language/analysis/phrases.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import type { Limit } from '../../language/profile.js';
import { isLiteral, linkedTexts } from '../../steps/negation/linked-text.js';
import { type Differences, isLight } from './differences.js';
import { FIRM, type Hypothesis, placeInMt } from './match-alignment.js';
import { nextWhere, type SourcedAlignment } from './word-features.js';

/** In log10 probability. A rarer function word is there for its meaning. Set on development data, like the next. */
const COMMON = -2.8;
/** How much worse a word may be aligned than the one whose place it takes, by the number of neighbours that stay. */
const SLACK = [Infinity, 0.3, 0.15];
/** A lexicon links any of these to the others of its class, so a link does not show that it is the right one. */
const CONFUSED = new Set(['PRON', 'DET', 'AUX', 'CCONJ']);

/** Their words have other uses too, so the alignment is the better judge of one that is added. */
const ALIGNED_LIMITS: readonly Limit[] = ['all', 'before', 'after'];

/** What may ask for another form of the verb after it. */
const FORM_GIVING = new Set(['AUX', 'PART', 'ADP', 'SCONJ', 'PRON']);
const SUBJECTS = new Set(['NOUN', 'PROPN', 'PRON']);

const isPronoun = ({ tag }: Token): boolean => tag === 'PRON';

const functionWords = ({ tokens, analysis }: Hypothesis, differing: readonly number[]): number[] =>
  differing.filter((at) => !tokens[at].content && !isLight(analysis, at));

/** Whether a word of the match stands where the translation has another, which the source bears out better. */
function displaces(alignment: SourcedAlignment, own: number, theirs: number): boolean {
  const { mt, match } = alignment;
  const [word, rival] = [match.tokens[own], mt.tokens[theirs]];
  const neighbours = [-1, 1].filter((step) => match.tokens[own + step]?.norm === mt.tokens[theirs + step]?.norm).length;
  // Words are aligned by their stems, which show no tense.
  if (neighbours === 2 && word.tag === 'AUX' && rival.tag === 'AUX') return true;
  if (word.stem === rival.stem || (neighbours < 2 && word.tag !== rival.tag)) return false;
  // One article or comma in common does not make two places the same.
  if (neighbours < 2 && word.tag === 'ADP' && !standAlike(alignment, own, theirs)) return false;
  // Parallel text links a word to its opposite too, so a looser link must be a dictionary's.
  const isFounded = isFirmlyAligned(match.support[own]) || isLiteral(linkedTexts(match.aligned)[1], own);
  if (isFounded && !CONFUSED.has(word.tag)) return false;
  return mt.support[theirs] - match.support[own] > SLACK[neighbours];
}

/** The "up to" of "set up to help" or "the run-up to" bounds no amount. */
const boundsNothing = ({ tokens }: Analysis, { from, to, limit }: Range & { limit: Limit }): boolean =>
  limit === 'atMost' &&
  ['ADP', 'PART'].includes(tokens[to - 1].tag) &&
  (tokens[to]?.tag === 'VERB' || tokens[from - 1]?.norm === '-');

/** "Only", "at least", "unless": one that the other two texts have must stay, and one that neither has may not come. */
export function limitsAgree({ mt, match }: SourcedAlignment): boolean {
  const [inSource, inMt, inMatch] = [match.aligned.source, mt.analysis, match.analysis].map((text) =>
    limitsOf(text).flatMap((found) => (boundsNothing(text, found) ? [] : found.limit)),
  );
  const isTurned = (from: Limit, to: Limit): boolean =>
    inMt.includes(from) && !inMatch.includes(from) && inMatch.includes(to) && ![...inSource, ...inMt].includes(to);
  return (
    !isTurned('before', 'after') &&
    !isTurned('after', 'before') &&
    inMt.every((limit) => !inSource.includes(limit) || inMatch.includes(limit)) &&
    inMatch.every((limit) => [...inSource, ...inMt, ...ALIGNED_LIMITS].includes(limit))
  );
}

/** Whether two function words have the same content word next before them, or next after them. */
function standAlike(alignment: SourcedAlignment, own: number, theirs: number): boolean {
  const nearest = ({ tokens }: Hypothesis, at: number, step: 1 | -1): number =>
    nextWhere(tokens.length, at, step, (k) => tokens[k].content);
  return ([-1, 1] as const).some(
    (step) => placeInMt(alignment, nearest(alignment.match, own, step)) === nearest(alignment.mt, theirs, step),
  );
}

/** The % of "5%" may be spelled out. It has been compared with its number. */
function isPartOfQuantity({ match: { aligned } }: SourcedAlignment, at: number): boolean {
  const { start } = aligned.source.tokens[at];
  return aligned.links.quantities.matched.some(({ source }) => source.start <= start && start < source.end);
}

export function functionWordsAgree(alignment: SourcedAlignment, differences: Differences): boolean {
  const { pair, mt, match } = alignment;
  const { links } = match.aligned;
  const [added, removed] = [functionWords(match, differences.added), functionWords(mt, differences.removed)];
  if (added.some((own) => removed.some((theirs) => displaces(alignment, own, theirs)))) return false;

  const unfounded = added.filter((at) => !isWeaklyAligned(links.targetBest[at]) && match.similarity[at] < FIRM);
  const lost = removed.filter(
    (at) =>
      isFirmlyAligned(mt.support[at]) &&
      !isWeaklyAligned(links.sourceBest[mt.aligned.links.sourceOf[at]]) &&
      !isPartOfQuantity(alignment, mt.aligned.links.sourceOf[at]),
  );
  const isRare = ({ norm, stem, tag }: Token): boolean => {
    const { languageModel } = pair;
    // "Been" is as common as "be".
    const forms = tag === 'AUX' ? [norm, stem] : [norm];
    return !languageModel || forms.every((form) => languageModel.unigram(languageModel.id(form)) < COMMON);
  };
  // Prepositions come and go all over a free translation, so two are rivals only beside the same word.
  const isExchange = (own: number, theirs: number): boolean =>
    match.tokens[own].tag === mt.tokens[theirs].tag &&
    (match.tokens[own].tag !== 'ADP' || standAlike(alignment, own, theirs));
  const isConjunction = ({ tag }: Token): boolean => tag === 'CCONJ';
  // A pronoun may be spelled out or left to be understood. But no word may go where another of its class comes.
  return (
    [...unfounded.map((at) => match.tokens[at]), ...lost.map((at) => mt.tokens[at])].every(
      (word) => isPronoun(word) || !isRare(word),
    ) &&
    !unfounded.some((own) => lost.some((theirs) => isExchange(own, theirs))) &&
    // A source's "and" may be aligned to another "and" of the sentence, and so not look lost.
    !(unfounded.some((at) => isConjunction(match.tokens[at])) && removed.some((at) => isConjunction(mt.tokens[at]))) &&
    limitsAgree(alignment)
  );
}

/**
 * Whether a verb has another form, with no auxiliary come or gone before it to say why: "sends", "sent". A sentence that
 * `isLong` recasts many a verb as a participle, so there it counts only straight after the same subject.
 */
export function changesTense(
  { mt, match }: SourcedAlignment,
  { added, removed }: Differences,
  isLong: boolean,
): boolean {
  const verbs = ({ tokens }: Hypothesis, differing: readonly number[]): number[] =>
    differing
      .filter(
        (at) => !differing.some((before) => at - 2 <= before && before < at && FORM_GIVING.has(tokens[before].tag)),
      )
      .filter((at) => tokens[at].tag === 'VERB' || tokens[at].tag === 'AUX');
  const hasSameSubject = (own: number, theirs: number): boolean =>
    SUBJECTS.has(match.tokens[own - 1]?.tag) && match.tokens[own - 1].norm === mt.tokens[theirs - 1]?.norm;
  const rivals = verbs(mt, removed);
  return verbs(match, added).some((own) =>
    rivals.some(
      (theirs) => match.tokens[own].stem === mt.tokens[theirs].stem && (!isLong || hasSameSubject(own, theirs)),
    ),
  );
}
