import type { Matrix } from './matrix.js';

/** A row's numbers are its `values` times its scale. */
export interface QuantisedRows {
  values: Int8Array;
  scales: Float32Array;
}

/** Rounds each row to whole numbers between `-peak` and `peak`. */
export function quantiseRows({ values, rows, columns }: Matrix, peak: number): QuantisedRows {
  const quantised = { values: new Int8Array(values.length), scales: new Float32Array(rows) };
  for (let row = 0; row < rows; row++) {
    const [from, to] = [row * columns, (row + 1) * columns];
    let largest = 0;
    for (let at = from; at < to; at++) largest = Math.max(largest, Math.abs(values[at]));
    const scale = largest / peak || 1;
    quantised.scales[row] = scale;
    for (let at = from; at < to; at++) quantised.values[at] = Math.round(values[at] / scale);
  }
  return quantised;
}

export function transposed(values: Int8Array, rows: number): Int8Array {
  const columns = values.length / rows;
  const turned = new Int8Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) turned[column * rows + row] = values[row * columns + column];
  }
  return turned;
}
