// The small model part that holds every learned decision, so that retuning rewrites nothing else.

import type { Pair } from '../alignment/pair.js';
import type { Settings } from '../base/contract.js';
import { ModelError } from '../base/errors.js';
import type { PartKind } from '../base/models/model.js';
import type { Classifier } from '../ml/boosted-trees.js';
import type { Scaling } from '../ml/calibrate.js';

export interface Thresholds {
  /** The least word score that is reported as an omission. */
  report: number;
  /** The least confidence at which an edit is made. */
  edit: number;
}

export type PresetThresholds = Record<Settings['preset'], Thresholds>;

export interface Trees {
  /** That a source word was omitted. */
  word: Classifier;
  /** That a correction is the missing text. */
  choice: Classifier;
  /** That a slot is the right one. */
  slot: Classifier;
  /** That a finished edit makes the translation better. */
  gate: Classifier;
}

export interface Learned extends Trees {
  /** From the words' scores to the chance that a segment lacks something. */
  risk: Scaling;
}

export interface ClassifiersData extends Learned {
  /** By pair, and under `ANY_PAIR` for the rest. */
  thresholds: Record<string, PresetThresholds>;
}

export interface Classifiers extends Learned {
  thresholds: PresetThresholds;
}

/** The embedded classifiers serve every pair. `lacuna adapt` stores its own under the pair's key. */
export const ANY_PAIR = 'any';

export const CLASSIFIERS: PartKind<ClassifiersData, ClassifiersData> = { kind: 'classifiers', load: (data) => data };

/** The thresholds of pairs that have only the encoder to go by. */
export const UNMODELLED = 'unmodelled';

/** The encoder's features need classifiers of their own. */
export const classifiersKey = (key: string, { encoder }: Pick<Pair, 'encoder'>): string =>
  encoder ? `${key}.encoder` : key;

export async function loadClassifiers(pair: Pair): Promise<Classifiers> {
  const load = (key: string) => pair.model.load(CLASSIFIERS, classifiersKey(key, pair));
  const data = (await load(pair.key)) ?? (await load(ANY_PAIR));
  if (!data) throw new ModelError('The model has no classifiers, so it is damaged.');
  const { thresholds } = data;
  const own = pair.lexicon ? thresholds[pair.key] : (thresholds[UNMODELLED] ?? thresholds[pair.key]);
  return { ...data, thresholds: own ?? thresholds[ANY_PAIR] };
}
