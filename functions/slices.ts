import { isObject } from './validate.js';

interface SliceLimits {
  rows: number;
  /** In whatever `sizeOf` counts. A row that is larger makes a slice alone. */
  size: number;
}

/** Groups rows in order, within both limits. */
export async function* slices<Row>(
  rows: Iterable<Row> | AsyncIterable<Row>,
  limits: SliceLimits,
  sizeOf: (row: Row) => number,
): AsyncGenerator<Row[]> {
  let slice: Row[] = [];
  let size = 0;
  for await (const row of rows) {
    const rowSize = sizeOf(row);
    if (slice.length === limits.rows || (slice.length > 0 && size + rowSize > limits.size)) {
      yield slice;
      [slice, size] = [[], 0];
    }
    slice.push(row);
    size += rowSize;
  }
  if (slice.length > 0) yield slice;
}

/** The length of a row's texts, which is what editing it costs. */
export const textLength = (row: unknown): number =>
  isObject(row)
    ? [row.source, row.mt, row.alternatives]
        .flat()
        .reduce<number>((sum, text) => sum + (typeof text === 'string' ? text.length : 0), 0)
    : 0;

export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
