// The tiny model's forward pass in plain floats, to hold the graph against.
import { DIMENSIONS, TENSORS, TINY } from './tiny-model.js';

type Vector = number[];

function row(name: string, at = 0): Vector {
  const { shape, values } = TENSORS.get(name) ?? { shape: [], values: [] };
  const width = shape[shape.length - 1];
  return [...values.slice(at * width, (at + 1) * width)];
}

const sum = (values: Vector): number => values.reduce((a, b) => a + b);
const plus = (...vectors: Vector[]): Vector => vectors[0].map((_, k) => sum(vectors.map((vector) => vector[k])));
const dot = (a: Vector, b: Vector): number => sum(a.map((value, k) => value * b[k]));
const dense = (name: string, x: Vector): Vector =>
  row(`${name}.bias`).map((bias, k) => bias + dot(x, row(`${name}.weight`, k)));
const gelu = (x: number): number => 0.5 * x * (1 + Math.tanh(0.7979 * (x + 0.044715 * x ** 3)));

function norm(name: string, x: Vector): Vector {
  const centred = x.map((value) => value - sum(x) / x.length);
  const spread = Math.sqrt(dot(centred, centred) / x.length);
  return plus(
    row(`${name}.LayerNorm.weight`).map((gain, k) => (gain * centred[k]) / spread),
    row(`${name}.LayerNorm.bias`),
  );
}

function layer(name: string, states: Vector[]): Vector[] {
  const [queries, keys, values] = ['query', 'key', 'value'].map((role) =>
    states.map((x) => dense(`${name}.attention.self.${role}`, x)),
  );
  const size = DIMENSIONS / TINY.heads;
  return states.map((x, i) => {
    const attended = x.map((_, k) => {
      const head = (vector: Vector): Vector => vector.slice(k - (k % size), k - (k % size) + size);
      const odds = keys.map((key) => Math.exp(dot(head(queries[i]), head(key)) / Math.sqrt(size)));
      return (
        dot(
          odds,
          values.map((value) => value[k]),
        ) / sum(odds)
      );
    });
    const mixed = norm(`${name}.attention.output`, plus(x, dense(`${name}.attention.output.dense`, attended)));
    return norm(
      `${name}.output`,
      plus(mixed, dense(`${name}.output.dense`, dense(`${name}.intermediate.dense`, mixed).map(gelu))),
    );
  });
}

export function plainBert(ids: number[], layers = TINY.wordLayers): Vector[] {
  const embedded = (kind: string, at: number): Vector => row(`embeddings.${kind}_embeddings.weight`, at);
  let states = ids.map((id, at) =>
    norm('embeddings', plus(embedded('word', id), embedded('position', at), embedded('token_type', 0))),
  );
  for (let at = 0; at < layers; at++) states = layer(`encoder.layer.${at}`, states);
  return states;
}
