// Spoils sound translations, so that there is something to learn from without labels.
import type { Token } from '../../language/language.js';
import type { Random } from '../../ml/random.js';
import { type Reading, readFully } from '../../alignment/aligned-segment.js';
import { slotAt, tokensOf } from '../../language/analysis/ranges.js';
import { applyEdits } from '../../base/text/spans.js';
import type { Lesson } from './sample.js';
import {
  addWord,
  dropClause,
  dropPhrase,
  dropWord,
  leaveUnknown,
  paraphrase,
  type Spoiler,
  sourceTokensOf,
  spliceOf,
} from './perturbers.js';

/** Each with its share of the damage. */
const SPOILERS: [Spoiler, number][] = [
  [dropWord, 0.42],
  [dropPhrase, 0.2],
  [dropClause, 0.22],
  [leaveUnknown, 0.05],
  [paraphrase, 0.07],
  [addWord, 0.04],
];

/** Undefined if the chosen kind of damage does not suit the sentence. */
export async function damagedLesson(sound: Reading, random: Random, stranger: Token): Promise<Lesson | undefined> {
  let share = random();
  const [spoiler] =
    SPOILERS.find(([, weight]) => {
      share -= weight;
      return share < 0;
    }) ?? SPOILERS[0];
  const change = spoiler(sound, random, stranger);
  if (!change) return undefined;
  const owned = sourceTokensOf(sound, change.range);
  if (!change.harmless && !owned.includes(1)) return undefined;
  const splice = spliceOf(sound, change);
  const text = applyEdits(sound.target.text, [splice]);
  const reading = await readFully(sound.pair, sound.source, sound.pair.target.analyse(text));
  if (!reading.target.tokens.some(({ kind }) => kind === 'word')) return undefined;
  const damage = {
    range: { from: Math.max(0, owned.indexOf(1)), to: owned.lastIndexOf(1) + 1 },
    removed: tokensOf(sound.target, change.range),
    slot: slotAt(reading.target, splice.start),
    paraphrased: Boolean(change.harmless),
  };
  const omitted = change.harmless ? new Float32Array(owned.length) : owned;
  return {
    reading,
    origin: 'damaged',
    references: [sound.target],
    alternatives: [],
    omitted,
    lacks: +!change.harmless,
    damage,
  };
}
