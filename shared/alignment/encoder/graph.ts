// BERT's layers as an ONNX graph with 8-bit weights.
import type { Range } from '../../language/language.js';
import { Graph } from './onnx.js';
import { quantiseRows, transposed } from './quantise.js';
import type { Tensors } from './safetensors.js';

export interface Architecture {
  layers: number;
  /** How many of them give the words' vectors. The rest serve whole sentences. */
  wordLayers: number;
  heads: number;
}

const NORMALISING = { epsilon: 1e-12 };
/** Without VNNI, x86 adds pairs of products in 16 bits, which larger weights would overflow. */
const WEIGHT_PEAK = 64;
const INPUT_PEAK = 127;

interface QuantisedInput {
  bytes: string;
  largest: string;
}

/** Takes `embeddings` (window × piece × dimension) and the windows' `lengths` through some layers, and gives `states`. */
export function buildGraph(weights: Tensors, heads: number, { from, to }: Range): Uint8Array {
  const graph = new Graph();
  const vector = (...names: string[]): string =>
    graph.constant(Float32Array.from(names.flatMap((name) => [...weights(name).values])));
  const norm = (name: string): string[] => [vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)];
  const step = graph.constant(Float32Array.of(1 / INPUT_PEAK), []);
  const zero = graph.constant(Uint8Array.of(INPUT_PEAK + 1), []);

  // The runtime's own dynamic quantisation has one scale for a whole batch, so a text's vectors would depend on its
  // neighbours. A scale for each piece is as fast, and nearer to the floats.
  function quantised(input: string): QuantisedInput {
    const largest = graph.node('ReduceMax', [graph.node('Abs', [input])], { axes: [2n] });
    return { bytes: graph.node('QuantizeLinear', [graph.node('Div', [input, largest]), step, zero]), largest };
  }

  /** Leaves the bias to the fused operator that follows. */
  function dense({ bytes, largest }: QuantisedInput, name: string): string {
    const matrix = weights(`${name}.weight`);
    const { values, scales } = quantiseRows(matrix, WEIGHT_PEAK);
    const columns = graph.constant(transposed(values, matrix.rows), [matrix.columns, matrix.rows]);
    const product = graph.node('ms.MatMulIntegerToFloat', [bytes, columns, step, graph.constant(scales), zero]);
    return graph.node('Mul', [product, largest]);
  }

  function addAndNormalise(input: string, residual: string, name: string): string {
    const inputs = [dense(quantised(input), `${name}.dense`), residual, ...norm(name), vector(`${name}.dense.bias`)];
    return graph.node('ms.SkipLayerNormalization', inputs, NORMALISING);
  }

  function attend(states: string, name: string): string {
    const input = quantised(states);
    const roles = ['query', 'key', 'value'].map((role) => `${name}.self.${role}`);
    const inputs = [
      ...roles.map((role) => dense(input, role)),
      vector(...roles.map((role) => `${role}.bias`)),
      lengths,
    ];
    const attended = graph.node('ms.MultiHeadAttention', inputs, { num_heads: BigInt(heads) });
    return addAndNormalise(attended, states, `${name}.output`);
  }

  function feedForward(states: string, name: string): string {
    const widening = `${name}.intermediate.dense`;
    const wide = graph.node('ms.BiasGelu', [dense(quantised(states), widening), vector(`${widening}.bias`)]);
    return addAndNormalise(wide, states, `${name}.output`);
  }

  const embeddings = graph.input('embeddings', 'Float32Array');
  const lengths = graph.input('lengths', 'Int32Array');
  let states =
    from > 0 ? embeddings : graph.node('LayerNormalization', [embeddings, ...norm('embeddings')], NORMALISING);
  for (let layer = from; layer < to; layer++) {
    states = feedForward(attend(states, `encoder.layer.${layer}.attention`), `encoder.layer.${layer}`);
  }
  return graph.finish(states, 'states');
}
