import { bareChrf } from '../metrics/chrf.js';
import type { EditedRow, EvaluationRow } from './rows.js';

/** From 0 to 1. */
export interface Shares {
  /** Of all rows: those with a finding, or beyond repair. */
  withError: number;
  edited: number;
  /** Of the edited rows, if there are any: those whose chrF over letters and digits rose. */
  better?: number;
  worse?: number;
}

/** Undefined for no items. */
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number | undefined =>
  items.length > 0 ? items.filter(test).length / items.length : undefined;

export const chrfGain = ({ mt, references }: EvaluationRow, output: string): number =>
  bareChrf(output, references) - bareChrf(mt, references);

export function sharesOf(edited: readonly EditedRow[]): Shares {
  const gains = edited.flatMap(({ row, result }) => (result.output === row.mt ? [] : chrfGain(row, result.output)));
  const inError = edited.filter(({ result }) => result.verdict === 'retranslate' || result.findings.length > 0);
  return {
    withError: inError.length / edited.length,
    edited: gains.length / edited.length,
    better: shareOf(gains, (gain) => gain > 0),
    worse: shareOf(gains, (gain) => gain < 0),
  };
}
