import type { Pair } from '../../alignment/pair.js';
import { loadInserter } from '../../steps/insert/inserters.js';
import { slotExamples } from '../train/slots/examples.js';
import type { EvaluationRow } from './rows.js';
import { type SlotAccuracy, slotAccuracy, trySlot } from './slot-accuracy.js';
import { INSERTERS } from './systems.js';

interface InserterAccuracy {
  inserter: string;
  /** Over all corrections. Any of several equally good slots is right. */
  withTies?: SlotAccuracy;
  /** Over the corrections that have a single best slot. */
  withoutTies?: SlotAccuracy;
}

export interface SlotReport {
  rowsWithGold: number;
  inserters: InserterAccuracy[];
}

/** Gives every inserter the same corrections to place. Undefined if the rows yield none. */
export async function compareInserters(pair: Pair, rows: readonly EvaluationRow[]): Promise<SlotReport | undefined> {
  const examples = pair.lexicon ? slotExamples(pair, rows) : [];
  if (examples.length === 0) return undefined;
  const inserters = INSERTERS.map(async (inserter) => {
    const insert = await loadInserter(pair, inserter);
    const trials = examples.map((example) => trySlot(insert, example));
    return { inserter, withTies: slotAccuracy(trials), withoutTies: slotAccuracy(trials.filter(({ tied }) => !tied)) };
  });
  return {
    rowsWithGold: new Set(examples.map(({ placement }) => placement.target)).size,
    inserters: await Promise.all(inserters),
  };
}
