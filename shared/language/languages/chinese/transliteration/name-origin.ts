// Tells Chinese people and places, which are written in pinyin, from every other name, by logistic regression.

import { StringTable, type StringTableData } from '../../../../base/models/string-table.js';
import { seededRandom, shuffled } from '../../../../ml/random.js';
import type { Pinyin } from './pinyin.js';

const ORIGINS = ['person', 'place', 'other'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface OriginData {
  features: StringTableData;
  /** For each feature, a weight for each origin. */
  weights: Float32Array;
}

export interface OriginExample {
  features: string[];
  origin: Origin;
}

const FEWEST_USES = 3;
/** Encyclopaedia titles, which train the model, have far more foreign names than Chinese news does. */
const OTHER_WEIGHT = 0.35;
const EPOCHS = 8;
const LEARNING_RATE = 0.1;

/** `suffix` is the word for a county, city or the like that followed the name. */
export function originFeatures(name: string, suffix: string, pinyin: Pinyin): string[] {
  const [first, ...rest] = name;
  const shape = `${name.length} ${pinyin.surname(name)?.length ?? 0} ${Boolean(suffix)}`;
  return [
    shape,
    `+${suffix}`,
    `^${first}`,
    `$${rest.at(-1) ?? first}`,
    first,
    ...rest,
    ...rest.map((character) => `-${character}`),
  ];
}

const idsOf = (table: StringTable, features: readonly string[]): number[] =>
  features.map((feature) => table.id(feature)).filter((id) => id >= 0);

function softmax(weights: Float32Array, ids: readonly number[]): number[] {
  const scores = ORIGINS.map((_, origin) =>
    Math.exp(ids.reduce((sum, id) => sum + weights[id * ORIGINS.length + origin], 0)),
  );
  const total = scores.reduce((a, b) => a + b);
  return scores.map((score) => score / total);
}

export function trainOrigins(examples: readonly OriginExample[]): OriginData {
  const uses = new Map<string, number>();
  for (const feature of examples.flatMap((example) => example.features))
    uses.set(feature, (uses.get(feature) ?? 0) + 1);
  const features = StringTable.of([...uses].flatMap(([feature, count]) => (count >= FEWEST_USES ? [feature] : [])));
  const weights = new Float32Array(features.size * ORIGINS.length);
  const random = seededRandom(1);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) {
      const ids = idsOf(features, example.features);
      softmax(weights, ids).forEach((probability, origin) => {
        const error = Number(ORIGINS[origin] === example.origin) - probability;
        for (const id of ids) weights[id * ORIGINS.length + origin] += (LEARNING_RATE * error) / Math.sqrt(epoch);
      });
    }
  }
  return { features: features.data, weights };
}

export function originClassifier(data: OriginData): (features: string[]) => Record<Origin, number> {
  const table = new StringTable(data.features);
  return (features) => {
    const [person, place, other] = softmax(data.weights, idsOf(table, features));
    const total = person + place + other * OTHER_WEIGHT;
    return { person: person / total, place: place / total, other: (other * OTHER_WEIGHT) / total };
  };
}
