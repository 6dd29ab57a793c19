// A branch of the network whose weights no longer change. As constants of one graph, the runtime lays them out once,
// where `multiply` does so for every text, which takes as long as the product.
import { type Matrix, zeros } from '../encoder/matrix.js';
import { Graph } from '../encoder/onnx.js';
import { openSession, type Session } from '../encoder/runtime.js';

/** From a branch's inputs to its outputs. */
export type FixedBranch = (inputs: Matrix) => Promise<Matrix>;

/** The last hidden unit is the next layer's bias. Here it copies the last input, which is always 1. */
function withBiasUnit({ values, rows, columns }: Matrix): Matrix {
  const copy = values.slice();
  for (let row = 1; row <= rows; row++) copy[row * columns - 1] = +(row === rows);
  return { values: copy, rows, columns };
}

function open(first: Matrix, second: Matrix): Promise<Session> {
  const graph = new Graph();
  const times = (input: string, { values, rows, columns }: Matrix): string =>
    graph.node('MatMul', [input, graph.constant(values, [rows, columns])]);
  const hidden = graph.node('Relu', [times(graph.input('inputs', 'Float32Array'), withBiasUnit(first))]);
  return openSession(graph.finish(times(hidden, second), 'outputs'), 1);
}

export function fixedBranch(first: Matrix, second: Matrix): FixedBranch {
  let session: Session | undefined;
  return async ({ values, rows, columns }) => {
    if (rows === 0) return zeros(0, second.columns);
    session ??= await open(first, second);
    return { values: await session({ inputs: [values, [rows, columns]] }), rows, columns: second.columns };
  };
}
