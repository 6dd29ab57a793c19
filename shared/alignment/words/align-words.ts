import type { Span } from '../../base/contract.js';
import { tokensIn, tokensWhere } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { compareQuantities, type QuantityComparison } from '../../language/numbers/index.js';
import type { Pair } from '../pair.js';
import { alignSentences } from '../sentences/align-sentences.js';
import { compete, extendToUnits, type Matching } from './compete.js';
import { identityEdges, lexiconEdges, stemIds } from './direct.js';
import type { Edge } from './edges.js';
import { indirectEdges } from './indirect.js';
import { phraseEdges } from './phrases.js';
import { type BeadIndex, byCohesion, byDiagonal, indexBeads } from './position.js';
import { sentenceSimilarity } from './sentence-similarity.js';
import { isFirmlyAligned } from './support.js';

/** Which words of a source and its translation match, and the evidence behind that. */
export interface WordAlignment extends Matching {
  /** Each token's strongest edge, whether or not it won. */
  sourceBest: Float32Array;
  targetBest: Float32Array;
  /** Each token's id in the lexicon, or -1. */
  sourceIds: Int32Array;
  targetIds: Int32Array;
  /** For each source token, the share of its translations' probability that the target holds. */
  mass: Float32Array;
  /** For each source token, the probability of its likeliest translation. */
  peak: Float32Array;
  sentences: BeadIndex;
  quantities: QuantityComparison;
}

/** Two spans that are known to translate each other. */
export interface SpanMatch {
  source: Span;
  target: Span;
}

/** A word whose own translation is there, but taken, must not borrow the rest of the phrase. */
const ABSENT = 0.2;
const DOUBTED = 0.45;

/** Gives every token of two matching spans a link, in order. */
function join(matching: Matching, source: Range, target: Range): void {
  const [sourceLength, targetLength] = [source.to - source.from, target.to - target.from];
  if (sourceLength === 0 || targetLength === 0) return;
  for (let k = 0; k < sourceLength; k++) {
    matching.targetOf[source.from + k] = target.from + Math.floor((k * targetLength) / sourceLength);
    matching.sourceSupport[source.from + k] = 1;
  }
  for (let k = 0; k < targetLength; k++) {
    matching.sourceOf[target.from + k] = source.from + Math.floor((k * sourceLength) / targetLength);
    matching.targetSupport[target.from + k] = 1;
  }
}

const unalignedWords = (analysis: Analysis, support: Float32Array): number[] =>
  tokensWhere(analysis, (token, at) => token.kind === 'word' && token.content && !isFirmlyAligned(support[at]));

function strongest(edges: readonly Edge[], side: 'source' | 'target', support: Float32Array): Float32Array {
  const best = support.slice();
  for (const edge of edges) {
    const at = side === 'source' ? edge.source : edge.target;
    if (edge.strength > best[at]) best[at] = edge.strength;
  }
  return best;
}

/**
 * The encoder lets a dropped word lean on an article, or on a neighbour's translation. So its edge counts in full only
 * between words of one kind that are each other's best.
 */
function withDoubt(edges: readonly Edge[], source: Analysis, target: Analysis): Edge[] {
  const sourceBest = strongest(edges, 'source', new Float32Array(source.tokens.length));
  const targetBest = strongest(edges, 'target', new Float32Array(target.tokens.length));
  return edges.map((edge) => {
    const isBest = Math.fround(edge.strength) >= Math.max(sourceBest[edge.source], targetBest[edge.target]);
    const isAlike = source.tokens[edge.source].content === target.tokens[edge.target].content;
    return isBest && isAlike ? edge : { ...edge, strength: edge.strength * DOUBTED };
  });
}

/** `known` adds matches from outside the model, such as a glossary's, and `encoded` the encoder's edges. */
export function alignWords(
  pair: Pair,
  source: Analysis,
  target: Analysis,
  known: readonly SpanMatch[] = [],
  encoded?: readonly Edge[],
): WordAlignment {
  const [sourceLength, targetLength] = [source.tokens.length, target.tokens.length];
  const quantities = compareQuantities(
    { text: source.text, language: source.language.tag },
    { text: target.text, language: target.language.tag },
  );
  const settled = [...quantities.matched, ...known].map((match) => [
    tokensIn(source, match.source),
    tokensIn(target, match.target),
  ]);
  const sourceIds = stemIds(source.tokens, pair.lexicon?.sourceStems);
  const targetIds = stemIds(target.tokens, pair.lexicon?.targetStems);
  const { edges: listed, mass, peak } = lexiconEdges(pair.lexicon, sourceIds, targetIds);
  const direct = listed.concat(
    identityEdges(source, target),
    encoded ? withDoubt(encoded, source, target) : [],
    settled
      .map(([from, to]) => ({ source: from.from, target: to.from, strength: 1 }))
      .filter((edge) => edge.source < sourceLength && edge.target < targetLength),
  );

  const similarity = (pair.lexicon || encoded) && sentenceSimilarity(source, direct);
  const sentences = indexBeads(alignSentences(source, target, similarity), sourceLength, targetLength);
  const first = compete(direct, sourceLength, targetLength, byDiagonal(sentences));
  for (const [from, to] of settled) join(first, from, to);

  const unaligned = {
    source: unalignedWords(source, first.sourceSupport),
    target: unalignedWords(target, first.targetSupport),
  };
  const edges = direct.concat(
    indirectEdges(pair, source, target, unaligned),
    phraseEdges(
      pair,
      source,
      target,
      unaligned.source.filter((i) => mass[i] < ABSENT),
    ),
  );
  const matching = compete(edges, sourceLength, targetLength, byCohesion(sentences, first));
  extendToUnits(matching, edges);
  for (const [from, to] of settled) join(matching, from, to);

  const sourceBest = strongest(edges, 'source', matching.sourceSupport);
  const targetBest = strongest(edges, 'target', matching.targetSupport);
  const { targetOf, sourceOf, sourceSupport, targetSupport } = matching;
  // biome-ignore format: one row
  return { targetOf, sourceOf, sourceSupport, targetSupport, sourceBest, targetBest, sourceIds, targetIds, mass, peak, sentences, quantities };
}
