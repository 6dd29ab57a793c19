// Every correction of every candidate span, with what speaks for and against it in its sentence.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { tagCode } from '../../alignment/feature-codes.js';
import { groupBy } from '../../base/text/groups.js';
import { memoiseWeakly } from '../../base/text/memoise.js';
import { bare } from '../../base/text/normalise.js';
import { trimmed } from '../../language/analysis/clauses.js';
import { sentenceAt, textOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import { fluencyGain } from '../../language/lm/cohesion.js';
import type { Features, Layers } from '../../ml/boosted-trees.js';
import type { CandidateSpan } from '../detect/issue.js';
import { wordFeaturesOf } from '../detect/word-features.js';
import { type Correction, contentStems, UNATTESTED } from './correction.js';
import { unitOf } from './hints.js';
import type { Corrector } from './lexical.js';

export interface TranslationCandidate {
  candidateSpan: CandidateSpan;
  correction: Correction;
  features: Layers;
}

interface CandidateSources {
  scores: Float32Array;
  corrector: Corrector;
  /** Alignments of the same source with other engines' translations. */
  alternatives: readonly AlignedSegment[];
}

const SPAN_CODES: Record<CandidateSpan['kind'], number> = {
  omission: 0,
  number: 1,
  name: 2,
  untranslated: 3,
  unknown: 4,
};
const UNIT_CODES = { phrase: 0, clause: 1, sentence: 2 };
const NEAR = 4;
const SOUNDS_ALIKE = 0.4;

function correctionsOf(
  { pair, source, target }: AlignedSegment,
  { kind, range, text }: CandidateSpan,
  sources: CandidateSources,
): Correction[] {
  if (text)
    return [
      {
        text,
        tokens: pair.target.analyse(text).tokens,
        origin: 'number',
        tag: 'NUM',
        attestation: { ...UNATTESTED, likelihood: 1 },
      },
    ];
  const isName = tokensOf(source, range).every(({ name, tag }) => name && tag === 'PROPN');
  // Mr Greene is not green.
  let lexical = sources
    .corrector(source, range)
    .map((correction) => {
      const text = pair.target.inScript(correction.text, target.text);
      return text === correction.text ? correction : { ...correction, text };
    })
    .filter(
      ({ text, attestation }) =>
        !isName ||
        /^\p{Lu}/u.test(text) ||
        attestation.namesForward + attestation.spelling > 0 ||
        (!pair.target.spaced && attestation.tableForward > 0.5),
    );
  // People and places are spelled out by sound in Chinese. A name that is not, such as Firefox, is a brand, and may stay.
  const name = textOf(source, range);
  if (kind === 'untranslated' && !pair.target.spaced && /^[A-Z]/.test(name))
    return lexical.filter(({ text }) => pair.transliterator.similarity(name, text) >= SOUNDS_ALIKE);
  if (kind === 'name') {
    // Any word has a capital at the start of a sentence, so there it is no name to copy over a translation.
    const mayBeOrdinary = range.to - range.from === 1 && sentenceAt(source, range.from).from === range.from;
    lexical = lexical.filter(
      ({ text, attestation: { namesForward, tableForward } }) =>
        !/^\p{Ll}/u.test(text) && !(mayBeOrdinary && text === name && namesForward + tableForward === 0),
    );
  }
  return lexical.map((correction) => withWitnesses(correction, range, sources.alternatives));
}

const placesOfStems = memoiseWeakly(({ tokens }: Analysis) => groupBy([...tokens.keys()], (j) => tokens[j].stem));

/** Counts the other engines that translate the range with the same words. */
function withWitnesses(correction: Correction, range: Range, alternatives: readonly AlignedSegment[]): Correction {
  if (alternatives.length === 0) return correction;
  const stems = contentStems(correction.tokens);
  const supports = alternatives.flatMap(({ target, links }) => {
    const own = stems
      .flatMap((stem) => placesOfStems(target).get(stem) ?? [])
      .filter((j) => range.from <= links.sourceOf[j] && links.sourceOf[j] < range.to);
    const hasAll = stems.length > 0 && stems.every((stem) => own.some((j) => target.tokens[j].stem === stem));
    return hasAll ? Math.min(...own.map((j) => links.targetSupport[j])) : [];
  });
  if (supports.length === 0) return correction;
  const attestation = { ...correction.attestation, engines: supports.length, engineSupport: Math.max(...supports) };
  return { ...correction, attestation };
}

/** From 0 to 1: how much of the shorter word the two share, at their start or, in Chinese, anywhere. */
function resemblance(a: string, b: string, spaced: boolean): number {
  const shorter = Math.min(a.length, b.length);
  if (!spaced) return Math.min(1, [...a].filter((character) => b.includes(character)).length / shorter);
  if (shorter >= 4 && (a.includes(b) || b.includes(a))) return 1;
  let shared = 0;
  while (shared < shorter && a[shared] === b[shared]) shared++;
  return shared < 3 ? 0 : shared / shorter;
}

/** The target's tokens that translate a source range's sentence. */
function surroundings({ target, links, coverage }: AlignedSegment, range: Range): Range {
  const bead = links.sentences.beads[links.sentences.ofSource[range.from]].target;
  return bead.to > bead.from ? bead : sentenceAt(target, Math.max(0, coverage.gapRound(range.from, range.to).left));
}

/** Whether the translation may say it already, in other words. */
function repeatFeatures(
  { pair, target, coverage }: AlignedSegment,
  { range, replaces }: CandidateSpan,
  words: Token[],
  around: Range,
): Features {
  const { left, right } = coverage.gapRound(range.from, range.to);
  let [related, relatedSpare, resembles, resemblesNear] = [0, 0, 0, 0];
  for (let j = around.from; j < around.to; j++) {
    const other = target.tokens[j];
    if (!other.content || (replaces && replaces.from <= j && j < replaces.to)) continue;
    for (const { stem, norm } of words) {
      const relatedness = pair.thesaurus?.relatedness(stem, other.stem) ?? 0;
      const likeness = resemblance(norm, other.norm, pair.target.spaced);
      related = Math.max(related, relatedness);
      resembles = Math.max(resembles, likeness);
      if (!coverage.target.anchored[j]) relatedSpare = Math.max(relatedSpare, relatedness);
      if (Math.min(Math.abs(j - left), Math.abs(j - right)) <= NEAR)
        resemblesNear = Math.max(resemblesNear, likeness, relatedness);
    }
  }
  return { related, relatedSpare, resembles, resemblesNear };
}

function spanFeatures(
  aligned: AlignedSegment,
  { kind, range, replaces }: CandidateSpan,
  { scores, alternatives }: CandidateSources,
): Features {
  const { pair, source, target, links, coverage } = aligned;
  const own = tokensOf(source, range).flatMap(({ content }, k) => (content ? scores[range.from + k] : []));
  const { before, after } = coverage.gapRound(range.from, range.to);
  const beside = scores
    .slice(before + 1, after)
    .filter(
      (_, k) => source.tokens[before + 1 + k].content && (before + 1 + k < range.from || before + 1 + k >= range.to),
    );
  const replaced = replaces && textOf(target, replaces);
  const weight = coverage.source.weight.in(range) || 1;
  return {
    suspect: SPAN_CODES[kind],
    unit: UNIT_CODES[unitOf(source, trimmed(source, range))],
    highestScore: Math.max(0, ...own),
    lowestScore: Math.min(1, ...own),
    sourceCapital: +/^\p{Lu}/u.test(source.tokens[range.from].text),
    besideName: +[range.from - 1, range.to].some((i) => source.tokens[i]?.name),
    supportBefore: source.tokens[range.from - 1]?.content ? links.sourceSupport[range.from - 1] : -1,
    supportAfter: source.tokens[range.to]?.content ? links.sourceSupport[range.to] : -1,
    standInBest: replaces ? links.targetBest[replaces.from] : -1,
    opensSentence: +(sentenceAt(source, range.from).from === range.from),
    sourceWords: own.length,
    spanLostShare: coverage.source.uncovered.in(range) / weight,
    leftLost: coverage.source.uncovered.over(before + 1, after) - coverage.source.uncovered.in(range),
    scoreBeside: Math.max(0, ...beside),
    enginesLost: alternatives.length
      ? Math.min(...alternatives.map((other) => other.coverage.source.uncovered.in(range))) / weight
      : -1,
    standInWords: replaces ? replaces.to - replaces.from : 0,
    standInKnown: replaces ? +tokensOf(target, replaces).every(({ norm }) => pair.languageModel?.knows(norm)) : -1,
    standInSound: replaced ? pair.transliterator.similarity(textOf(source, range), replaced) : -1,
    standInCapital: replaced ? +/^\p{Lu}/u.test(replaced) : -1,
  };
}

export function candidatesOf(
  aligned: AlignedSegment,
  candidateSpans: readonly CandidateSpan[],
  sources: CandidateSources,
): TranslationCandidate[] {
  if (candidateSpans.length === 0) return [];
  const { pair, source, target, coverage } = aligned;
  const wordFeatures = wordFeaturesOf(aligned);
  return candidateSpans.flatMap((candidateSpan) => {
    const { range, replaces } = candidateSpan;
    const around = surroundings(aligned, range);
    const offered = correctionsOf(aligned, candidateSpan, sources);
    if (offered.length === 0) return [];
    const lettersAround = bare(
      tokensOf(target, around)
        .filter((_, k) => !replaces || around.from + k < replaces.from || around.from + k >= replaces.to)
        .map(({ norm }) => norm)
        .join(''),
    );
    const present = new Set(contentStems(tokensOf(target, around)));
    const freshShare = (stems: string[]): number =>
      stems.filter((stem) => !present.has(stem)).length / (stems.length || 1);
    // The same letters may be cut into other words: "xi 'an", "health care".
    const isSpelledOut = (text: string): boolean => {
      const letters = bare(text);
      return letters.length >= (pair.target.spaced ? 4 : 2) && lettersAround.includes(letters);
    };
    // Saying again what the sentence has is never a repair.
    const corrections = offered.filter(
      ({ tokens, origin, text }) =>
        origin === 'number' ||
        (freshShare(contentStems(tokens)) > (tokens.length > 3 ? 0.6 : 0.99) && !isSpelledOut(text)),
    );
    if (corrections.length === 0) return [];
    let head = range.from;
    for (let i = head; i < range.to; i++)
      if (source.tokens[i].content && (!source.tokens[head].content || sources.scores[i] > sources.scores[head]))
        head = i;
    const shared = [wordFeatures(head), spanFeatures(aligned, candidateSpan, sources)];
    const { left, right } = coverage.gapRound(range.from, range.to);
    const places = replaces ? [replaces] : [left + 1, right].map((slot) => ({ from: slot, to: slot }));
    const likeliest = Math.max(...corrections.map(({ attestation }) => attestation.likelihood));

    return corrections.map((correction): TranslationCandidate => {
      const { tokens, attestation, tag, text } = correction;
      const words = tokens.filter(({ content }) => content);
      const norms = tokens.map(({ norm }) => norm);
      const model = pair.languageModel;
      const own = {
        behindLikeliest: likeliest - attestation.likelihood,
        words: words.length,
        functionWords: tokens.length - words.length,
        letters: text.length,
        fresh: freshShare(contentStems(tokens)),
        sameTag: tag ? +(tag === source.tokens[head].tag) : -1,
        copied: +(text === textOf(source, range)),
        lastTag: tagCode(tokens[tokens.length - 1].tag),
        firstTag: tagCode(tokens[0].tag),
        capital: +/^\p{Lu}/u.test(text),
        rarest: model ? Math.min(...norms.map((norm) => model.unigram(model.id(norm)))) : 0,
        fitAtAnchors: Math.max(...places.map((place) => fluencyGain(model, target, place, norms).fit)),
        likeStandIn: replaces
          ? resemblance(
              norms.join(''),
              tokensOf(target, replaces)
                .map(({ norm }) => norm)
                .join(''),
              false,
            )
          : -1,
      };
      return {
        candidateSpan,
        correction,
        features: [shared, attestation, repeatFeatures(aligned, candidateSpan, words, around), own],
      };
    });
  });
}

export const CHOICE_MONOTONE = {
  highestScore: 1,
  lowestScore: 1,
  likelihood: 1,
  tableForward: 1,
  dictionaryForward: 1,
  engines: 1,
  engineSupport: 1,
  behindLikeliest: -1,
  related: -1,
  relatedSpare: -1,
  resembles: -1,
  resemblesNear: -1,
  fitAtAnchors: 1,
  facingSpare: -1,
} as const;
