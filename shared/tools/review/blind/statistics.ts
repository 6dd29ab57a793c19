import type { Estimate } from '../../metrics/bootstrap.js';

/** The normal quantile for a 95% interval. */
const Z = 1.959964;

/** Wilson's score interval (1927), which stays honest for few cases and for shares near 0 or 1. */
export function wilson(share: number, count: number): Estimate {
  const pull = Z ** 2 / count;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = (Z * Math.sqrt((share * (1 - share) + pull / 4) / count)) / (1 + pull);
  return { value: share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The exact two-sided sign test: how often a fair coin splits this unevenly. */
export function signTest(wins: number, losses: number): number {
  const count = wins + losses;
  // In logarithms, because half to the power of a large count is zero.
  let [logChance, tail] = [-count * Math.LN2, 0];
  for (let k = 0; k <= Math.min(wins, losses); k++) {
    tail += Math.exp(logChance);
    logChance += Math.log((count - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

export interface Agreement {
  /** Those with two answers or more. */
  segments: number;
  /** How often two answers on one segment are the same. */
  observed: number;
  /** Krippendorff's alpha for nominal data. None if every answer is the same, when chance explains it all. */
  alpha?: number;
}

/** The ordered pairs of answers that are the same. */
function matches(answers: readonly unknown[]): number {
  const counts = [...new Set(answers)].map((value) => answers.filter((answer) => answer === value).length);
  return counts.reduce((sum, count) => sum + count * (count - 1), 0);
}

/** Takes each segment's answers, however many it has. */
export function agreementOf(segments: readonly (readonly unknown[])[]): Agreement | undefined {
  const shared = segments.filter((answers) => answers.length > 1);
  const all = shared.flat();
  if (shared.length === 0) return undefined;
  const observed = shared.reduce((sum, answers) => sum + matches(answers) / (answers.length - 1), 0) / all.length;
  const expected = matches(all) / (all.length * (all.length - 1));
  return {
    segments: shared.length,
    observed,
    alpha: expected < 1 ? (observed - expected) / (1 - expected) : undefined,
  };
}
