import { isLayered, type Layers, placesOf, spreadInto } from './boosted-trees.js';

export const BINS = 32;

/** Rows of features, each value replaced by the number of its quantile. */
export interface Binned {
  names: string[];
  /** Row after row. */
  bins: Uint8Array;
  /** For each feature, the greatest value of each bin but the last. */
  edges: Float32Array[];
}

const SAMPLE = 20_000;

function quantileEdges(sample: Float32Array): Float32Array {
  const sorted = sample.sort();
  const distinct = Float32Array.from(new Set(sorted));
  // Half the edges follow the distinct values, so that a feature that is mostly zero keeps detail in its tail.
  const spread = (values: Float32Array): number[] =>
    Array.from({ length: BINS / 2 - 1 }, (_, k) => values[Math.floor(((k + 1) * values.length) / (BINS / 2))]);
  if (distinct.length <= BINS) return distinct.subarray(0, -1);
  return Float32Array.from(new Set([sorted[0], ...spread(sorted), ...spread(distinct)])).sort();
}

const namesIn = (layers: Layers): string[] => (isLayered(layers) ? layers.flatMap(namesIn) : Object.keys(layers));

export function binFeatures(rows: readonly Layers[]): Binned {
  const names = namesIn(rows[0]);
  const [places, width] = [placesOf(names), names.length];
  const values = new Float32Array(rows.length * width);
  for (const [r, row] of rows.entries()) spreadInto(values.subarray(r * width, (r + 1) * width), places, row);
  const step = Math.ceil(rows.length / SAMPLE);
  const edges = names.map((_, k) =>
    quantileEdges(
      Float32Array.from({ length: Math.floor(rows.length / step) }, (_, r) => values[r * step * width + k]),
    ),
  );
  const bins = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const own = edges[at % width];
    let bin = 0;
    while (bin < own.length && values[at] > own[bin]) bin++;
    bins[at] = bin;
  }
  return { names, bins, edges };
}
