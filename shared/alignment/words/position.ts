// Where a source token's translation is expected, so that a word links to the right one of several.

import type { Bead } from '../sentences/align-sentences.js';
import type { Matching } from './compete.js';
import type { Edge } from './edges.js';
import { isAligned } from './support.js';

type Penalty = (edge: Edge) => number;

const OFF_DIAGONAL = 0.25;
/** Sentences are split and aligned wrongly now and then, so a link may still reach into the next one. */
const PER_BEAD = 0.35;
const PER_DOUBLING = 0.06;
const ANCHORS_EACH_SIDE = 2;

export interface BeadIndex {
  beads: readonly Bead[];
  ofSource: Int32Array;
  ofTarget: Int32Array;
}

export function indexBeads(beads: readonly Bead[], sourceLength: number, targetLength: number): BeadIndex {
  const [ofSource, ofTarget] = [new Int32Array(sourceLength), new Int32Array(targetLength)];
  beads.forEach(({ source, target }, k) => {
    ofSource.fill(k, source.from, source.to);
    ofTarget.fill(k, target.from, target.to);
  });
  return { beads, ofSource, ofTarget };
}

const beadsApart = ({ ofSource, ofTarget }: BeadIndex, edge: Edge): number =>
  Math.abs(ofSource[edge.source] - ofTarget[edge.target]);

export const byDiagonal =
  (index: BeadIndex): Penalty =>
  (edge) => {
    const apart = beadsApart(index, edge);
    if (apart > 0) return apart * PER_BEAD + OFF_DIAGONAL / 2;
    const { source, target } = index.beads[index.ofSource[edge.source]];
    const along = (edge.source - source.from + 0.5) / (source.to - source.from);
    return OFF_DIAGONAL * Math.abs(along - (edge.target - target.from + 0.5) / (target.to - target.from));
  };

/** How far an edge's target is from the translations of the source token's well-linked neighbours. */
export function distanceFromNeighbours({
  targetOf,
  sourceSupport,
}: Matching): (source: number, target: number) => number {
  const anchors: number[] = [];
  const anchorsBefore = new Int32Array(targetOf.length);
  for (let i = 0; i < targetOf.length; i++) {
    anchorsBefore[i] = anchors.length;
    if (isAligned(sourceSupport[i])) anchors.push(i);
  }
  return (source, target) => {
    const next = anchorsBefore[source];
    const last = Math.min(anchors.length, next + ANCHORS_EACH_SIDE + +(anchors[next] === source));
    let distance = Number.POSITIVE_INFINITY;
    for (let k = Math.max(0, next - ANCHORS_EACH_SIDE); k < last; k++) {
      if (anchors[k] === source) continue;
      const anchor = targetOf[anchors[k]];
      const inOrder = anchors[k] < source === anchor < target;
      distance = Math.min(
        distance,
        Math.abs(target - anchor) + (inOrder ? -1 : 0) + (Math.abs(anchors[k] - source) - 1) / 3,
      );
    }
    return Number.isFinite(distance) ? distance : 0;
  };
}

/** Words that stand together are translated together, wherever the phrase has moved to. */
export function byCohesion(index: BeadIndex, first: Matching): Penalty {
  const distance = distanceFromNeighbours(first);
  const diagonal = byDiagonal(index);
  return (edge) => {
    const offDiagonal = diagonal(edge) * (beadsApart(index, edge) > 0 ? 0.8 : 0.4);
    // A neighbour's own translation is at -1, which must earn nothing, or the weakest edge would take it.
    return offDiagonal + PER_DOUBLING * Math.log2(1 + Math.max(0, distance(edge.source, edge.target)));
  };
}
