// Supervised discretisation by the minimum description length rule of Fayyad and Irani (1993).

/** The weight of negative and of positive examples. */
export type ClassWeights = [number, number];

const size = ([no, yes]: ClassWeights): number => no + yes;
const classes = (weights: ClassWeights): number => weights.filter((weight) => weight > 0).length;
const minus = (a: ClassWeights, b: ClassWeights): ClassWeights => [a[0] - b[0], a[1] - b[1]];
const entropy = (weights: ClassWeights): number =>
  weights.reduce((sum, weight) => (weight > 0 ? sum + weight * Math.log2(size(weights) / weight) : sum), 0) /
  size(weights);

const bitsSaved = (whole: ClassWeights, left: ClassWeights, right: ClassWeights): number =>
  size(whole) * entropy(whole) - size(left) * entropy(left) - size(right) * entropy(right);

function bitsToDescribe(whole: ClassWeights, left: ClassWeights, right: ClassWeights): number {
  const term = (weights: ClassWeights): number => classes(weights) * entropy(weights);
  return Math.log2(Math.max(1, size(whole) - 1) * (3 ** classes(whole) - 2)) - term(whole) + term(left) + term(right);
}

/** The cuts, in order, that tell more about the class than they take to describe. */
export function cutPoints(weightsByValue: ReadonlyMap<number, ClassWeights>): number[] {
  const sorted = [...weightsByValue].sort((a, b) => a[0] - b[0]);
  const below: ClassWeights[] = [[0, 0]];
  for (const [i, [, [no, yes]]] of sorted.entries()) below.push([below[i][0] + no, below[i][1] + yes]);

  const split = (from: number, to: number): number[] => {
    if (to - from < 2) return [];
    const sides = (at: number): [ClassWeights, ClassWeights, ClassWeights] => [
      minus(below[to], below[from]),
      minus(below[at], below[from]),
      minus(below[to], below[at]),
    ];
    let best = from + 1;
    for (let at = from + 2; at < to; at++) if (bitsSaved(...sides(at)) > bitsSaved(...sides(best))) best = at;
    if (!(bitsSaved(...sides(best)) > bitsToDescribe(...sides(best)))) return [];
    return [...split(from, best), (sorted[best - 1][0] + sorted[best][0]) / 2, ...split(best, to)];
  };
  return split(0, sorted.length);
}
