import type { Embedding } from './embedding.js';
import { type Matrix, multiply } from './matrix.js';

/** In a longer target, a source token is compared only with this many round the diagonal, so time stays linear. */
const BAND = 400;
/** The source tokens in one matrix product, which spans all their bands. */
const BLOCK = 128;

/** A number for each source token and each target token in its band. */
export class Band {
  /** Source token `i` has `width` values, for the target tokens from `first(i)` on. */
  readonly values: Float32Array;
  readonly width: number;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.width = Math.min(columns, BAND);
    this.values = new Float32Array(rows * this.width);
  }

  first(source: number): number {
    const { rows, columns, width } = this;
    if (columns === width) return 0;
    return Math.max(0, Math.min(columns - width, Math.round(((source + 0.5) * columns) / rows - width / 2)));
  }

  /** 0 outside the band. */
  at(source: number, target: number): number {
    const k = target - this.first(source);
    return source >= 0 && source < this.rows && k >= 0 && k < this.width ? this.values[source * this.width + k] : 0;
  }
}

const rowsOf = ({ tokens, dimensions }: Embedding, from: number, to: number): Matrix => ({
  values: tokens.subarray(from * dimensions, to * dimensions),
  rows: to - from,
  columns: dimensions,
});

/** The cosine of each source token with each target token. */
export async function similarities(source: Embedding, target: Embedding): Promise<Band> {
  const { dimensions } = source;
  const band = new Band(source.tokens.length / dimensions, target.tokens.length / dimensions);
  const { rows, width, values } = band;
  for (let from = 0; from < rows; from += BLOCK) {
    const to = Math.min(rows, from + BLOCK);
    const first = band.first(from);
    const block = await multiply(rowsOf(source, from, to), rowsOf(target, first, band.first(to - 1) + width), 'right');
    for (let i = from; i < to; i++) {
      const at = (i - from) * block.columns + band.first(i) - first;
      values.set(block.values.subarray(at, at + width), i * width);
    }
  }
  return band;
}
