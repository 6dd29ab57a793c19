import pLimit from 'p-limit';
import type { Embedding } from '../encoder/embedding.js';
import { ModelError } from '../../base/errors.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Model, PartKind } from '../../base/models/model.js';
import { type EncodedText, evidenceOf, widthsFor } from './inputs.js';
import { activate, logSumExp, rowsOfWords, type Weights } from './network.js';
import type { Passage } from './windows.js';

/** What the finder makes of one content word of the source, in log-odds. */
export interface LostWord {
  /** That nothing in the translation stands for it. */
  unmatched: number;
  /** That it fell out of some slot, which takes a gap in the translation as well. */
  fallen: number;
  /** If it did, the log of each slot's probability, from `firstSlot` on. */
  slots: Float32Array;
  firstSlot: number;
}

export interface Holes {
  /** By source token; content words only. */
  words: (LostWord | undefined)[];
  /** By slot, the log-odds that the translation, read alone, lacks something there. */
  gaps: Float32Array;
}

export interface Embedded {
  analysis: Analysis;
  embedding: Embedding;
}

export type HoleFinder = (source: Embedded, target: Embedded, passages: readonly Passage[]) => Promise<Holes>;

export function encodedText(
  { analysis, embedding: { tokens, dimensions } }: Embedded,
  { from, to }: Range = { from: 0, to: analysis.tokens.length },
): EncodedText {
  return {
    vectors: { values: tokens.subarray(from * dimensions, to * dimensions), rows: to - from, columns: dimensions },
    isContent: analysis.tokens.slice(from, to).map(({ content }) => content),
  };
}

async function findHoles(weights: Weights, ...[source, target, passages]: Parameters<HoleFinder>): Promise<Holes> {
  if (widthsFor(source.embedding.dimensions).words !== weights.wordIn.rows)
    throw new ModelError('The model was fitted to another encoder. lacuna models pull fetches the right one.');
  const holes: Holes = { words: [], gaps: new Float32Array(target.analysis.tokens.length + 1) };
  for (const passage of passages) {
    const evidence = await evidenceOf(encodedText(source, passage.source), encodedText(target, passage.target));
    const { words, slots, fallen } = await activate(weights, [evidence]);
    const firstSlot = passage.target.from;
    for (let slot = 0; slot < slots.outputs.rows; slot++)
      holes.gaps[firstSlot + slot] = slots.outputs.values[slot * slots.outputs.columns];
    for (const rows of rowsOfWords([evidence])) {
      const own = fallen.subarray(rows.firstPair, rows.firstPair + rows.slots);
      const total = logSumExp(own);
      holes.words[passage.source.from + rows.token] = {
        unmatched: words.outputs.values[rows.word * words.outputs.columns],
        fallen: total,
        slots: own.map((logOdds) => logOdds - total),
        firstSlot,
      };
    }
  }
  return holes;
}

/** One text at a time: the matrices of many would outlive V8's young heap, and set off full collections. */
export function holeFinder(weights: Weights): HoleFinder {
  const inTurn = pLimit(1);
  return (...texts) => inTurn(findHoles, weights, ...texts);
}

export const HOLE_FINDER: PartKind<Weights, HoleFinder> = { kind: 'holes', load: holeFinder };

/** One serves every pair. */
export const HOLE_FINDER_KEY = 'any';

export async function loadHoleFinder(model: Model): Promise<HoleFinder> {
  const finder = await model.load(HOLE_FINDER, HOLE_FINDER_KEY);
  if (!finder) throw new ModelError('The model has no hole finder, so it is damaged.');
  return finder;
}
