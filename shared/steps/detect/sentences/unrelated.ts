// Tells a translation from a refusal, a reply or another row's text, which share a few words with the source at most.
import type { AlignedSegment } from '../../../alignment/aligned-segment.js';
import { cosineOf } from '../../../alignment/encoder/text-similarity.js';
import { lengthDeviation, pairVariance } from '../../../alignment/sentences/evidence.js';
import { isAligned, isWeaklyAligned } from '../../../alignment/words/support.js';
import { memoise } from '../../../base/text/memoise.js';
import type { Analysis } from '../../../language/language.js';
import type { Features } from '../../../ml/boosted-trees.js';
import { classify, type Evidence } from './classifiers.js';
import { asks, closestCosines, meanOver, unmatchedMean } from './measures.js';

/** How often the lexicon must have seen a word for the lack of its translation to mean much. */
const WELL_KNOWN = 20;
const BESIDE = 3;
/** A key that is put together anew must be hashed anew. */
const NAMED = { source: memoise((key) => `source${key}`), target: memoise((key) => `target${key}`) };

function sideFeatures({ pair, links, coverage, ...texts }: AlignedSegment, name: 'source' | 'target'): Features {
  const [{ tokens }, side] = [texts[name], coverage[name]];
  const [support, best, ids, lexicon] =
    name === 'source'
      ? [links.sourceSupport, links.sourceBest, links.sourceIds, pair.lexicon]
      : [links.targetSupport, links.targetBest, links.targetIds, pair.lexicon?.reversed];
  const sums = { known: 0, knownLost: 0, plain: 0, plainLinked: 0, namesLost: 0, small: 0, smallLinked: 0, rarity: 0 };
  tokens.forEach((token, at) => {
    const weight = side.weight.values[at];
    const lost = side.uncovered.values[at];
    const count = ids[at] < 0 ? 0 : (lexicon?.count(ids[at]) ?? 0);
    if (count >= WELL_KNOWN) {
      sums.known += weight;
      sums.knownLost += lost;
    }
    if (token.name || token.kind === 'number') sums.namesLost += lost;
    else {
      sums.plain += weight;
      sums.plainLinked = sums.plainLinked + weight - lost;
    }
    if (token.kind === 'word' && !token.content) {
      sums.small++;
      sums.smallLinked += support[at];
    }
    sums.rarity += (weight - lost) / Math.log(count + 20);
  });
  const features = {
    Weight: side.weight.over(),
    Lost: side.uncovered.over(),
    LostShare: side.uncoveredShare(),
    Firm: meanOver(side, (at) => +isAligned(support[at]))(),
    Best: meanOver(side, (at) => best[at])(),
    KnownLost: sums.knownLost,
    KnownLostShare: (sums.knownLost + 0.2) / (sums.known + 0.5),
    PlainLinked: (sums.plainLinked + 0.25) / (sums.plain + 0.5),
    NamesLost: sums.namesLost,
    FunctionWords: sums.small,
    FunctionWordsLinked: (sums.smallLinked + 0.3) / (sums.small + 1),
    RareLinked: sums.rarity,
  };
  return Object.fromEntries(Object.entries(features).map(([key, value]) => [NAMED[name](key), value]));
}

/** Chance links are scattered, where a translation keeps neighbours together. */
function keptTogether({ links: { targetOf, sourceSupport } }: AlignedSegment): number {
  const linked = Array.from(targetOf).filter((j, i) => j >= 0 && isWeaklyAligned(sourceSupport[i]));
  return (
    linked.filter((j, k) => k > 0 && j !== linked[k - 1] && Math.abs(j - linked[k - 1]) <= BESIDE).length /
    targetOf.length
  );
}

const marksIn = ({ tokens }: Analysis, marks: RegExp): number => tokens.filter(({ norm }) => marks.test(norm)).length;

function encoderFeatures(aligned: AlignedSegment): Features {
  const { encoding, coverage, pair } = aligned;
  if (!encoding) return {};
  const closest = closestCosines(aligned);
  const lexical = encoding.lexical.coverage;
  return {
    hasLexicon: +Boolean(pair.lexicon),
    similarity: encoding.similarity,
    sourceClosest: meanOver(coverage.source, (i) => closest.source[i])(),
    targetClosest: meanOver(coverage.target, (j) => closest.target[j])(),
    surest: meanOver(coverage.source, (i) => encoding.strongest[i])(),
    unmatched: unmatchedMean(aligned)(),
    lexicalLostShare: Math.min(lexical.source.uncoveredShare(), lexical.target.uncoveredShare()),
  };
}

export function unrelatedEvidence(aligned: AlignedSegment): Evidence {
  const { source, target, links, coverage } = aligned;
  const [from, to] = [sideFeatures(aligned, 'source'), sideFeatures(aligned, 'target')];
  const deviation = lengthDeviation(
    coverage.source.size.over(),
    coverage.target.size.over(),
    pairVariance(source, target),
  );
  const { matched, lost, added } = links.quantities;
  const both = {
    leastLost: Math.min(from.sourceLost, to.targetLost),
    leastLostShare: Math.min(from.sourceLostShare, to.targetLostShare),
    meanLostShare: (from.sourceLostShare + to.targetLostShare) / 2,
    leastKnownLost: Math.min(from.sourceKnownLost, to.targetKnownLost),
    mostBest: Math.max(from.sourceBest, to.targetBest),
    mass: meanOver(coverage.source, (i) => links.mass[i])(),
    together: keptTogether(aligned),
    lengthDeviation: Math.abs(deviation),
    numbersKept: matched.length,
    numbersUnmatched: lost.length + added.length,
    questionDiffers: +(asks(source) !== asks(target)),
    quotesDiffer: +(marksIn(source, /^"$/) > 0 !== marksIn(target, /^"$/) > 0),
    spaced: +(source.language.spaced && target.language.spaced),
  };
  // A literal that goes on after a spread adds each of its members the slow way.
  const features = Object.assign({}, from, to, both, encoderFeatures(aligned));
  return { features, vectorFeatures: (vectors) => ({ sentenceSimilarity: cosineOf(vectors.source, vectors.target) }) };
}

// biome-ignore format: a table
export const UNRELATED_MONOTONE = {
  sourceLostShare: 1, targetLostShare: 1, sourceFirm: -1, targetFirm: -1, sourceBest: -1, targetBest: -1,
  sourceKnownLostShare: 1, targetKnownLostShare: 1, sourcePlainLinked: -1, targetPlainLinked: -1,
  sourceFunctionWordsLinked: -1, targetFunctionWordsLinked: -1, sourceRareLinked: -1, targetRareLinked: -1,
  sourceNamesLost: 1, targetNamesLost: 1, leastLost: 1, leastLostShare: 1, meanLostShare: 1, leastKnownLost: 1,
  mostBest: -1, mass: -1, together: -1, lengthDeviation: 1, numbersKept: -1, numbersUnmatched: 1, questionDiffers: 1,
  quotesDiffer: 1, similarity: -1, sourceClosest: -1, targetClosest: -1, surest: -1, unmatched: 1, lexicalLostShare: 1,
  sentenceSimilarity: -1,
} as const;

/** The chance that the translation is of some other text. The pair must have a lexicon or the encoder. */
export async function unrelatedChance(aligned: AlignedSegment): Promise<number> {
  const hasWords = ({ tokens }: Analysis): boolean => tokens.some(({ kind }) => kind === 'word');
  const { source, target } = aligned;
  // Two texts do not point to one site by chance. The rest of an address may be localised.
  const sharesAddress = source.tokens.some(
    ({ kind, text }) => kind === 'url' && target.text.includes(text.split(/(?<!\/)\/(?!\/)/)[0]),
  );
  if (!hasWords(source) || !hasWords(target) || sharesAddress) return 0;
  const [chance] = await classify(aligned, 'unrelated', [unrelatedEvidence(aligned)]);
  return chance;
}
