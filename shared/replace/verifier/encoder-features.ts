// What the encoder adds to a alignment: how near each word's meaning comes to a word of the other two texts.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { encoderEdges } from '../../alignment/encoder/edges.js';
import type { Embedding, Encoder } from '../../alignment/encoder/embedding.js';
import { type Band, similarities } from '../../alignment/encoder/similarities.js';
import type { Edge } from '../../alignment/words/edges.js';
import type { Analysis } from '../../language/language.js';
import { dot } from '../../ml/vectors/vector.js';

/** How the tokens of one text fare in another. */
export interface Affinity {
  /** The cosine of the two whole texts. */
  whole: number;
  /** The greatest cosine with any token. */
  best: Float32Array;
  /** How much better that token likes another. */
  behind: Float32Array;
  /** The token that it gets when each content word may be taken once, or -1, and their cosine. */
  partner: Int32Array;
  own: Float32Array;
  /** How far the token points the way that its text differs from the other. */
  excess: Float32Array;
  /** Its strongest link. Only between a source and a hypothesis. */
  link: Float32Array;
}

/** A hypothesis in the source, the source in it, and it in the other hypothesis. */
export interface HypothesisEncoding {
  inSource: Affinity;
  ofSource: Affinity;
  inOther: Affinity;
}

export type MatchEncoding = Record<'mt' | 'match', HypothesisEncoding>;

interface Encoded extends Embedding {
  analysis: Analysis;
}

/** Unrelated words are about this alike. */
const UNRELATED = 0.15;

function blankAffinity({ analysis, tokens, sentence, dimensions }: Encoded, other: Encoded): Affinity {
  const { length } = analysis.tokens;
  const difference = sentence.map((value, k) => value - other.sentence[k]);
  const [best, behind, own, link] = [0, 0, 0, 0].map(() => new Float32Array(length));
  const excess = best.map((_, at) => dot(difference, tokens, at * dimensions));
  return {
    whole: dot(sentence, other.sentence),
    best,
    behind,
    partner: new Int32Array(length).fill(-1),
    own,
    excess,
    link,
  };
}

function affinities(a: Encoded, b: Encoded, cosines: Band, links: readonly Edge[] = []): [Affinity, Affinity] {
  const [ofA, ofB] = [blankAffinity(a, b), blankAffinity(b, a)];
  const pairs: Edge[] = [];
  for (let i = 0; i < cosines.rows; i++) {
    for (let j = 0; j < cosines.columns; j++) {
      const strength = cosines.at(i, j);
      ofA.best[i] = Math.max(ofA.best[i], strength);
      ofB.best[j] = Math.max(ofB.best[j], strength);
      if (strength > UNRELATED) pairs.push({ source: i, target: j, strength });
    }
  }
  for (const { source: i, target: j, strength } of pairs.sort((x, y) => y.strength - x.strength)) {
    if (strength === ofA.best[i]) ofA.behind[i] = ofB.best[j] - strength;
    if (strength === ofB.best[j]) ofB.behind[j] = ofA.best[i] - strength;
    const areFree = ofA.partner[i] < 0 && ofB.partner[j] < 0;
    if (!areFree || !a.analysis.tokens[i].content || !b.analysis.tokens[j].content) continue;
    [ofA.partner[i], ofB.partner[j], ofA.own[i], ofB.own[j]] = [j, i, strength, strength];
  }
  for (const { source: i, target: j, strength } of links) {
    ofA.link[i] = Math.max(ofA.link[i], strength);
    ofB.link[j] = Math.max(ofB.link[j], strength);
  }
  return [ofA, ofB];
}

export async function encodeMatch(
  encoder: Encoder,
  ofMt: AlignedSegment,
  ofMatch: AlignedSegment,
  signal?: AbortSignal,
): Promise<MatchEncoding> {
  const [source, mt, match] = await Promise.all(
    [ofMt.source, ofMt.target, ofMatch.target].map(async (analysis) => ({
      analysis,
      ...(await encoder.embed(analysis, { signal })),
    })),
  );
  const encodingOf = async (
    aligned: AlignedSegment,
    hypothesis: Encoded,
    inOther: Affinity,
  ): Promise<HypothesisEncoding> => {
    const cosines = await similarities(source, hypothesis);
    const [ofSource, inSource] = affinities(source, hypothesis, cosines, encoderEdges(aligned, cosines));
    return { inSource, ofSource, inOther };
  };
  const [mtInMatch, matchInMt] = affinities(mt, match, await similarities(mt, match));
  return { mt: await encodingOf(ofMt, mt, mtInMatch), match: await encodingOf(ofMatch, match, matchInMt) };
}
