// Trains the gap tagger with AdamW (Loshchilov and Hutter, 2019).
import type { Matrix } from '../../../shared/alignment/encoder/matrix.js';
import { type EncodedText, gapInputsOf, widthsFor } from '../../../shared/alignment/gaps/inputs.js';
import { type GapWeights, MEETING } from '../../../shared/alignment/gaps/network.js';
import { type Random, seededRandom, shuffled } from '../../../shared/ml/random.js';
import { type Deletion, gradientsOf } from './gradients.js';

export interface GapExample {
  source: EncodedText;
  target: EncodedText;
  deletions: Deletion[];
}

const HIDDEN = 160;
const BATCH = 32;
const WARM_UP = 0.05;
const DECAY = 0.05;
const DROPOUT = 0.12;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
/** Most pairs of a word and a slot are soon ruled out this surely, and their gradients are most of the work. */
const NEGLIGIBLE = 1e-4;

export function randomWeights(dimensions: number, random: Random): GapWeights {
  const widths = widthsFor(dimensions);
  const layer = (rows: number, columns: number): Matrix => ({
    values: Float32Array.from({ length: rows * columns }, () => (2 * random() - 1) / Math.sqrt(rows)),
    rows,
    columns,
  });
  return {
    wordIn: layer(widths.words, HIDDEN),
    wordOut: layer(HIDDEN, 1 + 2 * MEETING),
    slotIn: layer(widths.slots, HIDDEN),
    slotOut: layer(HIDDEN, 1 + 2 * MEETING),
    pairIn: layer(widths.pairs, MEETING),
    pairOut: layer(MEETING, 1),
  };
}

function multiplyInto(values: Float32Array, factors: Float32Array): void {
  for (let at = 0; at < factors.length; at++) values[at] *= factors[at];
}

/** Blanks some of the vectors' values. A stretch of one long mask is far cheaper than a random number for each. */
function dropout(dimensions: number, random: Random): (inputs: Matrix) => void {
  const starts = 1 << 14;
  const mask = Float32Array.from({ length: starts + 2 * dimensions }, () => +(random() > DROPOUT) / (1 - DROPOUT));
  return ({ values, columns }) => {
    for (let first = 0; first < values.length; first += columns) {
      const start = Math.floor(random() * starts);
      multiplyInto(values.subarray(first), mask.subarray(start, start + 2 * dimensions));
    }
  };
}

/** A layer's weights, with the running means of their gradients and of those gradients' squares. */
interface Moving {
  values: Float32Array;
  means: Float64Array;
  squares: Float64Array;
}

const atRest = ({ values }: Matrix): Moving => ({
  values,
  means: new Float64Array(values.length),
  squares: new Float64Array(values.length),
});

function move({ values, means, squares }: Moving, gradient: Float32Array, rate: number, step: number): void {
  const stride = (rate * Math.sqrt(1 - SMOOTHING ** step)) / (1 - MOMENTUM ** step);
  const kept = 1 - rate * DECAY;
  for (let at = 0; at < values.length; at++) {
    const slope = gradient[at];
    means[at] = MOMENTUM * means[at] + (1 - MOMENTUM) * slope;
    squares[at] = SMOOTHING * squares[at] + (1 - SMOOTHING) * slope * slope;
    values[at] = kept * values[at] - (stride * means[at]) / (Math.sqrt(squares[at]) + 1e-8);
  }
}

export interface Schedule {
  epochs: number;
  peakRate: number;
  /** Weights to carry on from, which are changed in place. */
  start?: GapWeights;
  onEpoch?(loss: number): void;
}

export async function trainGapTagger(
  examples: readonly GapExample[],
  { epochs, peakRate, start, onEpoch }: Schedule,
): Promise<GapWeights> {
  const random = seededRandom(1);
  const dimensions = examples[0].source.vectors.columns;
  const weights = start ?? randomWeights(dimensions, random);
  const layers = (Object.keys(weights) as (keyof GapWeights)[]).map((name) => ({
    name,
    moving: atRest(weights[name]),
  }));
  const blank = dropout(dimensions, random);
  const batches = Math.ceil(examples.length / BATCH);
  for (let epoch = 0, step = 1; epoch < epochs; epoch++) {
    const order = shuffled(examples, random);
    let total = 0;
    for (let first = 0; first < order.length; first += BATCH, step++) {
      const batch = order.slice(first, first + BATCH);
      const texts = await Promise.all(batch.map(({ source, target }) => gapInputsOf(source, target)));
      for (const inputs of texts.flatMap(({ words, slots }) => [words, slots])) blank(inputs);
      const { loss, gradients } = await gradientsOf(
        weights,
        texts,
        batch.map(({ deletions }) => deletions),
        NEGLIGIBLE,
      );
      const done = step / (epochs * batches + 1);
      const rate = peakRate * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
      for (const { name, moving } of layers) move(moving, gradients[name].values, rate, step);
      total += loss;
    }
    onEpoch?.(total / batches);
  }
  return weights;
}
