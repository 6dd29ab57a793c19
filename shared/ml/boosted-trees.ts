// Gradient-boosted trees: how they are stored and how they score. `train-trees.ts` grows them.

/** Read by name, so a stored classifier still works when features are added or reordered. */
export type Features = Readonly<Record<string, number>>;

/** Features in one record or several. Rows can then share records, and merging them would be slow. */
export type Layers = Features | readonly Layers[];

/** Complete binary trees of one depth, end to end, so that scoring needs no pointers and no branches. */
export interface Forest {
  names: string[];
  depth: number;
  splits: Uint8Array;
  thresholds: Float32Array;
  leaves: Float32Array;
}

/** The log-odds are `bias` plus every forest's vote. Adapting a classifier adds a forest. */
export interface Classifier {
  bias: number;
  forests: Forest[];
}

const MAX_FEATURES = 256;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const isLayered = (layers: Layers): layers is readonly Layers[] => Array.isArray(layers);

/** Having been an object's keys, the names are the very strings that features have, and compare at once. */
export const placesOf = (names: readonly string[]): Map<string, number> =>
  new Map(Object.entries(Object.fromEntries(names.map((name, k) => [name, k]))));

/** Writes each feature that has a place into `values`. */
export function spreadInto(values: Float32Array, places: ReadonlyMap<string, number>, layers: Layers): void {
  if (isLayered(layers)) {
    for (const layer of layers) spreadInto(values, places, layer);
    return;
  }
  for (const name in layers) {
    const place = places.get(name);
    if (place !== undefined) values[place] = layers[name];
  }
}

const values = new Float32Array(MAX_FEATURES);
let nodes = new Int32Array(0);
const knownPlaces = new WeakMap<readonly string[], Map<string, number>>();

function vote({ names, depth, splits, thresholds, leaves }: Forest, features: Layers): number {
  let places = knownPlaces.get(names);
  if (!places) {
    places = placesOf(names);
    knownPlaces.set(names, places);
  }
  spreadInto(values.fill(0, 0, names.length), places, features);
  const inner = (1 << depth) - 1;
  let sum = 0;
  const trees = leaves.length >> depth;
  if (nodes.length < trees) nodes = new Int32Array(trees);
  const reached = nodes.fill(0, 0, trees);
  // A step in one tree waits for the last, so all trees take each step together, and the processor overlaps them.
  for (let level = 0; level < depth; level++) {
    for (let tree = 0, root = 0; tree < trees; tree++, root += inner) {
      const node = reached[tree];
      reached[tree] = 2 * node + 1 + +(values[splits[root + node]] > thresholds[root + node]);
    }
  }
  for (let tree = 0; tree < trees; tree++) sum += leaves[(tree << depth) + reached[tree] - inner];
  return sum;
}

export function logOdds({ bias, forests }: Classifier, features: Layers): number {
  let sum = bias;
  for (const forest of forests) sum += vote(forest, features);
  return sum;
}

export const probability = (classifier: Classifier, features: Layers): number => sigmoid(logOdds(classifier, features));
