import pLimit from 'p-limit';
import { ModelError } from '../../base/errors.js';
import type { Model, PartKind } from '../../base/models/model.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Embedding } from '../encoder/embedding.js';
import { type FixedBranch, fixedBranch } from './fixed-branch.js';
import { type EncodedText, gapInputsOf, widthsFor } from './inputs.js';
import { type GapWeights, logSumExp, meet, rowsOfWords } from './network.js';
import type { GapWindow } from './windows.js';

/** What the tagger makes of one content word of the source, in log-odds. */
export interface LostWord {
  /** That nothing in the translation stands for it. */
  unmatched: number;
  /** That it fell out of some slot, which takes a gap in the translation as well. */
  deletion: number;
  /** If it did, the log of each slot's probability, from `firstSlot` on. */
  slots: Float32Array;
  firstSlot: number;
}

export interface GapTags {
  /** By source token; content words only. */
  words: (LostWord | undefined)[];
  /** By slot, the log-odds that the translation, read alone, lacks something there. */
  gaps: Float32Array;
}

export interface Embedded {
  analysis: Analysis;
  embedding: Embedding;
}

export type GapTagger = (source: Embedded, target: Embedded, windows: readonly GapWindow[]) => Promise<GapTags>;

export function encodedText(
  { analysis, embedding: { tokens, dimensions } }: Embedded,
  { from, to }: Range = { from: 0, to: analysis.tokens.length },
): EncodedText {
  return {
    vectors: { values: tokens.subarray(from * dimensions, to * dimensions), rows: to - from, columns: dimensions },
    isContent: analysis.tokens.slice(from, to).map(({ content }) => content),
  };
}

interface Network {
  weights: GapWeights;
  ofWords: FixedBranch;
  ofSlots: FixedBranch;
}

async function tagGaps(
  { weights, ofWords, ofSlots }: Network,
  ...[source, target, windows]: Parameters<GapTagger>
): Promise<GapTags> {
  if (widthsFor(source.embedding.dimensions).words !== weights.wordIn.rows)
    throw new ModelError('The model was fitted to another encoder. lacuna models pull fetches the right one.');
  const gapTags: GapTags = { words: [], gaps: new Float32Array(target.analysis.tokens.length + 1) };
  for (const window of windows) {
    const inputs = await gapInputsOf(encodedText(source, window.source), encodedText(target, window.target));
    const [words, slots] = [await ofWords(inputs.words), await ofSlots(inputs.slots)];
    const { deletion } = await meet(weights, [inputs], words, slots);
    const firstSlot = window.target.from;
    for (let slot = 0; slot < slots.rows; slot++) gapTags.gaps[firstSlot + slot] = slots.values[slot * slots.columns];
    for (const rows of rowsOfWords([inputs])) {
      const own = deletion.subarray(rows.firstPair, rows.firstPair + rows.slots);
      const total = logSumExp(own);
      gapTags.words[window.source.from + rows.token] = {
        unmatched: words.values[rows.word * words.columns],
        deletion: total,
        slots: own.map((logOdds) => logOdds - total),
        firstSlot,
      };
    }
  }
  return gapTags;
}

/** One text at a time: the matrices of many would outlive V8's young heap, and set off full collections. */
export function gapTagger(weights: GapWeights): GapTagger {
  const inTurn = pLimit(1);
  const network = {
    weights,
    ofWords: fixedBranch(weights.wordIn, weights.wordOut),
    ofSlots: fixedBranch(weights.slotIn, weights.slotOut),
  };
  return (...texts) => inTurn(tagGaps, network, ...texts);
}

export const GAP_TAGGER: PartKind<GapWeights, GapTagger> = { kind: 'holes', load: gapTagger };

/** One serves every pair. */
export const GAP_TAGGER_KEY = 'any';

export async function loadGapTagger(model: Model): Promise<GapTagger> {
  const tagger = await model.load(GAP_TAGGER, GAP_TAGGER_KEY);
  if (!tagger) throw new ModelError('The model has no gap tagger, so it is damaged.');
  return tagger;
}
