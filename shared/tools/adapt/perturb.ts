// Perturbs correct translations, so that there is something to learn from without labels.

import { type AlignedSegment, alignSegment } from '../../alignment/aligned-segment.js';
import { applyEdits } from '../../base/text/spans.js';
import { slotAt, tokensOf } from '../../language/analysis/ranges.js';
import type { Token } from '../../language/language.js';
import type { Random } from '../../ml/random.js';
import {
  addWord,
  dropClause,
  dropListItem,
  dropPhrase,
  dropWord,
  leaveUnknown,
  type Perturber,
  paraphrase,
  sourceTokensOf,
  spliceOf,
} from './perturbers.js';
import type { TrainingSample } from './sample.js';

/** Each with its share of the perturbations. */
const PERTURBERS: [Perturber, number][] = [
  [dropWord, 0.42],
  [dropPhrase, 0.2],
  [dropClause, 0.22],
  [leaveUnknown, 0.05],
  [paraphrase, 0.07],
  [addWord, 0.04],
];

const LIST_SHARE = 0.4;

/** Undefined if the chosen perturbation does not suit the sentence. */
export async function perturbedSample(
  correct: AlignedSegment,
  random: Random,
  stranger: Token,
): Promise<TrainingSample | undefined> {
  let share = random();
  const [perturber] =
    PERTURBERS.find(([, weight]) => {
      share -= weight;
      return share < 0;
    }) ?? PERTURBERS[0];
  // Few sentences have a list, so those that do are used often.
  const change =
    (random() < LIST_SHARE && dropListItem(correct, random, stranger)) || perturber(correct, random, stranger);
  if (!change) return undefined;
  const owned = sourceTokensOf(correct, change.range);
  if (!change.harmless && !owned.includes(1)) return undefined;
  const splice = spliceOf(correct, change);
  const text = applyEdits(correct.target.text, [splice]);
  const aligned = await alignSegment(correct.pair, correct.source, correct.pair.target.analyse(text));
  if (!aligned.target.tokens.some(({ kind }) => kind === 'word')) return undefined;
  const perturbation = {
    range: { from: Math.max(0, owned.indexOf(1)), to: owned.lastIndexOf(1) + 1 },
    removed: tokensOf(correct.target, change.range),
    slot: slotAt(aligned.target, splice.start),
    paraphrased: Boolean(change.harmless),
  };
  const omitted = change.harmless ? new Float32Array(owned.length) : owned;
  return {
    aligned,
    origin: 'perturbed',
    references: [correct.target],
    alternatives: [],
    omitted,
    lacks: +!change.harmless,
    perturbation,
  };
}
