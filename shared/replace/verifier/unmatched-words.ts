// The words that only one hypothesis has. In a paraphrase something stands for each of them; in a near miss nothing does.

import type { Lexicon } from '../../language/lexicon/lexicon.js';
import { cohesionOf, fluencyGain } from '../../language/lm/cohesion.js';
import type { Features } from '../../ml/boosted-trees.js';
import type { HypothesisEncoding } from './encoder-features.js';
import { FIRM, type Hypothesis, isMutual, isUnmatched, ownWords, positions, rivalSupport } from './match-alignment.js';
import { isName } from './names.js';
import {
  type AlignedHypothesis,
  affinityFeatures,
  classFeatures,
  NONE,
  nextWhere,
  type SourcedAlignment,
  type WordCandidate,
} from './word-features.js';

const LONGEST_RUN = 4;
/** Tokens on either side of a place that count as near it. */
const NEAR = 3;

/** What stands in the word's place in the other hypothesis, going by the neighbours that both have. */
function slotFeatures(own: AlignedHypothesis, other: AlignedHypothesis, at: number): Features {
  const { tokens, counterpart, similarity } = own;
  const [runBefore, runAfter] = [-1, 1].map((step) => {
    let run = 0;
    while (run < LONGEST_RUN && similarity[at + step * (run + 1)] === 1) {
      if (counterpart[at + step * (run + 1)] !== counterpart[at + step] + step * run) break;
      run++;
    }
    return run;
  });
  const isAnchor = (k: number): boolean => tokens[k].content && similarity[k] >= FIRM && isMutual(own, other, k);
  const [before, after] = ([-1, 1] as const).map((step) => nextWhere(tokens.length, at, step, isAnchor));
  const [left, right] = [counterpart[before] ?? -1, counterpart[after] ?? other.tokens.length];
  const unmatched = positions(other.tokens, ({ content }, k) => content && other.similarity[k] < FIRM);
  return {
    shorterRun: Math.min(runBefore, runAfter),
    longerRun: Math.max(runBefore, runAfter),
    slot:
      similarity[at - 1] >= FIRM && similarity[at + 1] >= FIRM
        ? Math.abs(counterpart[at + 1] - counterpart[at - 1] - 1)
        : -NONE,
    stretch: tokens.slice(before + 1, after).filter(({ content }) => content).length,
    nearestAnchor: Math.min(at - before, after - at),
    otherStretch: right - left,
    stretchGrowth: after - before - (right - left),
    spareInStretch: left < right ? unmatched.filter((k) => left < k && k < right).length : NONE,
    spareNearby: unmatched.filter((k) => (k > left && k <= left + NEAR) || (k < right && k >= right - NEAR)).length,
  };
}

/** Whether the source has an unexplained word where this one would come from. */
function roomInSource({ aligned: { links, coverage }, tokens }: AlignedHypothesis, at: number): Features {
  const [left, right] = ([-1, 1] as const).map(
    (step) => links.sourceOf[nextWhere(tokens.length, at, step, (k) => coverage.target.anchored[k])],
  );
  const [from, to] = [left ?? -1, right ?? links.targetOf.length];
  return {
    openInSource: coverage.source.uncoveredRun(from, 1) + coverage.source.uncoveredRun(to, -1),
    sourceStretch: to - from,
    openAround: coverage.target.uncovered.over(at - NEAR, at + NEAR + 1) - coverage.target.uncovered.values[at],
  };
}

function meaningsOf(lexicon: Lexicon | undefined, id: number): Map<number, number> {
  const meanings = new Map<number, number>();
  if (id >= 0) lexicon?.forEachLink(id, (meaning, forward) => meanings.set(meaning, forward));
  return meanings;
}

/** Evidence too faint for a link: a rare translation in the source, or one that it shares with a word of the other. */
function faintFeatures(
  { pair }: SourcedAlignment,
  own: AlignedHypothesis,
  other: AlignedHypothesis,
): (at: number) => Features {
  const lexicon = pair.lexicon?.reversed;
  const rivals = ownWords(other).map((k) => meaningsOf(lexicon, other.aligned.links.targetIds[k]));
  const { sourceIds, targetIds } = own.aligned.links;
  return (at) => {
    const meanings = meaningsOf(lexicon, targetIds[at]);
    const shared = rivals.map((rival) => {
      let sum = 0;
      for (const [meaning, share] of meanings) sum += Math.min(share, rival.get(meaning) ?? 0);
      return sum;
    });
    return {
      mass: sourceIds.reduce((sum, id) => sum + (meanings.get(id) ?? 0), 0),
      peak: Math.max(0, ...meanings.values()),
      sharedMeaning: Math.max(0, ...shared),
      seen: targetIds[at] < 0 ? -1 : (lexicon?.count(targetIds[at]) ?? 0),
    };
  };
}

/** Whether the word suits its place, and would suit the same place in the other hypothesis. */
function fitFeatures(
  { pair: { languageModel } }: SourcedAlignment,
  own: Hypothesis,
  other: Hypothesis,
): (at: number) => Features {
  const [cohesion, otherCohesion] = [own, other].map(({ analysis }) => cohesionOf(languageModel, analysis));
  return (at) => {
    const place =
      own.similarity[at - 1] >= FIRM
        ? own.counterpart[at - 1] + 1
        : own.similarity[at + 1] >= FIRM
          ? own.counterpart[at + 1]
          : -1;
    const norms = [own.tokens[at].norm];
    return {
      lmCohesion: cohesion(at) + cohesion(at + 1),
      lmWithout: fluencyGain(languageModel, own.analysis, { from: at, to: at + 1 }, []).fit,
      lmSeam: place < 0 ? -NONE : otherCohesion(place),
      lmRestored: place < 0 ? NONE : fluencyGain(languageModel, other.analysis, { from: place, to: place }, norms).fit,
    };
  };
}

const [inSource, inOther, sourceInOther] = ['source', 'other', 'rival'].map(affinityFeatures);

function encoderFeatures(own: HypothesisEncoding, other: HypothesisEncoding, at: number): Features[] {
  const origin = own.inSource.partner[at];
  return [
    inSource(own.inSource, at),
    inOther(own.inOther, at),
    sourceInOther(other.ofSource, origin),
    { rivalGain: origin < 0 ? NONE : other.ofSource.best[origin] - own.inSource.own[at] },
  ];
}

/** The content words of one hypothesis that the other lacks, or has fewer of. */
export function unmatchedWords(alignment: SourcedAlignment, side: 'mt' | 'match'): WordCandidate[] {
  const otherSide = side === 'mt' ? 'match' : 'mt';
  const { [side]: own, [otherSide]: other, encoding } = alignment;
  const { links, coverage } = own.aligned;
  const [faint, fit] = [faintFeatures(alignment, own, other), fitFeatures(alignment, own, other)];
  return positions(
    own.tokens,
    ({ content, kind }, at) => content && kind === 'word' && isUnmatched(own, other, at),
  ).map((at) => ({
    at,
    features: [
      classFeatures(own.tokens[at]),
      {
        name: +isName(own, at),
        nameBeside: +(own.tokens[at - 1]?.name ?? false) + +(own.tokens[at + 1]?.name ?? false),
        weight: coverage.target.weight.values[at],
        // `echo` is the stored classifiers' key for the similarity.
        echo: own.similarity[at],
        mutual: +isMutual(own, other, at),
        support: own.support[at],
        bestEdge: links.targetBest[at],
        rival: links.sourceOf[at] < 0 ? NONE : rivalSupport(own, at, other),
        rivalMass: links.sourceOf[at] < 0 ? NONE : other.aligned.links.mass[links.sourceOf[at]],
      },
      slotFeatures(own, other, at),
      roomInSource(own, at),
      faint(at),
      fit(at),
      encoding ? encoderFeatures(encoding[side], encoding[otherSide], at) : [],
    ],
  }));
}
