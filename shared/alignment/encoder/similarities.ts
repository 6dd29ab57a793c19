import type { Embedding } from './embedding.js';

/** In a longer target, a source token is compared only with this many round the diagonal, so time stays linear. */
const BAND = 400;

/** The dot product of two rows. Four sums do not wait on each other as one does. */
function rowProduct(a: Float32Array, aAt: number, b: Float32Array, bAt: number, dimensions: number): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  for (let i = aAt, j = bAt, end = aAt + dimensions; i < end; i += 4, j += 4) {
    s0 += a[i] * b[j];
    s1 += a[i + 1] * b[j + 1];
    s2 += a[i + 2] * b[j + 2];
    s3 += a[i + 3] * b[j + 3];
  }
  return s0 + s1 + s2 + s3;
}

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

/** The cosine of each source token with each target token. */
export function similarities(source: Embedding, target: Embedding): Band {
  const { dimensions } = source;
  const band = new Band(source.tokens.length / dimensions, target.tokens.length / dimensions);
  const { rows, width, values } = band;
  for (let i = 0; i < rows; i++) {
    for (let k = 0, j = band.first(i); k < width; k++, j++) {
      values[i * width + k] = rowProduct(source.tokens, i * dimensions, target.tokens, j * dimensions, dimensions);
    }
  }
  return band;
}
