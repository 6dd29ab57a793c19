import { BINS, type Binned, binFeatures } from './binned.js';
import { type Classifier, type Forest, type Layers, logOdds, sigmoid } from './boosted-trees.js';
import { type Random, seededRandom } from './random.js';

export interface Example {
  features: Layers;
  /** From 0 to 1. */
  label: number;
  weight?: number;
}

export interface TreeOptions {
  trees: number;
  depth: number;
  learningRate?: number;
  /** The least curvature (about weight × p × (1 − p)) that a leaf must rest on. */
  minimumLeaf?: number;
  /** Features that may only raise (1) or only lower (-1) the score, which keeps noisy labels from misleading. */
  monotone?: Readonly<Record<string, 1 | -1>>;
  /** Continue from this classifier, correcting what it gets wrong on the examples. */
  base?: Classifier;
}

const ROW_SHARE = 0.5;
const FEATURE_SHARE = 0.6;
const RIDGE = 5;

/** The rows that reach a node, with their summed gradient and curvature in each bin of each feature. */
interface Node {
  rows: Uint32Array;
  histogram: Float64Array;
  lowest: number;
  highest: number;
}

interface Split {
  feature: number;
  bin: number;
  /** Between the two sides' values: under a monotone feature, neither side's leaves may cross it. */
  middle: number;
}

const clamp = (value: number, node: Node): number => Math.min(node.highest, Math.max(node.lowest, value));

class Booster {
  private readonly binned: Binned;
  private readonly scores: Float64Array;
  private readonly gradients: Float64Array;
  private readonly directions: number[];
  private readonly random: Random = seededRandom(1);
  private readonly inner: number;
  private features = new Int32Array(0);
  private readonly cuts: Uint8Array;
  readonly forest: Forest;

  constructor(
    private readonly examples: readonly Example[],
    private readonly options: TreeOptions,
    start: Classifier,
  ) {
    this.binned = binFeatures(examples.map(({ features }) => features));
    this.scores = Float64Array.from(examples, ({ features }) => logOdds(start, features));
    this.gradients = new Float64Array(2 * examples.length);
    this.directions = this.binned.names.map((name) => options.monotone?.[name] ?? 0);
    this.inner = 2 ** options.depth - 1;
    this.cuts = new Uint8Array(this.inner);
    this.forest = {
      names: this.binned.names,
      depth: options.depth,
      splits: new Uint8Array(options.trees * this.inner),
      thresholds: new Float32Array(options.trees * this.inner),
      leaves: new Float32Array(options.trees * (this.inner + 1)),
    };
  }

  addTree(tree: number): void {
    const chosen: number[] = [];
    this.examples.forEach(({ label, weight = 1 }, row) => {
      if (this.random() >= ROW_SHARE) return;
      const predicted = sigmoid(this.scores[row]);
      this.gradients[2 * row] = weight * (label - predicted);
      this.gradients[2 * row + 1] = weight * predicted * (1 - predicted);
      chosen.push(row);
    });
    const all = Int32Array.from(this.binned.names.keys());
    const some = all.filter(() => this.random() < FEATURE_SHARE);
    this.features = some.length ? some : all;
    const rows = Uint32Array.from(chosen);
    this.grow(tree, 0, { rows, histogram: this.histogramOf(rows), lowest: -Infinity, highest: Infinity });
    this.addVotes(tree);
  }

  private histogramOf(rows: Uint32Array): Float64Array {
    const { features, gradients } = this;
    const { bins, names } = this.binned;
    const histogram = new Float64Array(features.length * BINS * 2);
    for (const row of rows) {
      const gradient = gradients[2 * row];
      const curvature = gradients[2 * row + 1];
      const first = row * names.length;
      for (let k = 0; k < features.length; k++) {
        const cell = (k * BINS + bins[first + features[k]]) * 2;
        histogram[cell] += gradient;
        histogram[cell + 1] += curvature;
      }
    }
    return histogram;
  }

  private bestSplit(node: Node, gradient: number, curvature: number): Split | undefined {
    const { minimumLeaf = 2 } = this.options;
    let best: Split | undefined;
    let bestGain = gradient ** 2 / (curvature + RIDGE) + 1e-6;
    this.features.forEach((feature, k) => {
      let [leftGradient, leftCurvature] = [0, 0];
      for (let bin = 0; bin < this.binned.edges[feature].length; bin++) {
        leftGradient += node.histogram[(k * BINS + bin) * 2];
        leftCurvature += node.histogram[(k * BINS + bin) * 2 + 1];
        if (leftCurvature < minimumLeaf || curvature - leftCurvature < minimumLeaf) continue;
        const left = leftGradient / (leftCurvature + RIDGE);
        const right = (gradient - leftGradient) / (curvature - leftCurvature + RIDGE);
        const gain = left * leftGradient + right * (gradient - leftGradient);
        if (gain <= bestGain || (right - left) * this.directions[feature] < 0) continue;
        bestGain = gain;
        best = { feature, bin, middle: clamp((left + right) / 2, node) };
      }
    });
    return best;
  }

  private grow(tree: number, index: number, node: Node): void {
    let [gradient, curvature] = [0, 0];
    for (let bin = 0; bin < BINS; bin++) {
      gradient += node.histogram[2 * bin];
      curvature += node.histogram[2 * bin + 1];
    }
    if (index >= this.inner) {
      const value = clamp(gradient / (curvature + RIDGE), node) * (this.options.learningRate ?? 0.1);
      this.forest.leaves[tree * (this.inner + 1) + index - this.inner] = value;
      return;
    }
    const split = this.bestSplit(node, gradient, curvature);
    const at = tree * this.inner + index;
    this.cuts[index] = split?.bin ?? BINS;
    this.forest.splits[at] = split?.feature ?? 0;
    this.forest.thresholds[at] = split ? this.binned.edges[split.feature][split.bin] : Infinity;
    // With no split, every row goes left.
    const children = split ? this.divide(node, split) : [node];
    for (const [side, child] of children.entries()) this.grow(tree, 2 * index + 1 + side, child);
  }

  private divide(node: Node, { feature, bin, middle }: Split): Node[] {
    const { bins, names } = this.binned;
    const { rows } = node;
    let leftCount = 0;
    for (let k = 0; k < rows.length; k++) {
      const row = rows[k];
      if (bins[row * names.length + feature] > bin) continue;
      rows[k] = rows[leftCount];
      rows[leftCount++] = row;
    }
    const sides = [rows.subarray(0, leftCount), rows.subarray(leftCount)];
    const smaller = leftCount * 2 < rows.length ? 0 : 1;
    const counted = this.histogramOf(sides[smaller]);
    const rest = node.histogram.map((sum, cell) => sum - counted[cell]);
    return sides.map((sideRows, side) => {
      const direction = this.directions[feature] * (side ? 1 : -1);
      return {
        rows: sideRows,
        histogram: side === smaller ? counted : rest,
        lowest: direction > 0 ? middle : node.lowest,
        highest: direction < 0 ? middle : node.highest,
      };
    });
  }

  private addVotes(tree: number): void {
    const { inner, cuts, scores } = this;
    const { bins, names } = this.binned;
    const splits = this.forest.splits.subarray(tree * inner);
    const leaves = this.forest.leaves.subarray(tree * (inner + 1));
    for (let row = 0; row < scores.length; row++) {
      let node = 0;
      while (node < inner) node = 2 * node + 1 + +(bins[row * names.length + splits[node]] > cuts[node]);
      scores[row] += leaves[node - inner];
    }
  }
}

function priorOf(examples: readonly Example[]): Classifier {
  let [yes, no] = [1, 1];
  for (const { label, weight = 1 } of examples) {
    yes += weight * label;
    no += weight * (1 - label);
  }
  return { bias: Math.log(yes / no), forests: [] };
}

/** Fits trees to the logistic loss. The same examples always give the same classifier. */
export function trainClassifier(examples: readonly Example[], options: TreeOptions): Classifier {
  const start = options.base ?? priorOf(examples);
  if (!examples.length) return start;
  const booster = new Booster(examples, options, start);
  for (let tree = 0; tree < options.trees; tree++) booster.addTree(tree);
  return { bias: start.bias, forests: [...start.forests, booster.forest] };
}
