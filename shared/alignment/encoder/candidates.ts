// The pairs of tokens that might be links, and what speaks for each.
import type { Analysis } from '../../language/language.js';
import type { WordAlignment } from '../words/align-words.js';
import type { Edge } from '../words/edges.js';
import { byDiagonal } from '../words/position.js';
import { Band } from './similarities.js';

/** A source and its translation, with the links that were found without the encoder. */
export interface Linked {
  source: Analysis;
  target: Analysis;
  links: WordAlignment;
}

export interface LinkCandidate extends Edge {
  /** Those that do not depend on the other candidates' strengths. */
  features: number[];
}

const TEMPERATURE = 0.05;
const LEAST_SHARE = 0.03;
/** Sentences may be aligned wrongly, so a link across them is no worse than a far one within them. */
const FARTHEST = 0.2;
const PER_DISTANCE = 0.4;
const NEARBY = 3;

/** Each token shares itself among the other side's by a softmax (Dou and Neubig, 2021), and small shares are dropped. */
export function linkCandidatesOf({ source, target, links }: Linked, cosines: Band): LinkCandidate[] {
  const { rows, columns, width } = cosines;
  const diagonal = byDiagonal(links.sentences);
  const distance = (i: number, j: number): number =>
    Math.min(FARTHEST, diagonal({ source: i, target: j, strength: 0 }));
  const odds = new Float64Array(rows * width);
  const [rowSums, columnSums] = [new Float64Array(rows), new Float64Array(columns)];
  const [rowBest, columnBest] = [new Float64Array(rows), new Float64Array(columns)];
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = cosines.first(i), end = j + width; j < end; j++, at++) {
      // A token with no vector has a cosine of exactly 0.
      if (cosines.values[at] === 0) continue;
      odds[at] = Math.exp((cosines.values[at] - PER_DISTANCE * distance(i, j)) / TEMPERATURE);
      rowSums[i] += odds[at];
      columnSums[j] += odds[at];
      rowBest[i] = Math.max(rowBest[i], odds[at]);
      columnBest[j] = Math.max(columnBest[j], odds[at]);
    }
  }
  const candidates: LinkCandidate[] = [];
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = cosines.first(i), end = j + width; j < end; j++, at++) {
      const larger = odds[at] / Math.min(rowSums[i], columnSums[j]);
      if (!(larger > LEAST_SHARE)) continue;
      const smaller = odds[at] / Math.max(rowSums[i], columnSums[j]);
      const [a, b] = [source.tokens[i], target.tokens[j]];
      const isLinked = links.targetOf[i] === j || links.sourceOf[j] === i;
      // A dropped word is most like some neighbour's translation, but that has a better match of its own.
      const behind = TEMPERATURE * Math.log(Math.max(rowBest[i], columnBest[j]) / odds[at]);
      const features = [
        1,
        cosines.values[at],
        larger,
        smaller,
        behind,
        a.content && b.content ? behind : 0,
        +(a.name && b.name && behind > 0 && !isLinked),
        distance(i, j),
        +(a.content && b.content),
        +(a.content !== b.content),
        +((a.kind === 'punctuation') !== (b.kind === 'punctuation')),
        +isLinked,
        isLinked ? 0 : links.sourceSupport[i] + links.targetSupport[j],
      ];
      candidates.push({ source: i, target: j, strength: Math.sqrt(larger * smaller), features });
    }
  }
  return candidates;
}

/** All of each candidate's features: its own, then how strong its neighbours and its rivals are. */
export function featuresInContext(candidates: readonly LinkCandidate[], { rows, columns }: Band): number[][] {
  const strengths = new Band(rows, columns);
  const [rowSums, columnSums] = [new Float32Array(rows), new Float32Array(columns)];
  for (const { source, target, strength } of candidates) {
    strengths.values[source * strengths.width + target - strengths.first(source)] = strength;
    rowSums[source] += strength;
    columnSums[target] += strength;
  }
  return candidates.map(({ source: i, target: j, strength, features }) => {
    const beside = (down: number, across: number): number => strengths.at(i + down, j + across);
    let nearby = 0;
    for (let down = -NEARBY; down <= NEARBY; down++) {
      for (let across = -NEARBY; across <= NEARBY; across++) if (down && across) nearby += beside(down, across);
    }
    const rivals = [rowSums[i] - strength, columnSums[j] - strength];
    return [
      ...features,
      (i + j === 0 ? 1 : beside(-1, -1)) + (i === rows - 1 && j === columns - 1 ? 1 : beside(1, 1)),
      Math.log(0.3 + nearby),
      beside(-1, 0) + beside(1, 0) + beside(0, -1) + beside(0, 1),
      Math.min(1.5, rivals[0]) + Math.min(1.5, rivals[1]),
      Math.min(1, ...rivals),
    ];
  });
}
