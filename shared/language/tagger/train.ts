import { InputError } from '../../base/errors.js';
import type { Model } from '../../base/models/model.js';
import { type PackedPart, packPart } from '../../base/models/save.js';
import { seededRandom, shuffled } from '../../ml/random.js';
import { createTokenizer } from '../analysis/tokenizer.js';
import { loadModule } from '../index.js';
import type { Token } from '../language.js';
import { profileOf } from '../languages/index.js';
import { FEATURE_COUNT, type FeatureWalk, featureWalk, IDENTITY_FEATURES } from './features.js';
import { indexOfLargest, taggerPart, WORD_TAGS } from './tagger.js';
import { type TreebankSentence, taggedText, tagOf } from './treebank.js';

const TAG_COUNT = WORD_TAGS.length;
const EPOCHS = 8;
/** The share of sentences seen without capitals, as some engines write. */
const LOWER_CASED = 0.25;
/** The share of words seen as if they were new. */
const UNSEEN = 0.15;
const WORDS_FOR_LARGE_TABLE = 80_000;

interface Example {
  tokens: Token[];
  /** Indices into `WORD_TAGS`; -1 where the treebank gives none. */
  gold: number[];
}

/** Collins's (2002) averaged perceptron, scaled to one byte a weight. */
function fitWeights(examples: readonly Example[], walk: FeatureWalk, rows: number): Uint32Array {
  const random = seededRandom(1);
  const weights = new Int32Array(rows * TAG_COUNT);
  // Each update times the step at which it was made, from which the average follows at the end.
  const timed = new Float64Array(weights.length);
  const scores = new Int32Array(TAG_COUNT);
  let step = 1;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { tokens, gold } of shuffled(examples, random)) {
      const sentence = random() < LOWER_CASED ? tokens.map((token) => ({ ...token, text: token.norm })) : tokens;
      walk(sentence, (features, at) => {
        const first = random() < UNSEEN ? IDENTITY_FEATURES : 0;
        scores.fill(0);
        for (let i = first; i < FEATURE_COUNT; i++) {
          const row = (features[i] & (rows - 1)) * TAG_COUNT;
          for (let tag = 0; tag < TAG_COUNT; tag++) scores[tag] += weights[row + tag];
        }
        const guess = indexOfLargest(scores);
        step++;
        if (guess === gold[at] || gold[at] < 0) return WORD_TAGS[guess];
        for (let i = first; i < FEATURE_COUNT; i++) {
          const row = (features[i] & (rows - 1)) * TAG_COUNT;
          weights[row + gold[at]]++;
          weights[row + guess]--;
          timed[row + gold[at]] += step;
          timed[row + guess] -= step;
        }
        return WORD_TAGS[guess];
      });
    }
  }
  const averages = timed.map((total, at) => weights[at] - total / step);
  const scale = 127 / averages.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 1);
  return new Uint32Array(Uint8Array.from(averages, (weight) => 128 + Math.round(weight * scale)).buffer);
}

/** A tagger for any language, over the tokens that `model` cuts for it. The same sentences give the same bytes. */
export async function trainTagger(
  model: Model,
  code: string,
  sentences: readonly TreebankSentence[],
): Promise<PackedPart> {
  const profile = profileOf(code);
  const spaced = !profile.unspaced;
  const { tokenize, classes } = createTokenizer(await loadModule(model, profile), spaced);
  let words = 0;
  const examples = sentences.map((sentence): Example => {
    const tagged = taggedText(sentence, spaced);
    const tokens = tokenize(tagged.text);
    const gold = tokens.map((token) => {
      const tag = tagOf(tagged, token);
      return tag && token.kind === 'word' ? WORD_TAGS.indexOf(tag) : -1;
    });
    words += gold.filter((tag) => tag >= 0).length;
    return { tokens, gold };
  });
  if (words === 0) throw new InputError('The treebank has no tagged words to learn from.');
  const rows = words > WORDS_FOR_LARGE_TABLE ? 2 ** 15 : 2 ** 14;
  return packPart(taggerPart, code, { rows: fitWeights(examples, featureWalk(classes), rows) });
}
