import type { ClassWeights } from './discretise.js';

/** Pearson's statistic for a table with a row for each of a feature's values and a column for each class. */
export function chiSquared(table: readonly ClassWeights[]): number {
  const totals = [0, 1].map((label) => table.reduce((sum, row) => sum + row[label], 0));
  let statistic = 0;
  for (const row of table) {
    for (const label of [0, 1]) {
      const expected = ((row[0] + row[1]) * totals[label]) / (totals[0] + totals[1]);
      if (expected > 0) statistic += (row[label] - expected) ** 2 / expected;
    }
  }
  return statistic;
}

/**
 * The statistic as a standard normal deviate (Wilson and Hilferty 1931), so that features with few values and
 * with many can be ranked together.
 */
export function dependence(table: readonly ClassWeights[]): number {
  const freedom = table.filter(([no, yes]) => no + yes > 0).length - 1;
  if (freedom < 1) return 0;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquared(table) / freedom) - 1 + variance) / Math.sqrt(variance);
}
