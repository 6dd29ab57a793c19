import type { Analysis } from '../language/language.js';
import { addRow, dot } from '../ml/vectors/vector.js';
import { encoderEdges } from './encoder/edges.js';
import type { Embedding } from './encoder/embedding.js';
import { type Band, similarities } from './encoder/similarities.js';
import type { GapTags } from './gaps/tagger.js';
import { windowsOf } from './gaps/windows.js';
import type { Pair } from './pair.js';
import { alignWords, type SpanMatch, type WordAlignment } from './words/align-words.js';
import { Coverage } from './words/coverage.js';
import type { Edge } from './words/edges.js';

/** What the encoder makes of a source and its translation. */
export interface EncoderFeatures {
  cosines: Band;
  /** The cosine of the two whole texts. */
  similarity: number;
  /** For each source token, how far it points the way that the source differs from its translation. */
  excess: Float32Array;
  /** For each source token, the encoder's strongest link. */
  strongest: Float32Array;
  /** The aligned segment without the encoder. Two witnesses tell more apart than merged. */
  lexical: AlignedSegment;
}

/** A source and its translation, analysed and linked once for every later step. */
export interface AlignedSegment {
  pair: Pair;
  source: Analysis;
  target: Analysis;
  links: WordAlignment;
  coverage: Coverage;
  encoding?: EncoderFeatures;
  gapTags?: GapTags;
}

/** Without the encoder, whether or not the pair has one. */
export function alignLexically(
  pair: Pair,
  source: Analysis,
  target: Analysis,
  known?: readonly SpanMatch[],
  encoded?: readonly Edge[],
): AlignedSegment {
  const links = alignWords(pair, source, target, known, encoded);
  return { pair, source, target, links, coverage: new Coverage(pair, source, target, links) };
}

/** For rules that were set by a lexicon's links: the encoder also links words that are only alike. */
export const literal = (aligned: AlignedSegment): AlignedSegment =>
  (aligned.pair.lexicon && aligned.encoding?.lexical) || aligned;

export const rowOf = ({ tokens, dimensions }: Embedding, at: number): Float32Array =>
  tokens.subarray(at * dimensions, (at + 1) * dimensions);

/** With the pair's encoder, if it has one. */
export async function alignSegment(
  pair: Pair,
  source: Analysis,
  target: Analysis,
  known?: readonly SpanMatch[],
): Promise<AlignedSegment> {
  const lexical = alignLexically(pair, source, target, known);
  if (!pair.encoder) return lexical;
  const [from, to] = await Promise.all([pair.encoder.embed(source, { isSource: true }), pair.encoder.embed(target)]);
  const cosines = await similarities(from, to);
  const edges = encoderEdges(lexical, cosines);
  const strongest = new Float32Array(source.tokens.length);
  for (const edge of edges) strongest[edge.source] = Math.max(strongest[edge.source], edge.strength);
  const difference = from.sentence.slice();
  addRow(difference, -1, to.sentence, 0);
  const excess = strongest.map((_, i) => dot(rowOf(from, i), difference));
  const encoding = { cosines, similarity: dot(from.sentence, to.sentence), excess, strongest, lexical };
  const aligned = alignLexically(pair, source, target, known, edges);
  const gapTags = await pair.tagGaps?.(
    { analysis: source, embedding: from },
    { analysis: target, embedding: to },
    windowsOf(aligned.links.sentences.beads),
  );
  return { ...aligned, encoding, gapTags };
}
