// Matrices of floats, multiplied by ONNX Runtime, which is many times faster at it than JavaScript.
import { Graph } from './onnx.js';
import { openSession, type Session } from './runtime.js';

/** Row after row. */
export interface Matrix {
  values: Float32Array;
  rows: number;
  columns: number;
}

export const zeros = (rows: number, columns: number): Matrix => ({
  values: new Float32Array(rows * columns),
  rows,
  columns,
});

/** One under another. */
export function stacked(matrices: readonly Matrix[]): Matrix {
  if (matrices.length === 1) return matrices[0];
  const all = zeros(
    matrices.reduce((sum, { rows }) => sum + rows, 0),
    matrices[0].columns,
  );
  let at = 0;
  for (const { values } of matrices) {
    all.values.set(values, at);
    at += values.length;
  }
  return all;
}

type Transposed = 'left' | 'right' | 'neither';

const sessions: Partial<Record<Transposed, Promise<Session>>> = {};

function openProduct(transposed: Transposed): Promise<Session> {
  const graph = new Graph();
  const factors = ['left', 'right'].map((name) => graph.input(name, 'Float32Array'));
  const attributes = { transA: BigInt(transposed === 'left'), transB: BigInt(transposed === 'right') };
  return openSession(graph.finish(graph.node('Gemm', factors, attributes), 'product'), 1);
}

export async function multiply(left: Matrix, right: Matrix, transposed: Transposed = 'neither'): Promise<Matrix> {
  const rows = transposed === 'left' ? left.columns : left.rows;
  const columns = transposed === 'right' ? right.rows : right.columns;
  if (left.values.length === 0 || right.values.length === 0) return zeros(rows, columns);
  sessions[transposed] ??= openProduct(transposed).catch((error: unknown) => {
    delete sessions[transposed];
    throw error;
  });
  const values = await (await sessions[transposed])({
    left: [left.values, [left.rows, left.columns]],
    right: [right.values, [right.rows, right.columns]],
  });
  return { values, rows, columns };
}
