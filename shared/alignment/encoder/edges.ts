import { sigmoid } from '../../ml/boosted-trees.js';
import type { Edge } from '../words/edges.js';
import { featuresInContext, type LinkCandidate, type Linked, linkCandidatesOf } from './candidates.js';
import type { Band } from './similarities.js';

/** Two logistic regressions, the second over the first's strengths. `models/recipe/links/fit.ts` prints them. */
// biome-ignore format: a row for each round
const ROUNDS = [
  [-3.56, 1.58, 2.31, 1.96, -2.55, -3.04, 0.26, 1.42, 2.1, 0.06, -4.22, 1.71, -0.85, 0.71, 0.52, 0.97, -1.79, -0.02],
  [-4.2, 2.97, 1.95, 1.91, -1.63, -3.2, 0.31, -0.2, 2.94, 0.34, -4.31, 1.47, -0.66, 0.64, 0.5, 1.12, -2.14, -0.54],
];
const WEAKEST = 0.1;

/** Replaces each candidate's strength. */
export function rescore(candidates: LinkCandidate[], cosines: Band, weights: readonly number[]): void {
  featuresInContext(candidates, cosines).forEach((features, k) => {
    candidates[k].strength = sigmoid(features.reduce((sum, feature, at) => sum + feature * weights[at], 0));
  });
}

/** Links by the encoder, for `linkWords`. A strength is the chance that a person would draw the link. */
export function encoderEdges(linked: Linked, cosines: Band): Edge[] {
  const candidates = linkCandidatesOf(linked, cosines);
  for (const weights of ROUNDS) rescore(candidates, cosines, weights);
  return candidates.flatMap(({ source, target, strength }) => (strength < WEAKEST ? [] : { source, target, strength }));
}
