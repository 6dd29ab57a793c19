// Dropped sentences and clauses, and cut-off endings, judged by their meaning as well as by their length.
import { type AlignedSegment, literal } from '../../../alignment/aligned-segment.js';
import { cosineOf } from '../../../alignment/encoder/text-similarity.js';
import { type Bead, isGap, spanning } from '../../../alignment/sentences/align-sentences.js';
import { hasFinalStop, lengthDeviation, pairVariance } from '../../../alignment/sentences/evidence.js';
import { endsMidPhrase } from '../../../alignment/sentences/missing-sentences.js';
import type { Analysis, Range } from '../../../language/language.js';
import type { Features } from '../../../ml/boosted-trees.js';
import { classify, type Evidence, type SentenceEmbeddings } from './classifiers.js';
import { closestCosines, meanOver, unmatchedMean } from './measures.js';
import { ROOM_MONOTONE, roomFeaturesOf } from './room.js';
import { type SourceStretch, stretchesOf } from './stretches.js';

export interface ScoredStretch extends SourceStretch {
  confidence: number;
  /** It is worth a look, but no alarm. */
  isDoubtful?: boolean;
}

/** The last few tokens, which any cut takes. */
const TAIL = 6;

/** For any token range, the sentences that it touches. */
function sentenceFinder({ sentences }: Analysis): (tokens: Range) => Range {
  const indices = sentences.flatMap(({ from, to }, k) => new Array<number>(to - from).fill(k));
  return ({ from, to }) => (to > from ? { from: indices[from], to: indices[to - 1] + 1 } : { from: 0, to: 0 });
}

function evidenceReader(aligned: AlignedSegment): (stretch: SourceStretch) => Evidence {
  const { source, target, links, coverage, encoding, gapTags } = aligned;
  const { source: sourceCoverage, target: targetCoverage } = coverage;
  const { beads, ofSource } = links.sentences;
  const [inSource, inTarget] = [sentenceFinder(source), sentenceFinder(target)];
  const variance = pairVariance(source, target);
  const closest = closestCosines(aligned).source;
  const best = meanOver(sourceCoverage, (i) => links.sourceBest[i]);
  const [unmatched, meanClosest] = [unmatchedMean(aligned), meanOver(sourceCoverage, (i) => closest[i])];
  const excess = meanOver(sourceCoverage, (i) => encoding?.excess[i] ?? 0, 0);

  const roomFeatures = roomFeaturesOf(aligned);

  const encoderFeatures = (tokens: Range, tail: Range): Features => ({
    hasLexicon: +Boolean(aligned.pair.lexicon),
    unmatched: unmatched(tokens),
    tailUnmatched: unmatched(tail),
    closest: meanClosest(tokens),
    closestBehind: meanClosest() - meanClosest(tokens),
    excess: excess(tokens) - excess(),
    lexicalLostShare: literal(aligned).coverage.source.uncoveredShare(tokens.from, tokens.to),
  });

  function vectorFeatures(vectors: SentenceEmbeddings, own: number, around: Bead): Features {
    const [from, to] = [inSource(around.source), inTarget(around.target)];
    const [sources, targets] = [vectors.source.slice(from.from, from.to), vectors.target.slice(to.from, to.to)];
    const others = sources.toSpliced(own - from.from, 1);
    const matches = targets.map((vector) => cosineOf([vectors.source[own]], [vector]));
    const leads = targets.map(
      (vector, k) => matches[k] - Math.max(0, ...others.map((other) => cosineOf([other], [vector]))),
    );
    const similarity = cosineOf(sources, targets);
    return {
      sentenceSimilarity: similarity,
      gainWithout: cosineOf(others, targets) - similarity,
      bestMatch: Math.max(0, ...matches),
      bestLead: Math.max(-1, ...leads),
    };
  }

  return ({ kind, tokens }) => {
    const index = ofSource[tokens.from];
    const bead = beads[index];
    const around = spanning(
      beads[Math.max(0, index - 1)],
      beads[Math.min(beads.length - 1, ofSource[tokens.to - 1] + 1)],
    );
    const tail = { from: Math.max(0, tokens.to - TAIL), to: tokens.to };
    const deviation = (of: Bead, less = 0): number =>
      lengthDeviation(
        Math.max(0, sourceCoverage.size.in(of.source) - less),
        targetCoverage.size.in(of.target),
        variance,
      );
    const countOf = ({ from, to }: Range): number => to - from;
    const [share, isEnding] = [sourceCoverage.uncoveredShare(tokens.from, tokens.to), kind === 'ending'];
    const restShare =
      (sourceCoverage.uncovered.in(around.source) - sourceCoverage.uncovered.in(tokens) + 0.3) /
      (sourceCoverage.weight.in(around.source) - sourceCoverage.weight.in(tokens) + 1);
    const features = {
      isEnding: +isEnding,
      isClause: +(kind === 'clause'),
      sentences: source.sentences.length,
      fewerInAll: source.sentences.length - target.sentences.length,
      weight: sourceCoverage.weight.in(tokens),
      size: sourceCoverage.size.in(tokens),
      lost: sourceCoverage.uncovered.in(tokens),
      lostShare: share,
      lostOverRest: share - restShare,
      tailLostShare: sourceCoverage.uncoveredShare(tail.from, tail.to),
      best: best(tokens),
      gap: isGap(bead) ? (bead.confidence ?? 0) : -1,
      beadDeviation: deviation(bead),
      beadBalance: sourceCoverage.uncovered.in(bead.source) - targetCoverage.uncovered.in(bead.target),
      beadSpareShare: targetCoverage.uncoveredShare(bead.target.from, bead.target.to),
      beadSentences: countOf(inSource(bead.source)) - countOf(inTarget(bead.target)),
      deviation: deviation(around),
      fitsWithout: Math.abs(deviation(around)) - Math.abs(deviation(around, sourceCoverage.size.in(tokens))),
      ratio: coverage.lengthRatio(),
      balance: sourceCoverage.uncovered.in(around.source) - targetCoverage.uncovered.in(around.target),
      spareShare: targetCoverage.uncoveredShare(around.target.from, around.target.to),
      fewerSentences: countOf(inSource(around.source)) - countOf(inTarget(around.target)),
      hasStops: +(target.language.profile.typography.stop !== ''),
      spaced: +(source.language.spaced && target.language.spaced),
      sourceStops: +(isEnding && hasFinalStop(source)),
      midPhrase: +(isEnding && endsMidPhrase(target)),
      finalGap: isEnding && gapTags ? gapTags.gaps[target.tokens.length] : 0,
      ...roomFeatures(tokens, around.target),
      ...(encoding && encoderFeatures(tokens, tail)),
    };
    return { features, vectorFeatures: (vectors) => vectorFeatures(vectors, inSource(tokens).from, around) };
  };
}

// biome-ignore format: a table
export const MISSING_MONOTONE = {
  lost: 1, lostShare: 1, lostOverRest: 1, tailLostShare: 1, best: -1, gap: 1, beadDeviation: -1, beadBalance: 1,
  deviation: -1, fitsWithout: 1, ratio: -1, balance: 1, spareShare: -1, fewerSentences: 1, sourceStops: 1, midPhrase: 1,
  unmatched: 1, tailUnmatched: 1, closest: -1, closestBehind: 1, excess: 1, lexicalLostShare: 1, gainWithout: 1,
  bestMatch: -1, bestLead: -1, fewerInAll: 1, sentences: -1, ...ROOM_MONOTONE,
} as const;

export function missingEvidence(aligned: AlignedSegment): (SourceStretch & Evidence)[] {
  const stretches = aligned.target.tokens.length > 0 ? stretchesOf(aligned) : [];
  const read = stretches.length > 0 ? evidenceReader(aligned) : undefined;
  return read ? stretches.map((stretch) => ({ ...stretch, ...read(stretch) })) : [];
}

/** Every stretch with its chance of being missing. The pair must have a lexicon or the encoder. */
export async function scoreStretches(aligned: AlignedSegment): Promise<ScoredStretch[]> {
  const evidence = missingEvidence(aligned);
  const chances = await classify(aligned, 'missing', evidence);
  return evidence.map(({ kind, tokens, at }, k) => ({ kind, tokens, at, confidence: chances[k] }));
}
