/** A metric whose corpus score is a function of its segments' statistics, summed. */
export interface Metric {
  readonly name: string;
  /** There must be at least one reference. */
  statistics(hypothesis: string, references: readonly string[]): number[];
  /** On a scale of 100, from one segment's statistics or from a sum of them. */
  score(statistics: readonly number[]): number;
}

export const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

export function sumStatistics(segments: readonly (readonly number[])[]): number[] {
  const sum = segments[0].map(() => 0);
  for (const statistics of segments) for (let i = 0; i < sum.length; i++) sum[i] += statistics[i];
  return sum;
}

/** The statistics that score highest; the first on a tie. */
export const bestStatistics = (candidates: number[][], score: Metric['score']): number[] =>
  candidates.reduce((best, next) => (score(next) > score(best) ? next : best));
