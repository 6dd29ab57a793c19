// Every release that shares a cache folder must be able to run the stored graph, so it is made faster as it is loaded.
import { PbfReader, PbfWriter } from 'pbf';

/** A field of a protocol buffer, by its number in onnx.proto. */
type Field = [number: number, value: Uint8Array | number];

const MODEL = { graph: 7 };
const GRAPH = { node: 1, input: 11 };
const NODE = { input: 1, output: 2, operator: 4, attribute: 5 };
const VALUE = { name: 1 };
const VARINT = 0;

function decode(message: Field[1]): Field[] {
  const reader = new PbfReader(message as Uint8Array);
  return reader.readFields<Field[]>((number, fields) => {
    fields.push([number, reader.type === VARINT ? reader.readVarint() : reader.readBytes()]);
  }, []);
}

function encode(fields: readonly Field[]): Uint8Array {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(number, value);
    else writer.writeBytesField(number, value);
  }
  return writer.finish();
}

const only = (fields: readonly Field[], wanted: number): Field[] => fields.filter(([number]) => number === wanted);
const textOf = (fields: readonly Field[], number: number): string =>
  Buffer.from(only(fields, number)[0][1] as Uint8Array).toString();
const text = (number: number, value: string): Field => [number, Buffer.from(value)];

function fasterNodes(node: Field[]): Field[][] {
  const [operator, inputs] = [textOf(node, NODE.operator), only(node, NODE.input)];
  // Without its last input, the mask, attention takes half the time.
  if (operator === 'MultiHeadAttention') return [node.filter((field) => field !== inputs.at(-1))];
  if (operator !== 'SkipLayerNormalization') return [node];
  // The fused operator takes twice as long as its two parts.
  const [input, residual, scale, shift, bias] = inputs;
  const sum = `${textOf(node, NODE.output)}.sum`;
  const normalising = [text(NODE.operator, 'LayerNormalization'), ...only(node, NODE.attribute)];
  return [
    [input, bias, residual, text(NODE.output, sum), text(NODE.operator, 'Sum')],
    [text(NODE.input, sum), scale, shift, ...only(node, NODE.output), ...normalising],
  ];
}

function fasterGraph([number, value]: Field): Field[] {
  if (number === GRAPH.node) return fasterNodes(decode(value)).map((node) => [number, encode(node)]);
  return number === GRAPH.input && textOf(decode(value), VALUE.name) === 'lengths' ? [] : [[number, value]];
}

/** The layers of `buildGraph`, for windows with no padding, and so with no `lengths`. */
export const optimised = (model: Uint8Array): Uint8Array =>
  encode(
    decode(model).map(([number, value]) => [
      number,
      number === MODEL.graph ? encode(decode(value).flatMap(fasterGraph)) : value,
    ]),
  );
