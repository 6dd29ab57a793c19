// Trains the gap tagger with AdamW (Loshchilov and Hutter, 2019).
import { type Matrix, zeros } from '../../../shared/alignment/encoder/matrix.js';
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
const [MOMENTUM, SMOOTHING] = [0.9, 0.999];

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

/** Blanks some of the vectors' values. A stretch of one long mask is far cheaper than a random number for each. */
function dropout(dimensions: number, random: Random): (inputs: Matrix) => void {
  const starts = 1 << 14;
  const mask = Float32Array.from({ length: starts + 2 * dimensions }, () => +(random() > DROPOUT) / (1 - DROPOUT));
  return ({ values, columns }) => {
    for (let first = 0; first < values.length; first += columns) {
      const start = Math.floor(random() * starts);
      for (let d = 0; d < 2 * dimensions; d++) values[first + d] *= mask[start + d];
    }
  };
}

function optimiser({ values, rows, columns }: Matrix): (gradient: Matrix, rate: number, step: number) => void {
  const [means, squares] = [zeros(rows, columns).values, zeros(rows, columns).values];
  return ({ values: gradient }, rate, step) => {
    const stride = (rate * Math.sqrt(1 - SMOOTHING ** step)) / (1 - MOMENTUM ** step);
    for (let at = 0; at < values.length; at++) {
      means[at] += (1 - MOMENTUM) * (gradient[at] - means[at]);
      squares[at] += (1 - SMOOTHING) * (gradient[at] * gradient[at] - squares[at]);
      values[at] -= rate * DECAY * values[at] + (stride * means[at]) / (Math.sqrt(squares[at]) + 1e-8);
    }
  };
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
    move: optimiser(weights[name]),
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
      );
      const done = step / (epochs * batches + 1);
      const rate = peakRate * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
      for (const { name, move } of layers) move(gradients[name], rate, step);
      total += loss;
    }
    onEpoch?.(total / batches);
  }
  return weights;
}
