// Competitive linking (Melamed, 2000): the best edge takes its two tokens, so one word cannot explain two.
import type { Edge } from './edges.js';

export interface Matching {
  /** Each source token's linked target token, or -1. */
  targetOf: Int32Array;
  sourceOf: Int32Array;
  /** The strength of each token's link, or 0. */
  sourceSupport: Float32Array;
  targetSupport: Float32Array;
}

/** How far from each other two tokens may stand and still share one translation. */
const UNIT_REACH = 2;
const UNIT_WEAKEST = 0.3;

/** `penalty` orders edges that compete; it does not weaken the links that win. */
export function compete(
  edges: readonly Edge[],
  sourceLength: number,
  targetLength: number,
  penalty: (edge: Edge) => number,
): Matching {
  const scores: number[] = [];
  const order: number[] = [];
  for (let k = 0; k < edges.length; k++) {
    scores.push(edges[k].strength - penalty(edges[k]));
    if (scores[k] > 0) order.push(k);
  }
  order.sort((a, b) => scores[b] - scores[a]);
  const targetOf = new Int32Array(sourceLength).fill(-1);
  const sourceOf = new Int32Array(targetLength).fill(-1);
  const sourceSupport = new Float32Array(sourceLength);
  const targetSupport = new Float32Array(targetLength);
  for (const k of order) {
    const { source, target, strength } = edges[k];
    if (targetOf[source] >= 0 || sourceOf[target] >= 0) continue;
    targetOf[source] = target;
    sourceOf[target] = source;
    sourceSupport[source] = targetSupport[target] = strength;
  }
  return { targetOf, sourceOf, sourceSupport, targetSupport };
}

/** Lets a token share a neighbour's translation: "capital city" for 首都, 人工 智能 for "AI". */
export function extendToUnits(matching: Matching, edges: readonly Edge[]): void {
  const { targetOf, sourceOf, sourceSupport, targetSupport } = matching;
  const [won, wonBy] = [targetOf.slice(), sourceOf.slice()];
  const isBeside = (a: number, b: number): boolean => b >= 0 && a !== b && Math.abs(a - b) <= UNIT_REACH;
  for (const { source, target, strength } of edges) {
    if (strength < UNIT_WEAKEST) continue;
    if (strength > sourceSupport[source] && isBeside(source, wonBy[target])) {
      targetOf[source] = target;
      sourceSupport[source] = strength;
    }
    if (strength > targetSupport[target] && isBeside(target, won[source])) {
      sourceOf[target] = source;
      targetSupport[target] = strength;
    }
  }
}
