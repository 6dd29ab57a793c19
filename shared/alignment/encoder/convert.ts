// From the hub's files to ours.
import * as z from 'zod';
import { parseJson } from '../../base/io/json.js';
import { pack } from '../../base/models/container.js';
import { StringTable } from '../../base/models/string-table.js';
import { ENCODER_KIND, type EncoderData, type EncoderFiles, UPPER_LAYERS_KIND, type UpperLayersData } from './file.js';
import { type Architecture, buildGraph } from './graph.js';
import { quantiseRows } from './quantise.js';
import { readSafetensors } from './safetensors.js';
import { WINDOW } from './windows.js';

export type HubFiles = Record<'tokenizer.json' | 'model.safetensors', Buffer>;

const tokenizerSchema = z.object({ model: z.object({ vocab: z.array(z.tuple([z.string(), z.number()])) }) });

export function convertEncoder(files: HubFiles, { layers, wordLayers, heads }: Architecture): Required<EncoderFiles> {
  const { vocab } = parseJson(tokenizerSchema, `${files['tokenizer.json']}`, 'tokenizer.json cannot be used.').model;
  const weights = readSafetensors(files['model.safetensors'], 'model.safetensors');
  const [words, positions, types] = ['word', 'position', 'token_type'].map((kind) =>
    weights(`embeddings.${kind}_embeddings.weight`),
  );
  const dimensions = words.columns;
  const lower = pack(ENCODER_KIND, {
    dimensions,
    pieces: {
      table: StringTable.of(vocab.map(([piece]) => piece)).data,
      logProbabilities: Float32Array.from(vocab, ([, logProbability]) => logProbability),
    },
    embeddings: quantiseRows(words, 127),
    positions: positions.values.slice(0, WINDOW * dimensions).map((value, at) => value + types.values[at % dimensions]),
    graph: buildGraph(weights, heads, { from: 0, to: wordLayers }),
  } satisfies EncoderData);
  const graph = buildGraph(weights, heads, { from: wordLayers, to: layers });
  return { lower, upper: pack(UPPER_LAYERS_KIND, { graph } satisfies UpperLayersData) };
}
