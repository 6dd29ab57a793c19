// A three-layer BERT with seeded random weights, in the hub's formats.
import { convertEncoder, type HubFiles } from '../../../../shared/alignment/encoder/convert.js';
import { seededRandom } from '../../../../shared/ml/random.js';

export const TINY = { layers: 3, wordLayers: 2, heads: 2 };
/** As the real one's, so that the embedded gap tagger can read it. */
export const DIMENSIONS = 384;
const WIDE = 64;

const WORDS = ['▁the', '▁old', '▁ship', '▁cat', 'nip', '▁北京', '北京', '大学', '😀', '▁fi'];
export const VOCABULARY: [string, number][] = [
  ...['<s>', '<pad>', '</s>', '<unk>'].map((piece): [string, number] => [piece, 0]),
  ...WORDS.map((piece): [string, number] => [piece, -5]),
  ...[...'▁abcdefghijklmnopqrstuvwxyzT.,<>/é12'].map((piece): [string, number] => [piece, -8]),
];

const random = seededRandom(6);
export const TENSORS = new Map<string, { shape: number[]; values: Float32Array }>();

function add(name: string, shape: number[], centre = 0): void {
  const length = shape.reduce((a, b) => a * b);
  TENSORS.set(name, { shape, values: Float32Array.from({ length }, () => centre + 0.15 * (random() - 0.5)) });
}

function addNorm(name: string): void {
  add(`${name}.LayerNorm.weight`, [DIMENSIONS], 1);
  add(`${name}.LayerNorm.bias`, [DIMENSIONS]);
}

for (const [kind, rows] of Object.entries({ word: VOCABULARY.length, position: 128, token_type: 2 }))
  add(`embeddings.${kind}_embeddings.weight`, [rows, DIMENSIONS]);
addNorm('embeddings');
for (const layer of ['encoder.layer.0', 'encoder.layer.1', 'encoder.layer.2']) {
  for (const name of [
    'attention.self.query',
    'attention.self.key',
    'attention.self.value',
    'attention.output.dense',
    'intermediate.dense',
    'output.dense',
  ]) {
    const rows = name === 'intermediate.dense' ? WIDE : DIMENSIONS;
    add(`${layer}.${name}.weight`, [rows, name === 'output.dense' ? WIDE : DIMENSIONS]);
    add(`${layer}.${name}.bias`, [rows]);
  }
  addNorm(`${layer}.attention.output`);
  addNorm(`${layer}.output`);
}

function safetensors(): Buffer {
  let at = 0;
  const entries = [...TENSORS].map(([name, { shape, values }]) => {
    at += values.byteLength;
    return [name, { dtype: 'F32', shape, data_offsets: [at - values.byteLength, at] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const parts = [BigUint64Array.of(BigInt(header.length)), ...[...TENSORS.values()].map(({ values }) => values)];
  const [length, ...tensors] = parts.map(({ buffer }) => Buffer.from(buffer));
  return Buffer.concat([length, header, ...tensors]);
}

export const HUB_FILES: HubFiles = {
  'tokenizer.json': Buffer.from(JSON.stringify({ model: { vocab: VOCABULARY } })),
  'model.safetensors': safetensors(),
};

export const tinyEncoderFiles = () => convertEncoder(HUB_FILES, TINY);

/** By their names in the encoder's folder. */
export function tinyEncoderFolder(): Record<string, Uint8Array> {
  const { lower, upper } = tinyEncoderFiles();
  return { 'encoder.bin': lower, 'encoder-upper.bin': upper };
}
