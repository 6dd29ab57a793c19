// One wrong word hardly moves a sum over a long sentence, so each suspect word is judged alone first.
import { type Classifier, type Features, probability } from '../../ml/boosted-trees.js';
import { exchanges } from './exchanges.js';
import { featuresOf } from './features.js';
import { oddWords } from './odd-words.js';
import { omittedWords } from './omitted-words.js';
import type { Evidence, Suspect } from './suspect.js';

const SUSPECTS = {
  /** A word of the match says what the source does not. */
  foreign: (evidence) => oddWords(evidence, 'match'),
  /** A word of the translation is right, and the match has nothing for it. */
  missing: (evidence) => oddWords(evidence, 'mt'),
  omitted: omittedWords,
  exchanged: exchanges,
} satisfies Record<string, (evidence: Evidence) => Suspect[]>;

export type Fault = keyof typeof SUSPECTS;
export const FAULTS = Object.keys(SUSPECTS) as Fault[];

export const byFault = <Value>(make: (fault: Fault) => Value): Record<Fault, Value> =>
  Object.fromEntries(FAULTS.map((fault) => [fault, make(fault)])) as Record<Fault, Value>;

/** That a suspect is at fault. */
export type WordClassifiers = Record<Fault, Classifier>;

/** All that the classifiers see of a match. */
export interface Case {
  overall: Features;
  suspects: Record<Fault, Suspect[]>;
}

/** An unexplained word says less in a free translation than in a close one. */
// biome-ignore format: two rows read better than ten
const SETTING = [
  'uncoveredShare', 'unfoundedShare', 'mtUncovered', 'matchEchoed', 'mtEchoed',
  'size', 'lengthToSource', 'lengthToMt', 'unspacedSource', 'unspacedTarget',
];

export function caseOf(evidence: Evidence): Case {
  const overall = featuresOf(evidence);
  const setting = Object.fromEntries(SETTING.map((name) => [name, overall[name]]));
  const suspects = byFault((fault) =>
    SUSPECTS[fault](evidence).map(({ places, features }) => ({ places, features: [features, setting] })),
  );
  return { overall, suspects };
}

/** For each fault, the chances of the two likeliest suspects, and how many are to be expected. */
export const doubtsOf = (words: WordClassifiers, suspects: Case['suspects']): Features[] =>
  FAULTS.map((fault) => {
    const chances = suspects[fault].map(({ features }) => probability(words[fault], features)).sort((a, b) => b - a);
    return {
      [`${fault}First`]: chances[0] ?? 0,
      [`${fault}Second`]: chances[1] ?? 0,
      [`${fault}Expected`]: chances.reduce((sum, chance) => sum + chance, 0),
    };
  });
