import { readSet, type SetRow, sampleRows } from '../../models/recipe/sets.js';
import { bare } from '../../shared/base/text/normalise.js';
import type { Result } from '../../shared/index.js';
import { chrf } from '../../shared/tools/metrics/chrf.js';
import { sumStatistics } from '../../shared/tools/metrics/metric.js';

const WEAK = ['IKUN-C', 'NVIDIA-NeMo', 'Phi-3-Medium', 'Occiglot'];
const STRONG = 'Claude-3.5';
const CHRF = chrf();

export type WeakRow = SetRow & { strong: string };

/** Weak engines' translations in WMT24's test split, each with a strong engine's, in a mixed order. */
export async function weakRows(sets: readonly string[]): Promise<WeakRow[]> {
  const all = (await Promise.all(sets.map((set) => readSet(set, 'check')))).flat();
  const keyOf = ({ targetLang, source }: SetRow): string => `${targetLang} ${source}`;
  const strong = new Map(all.filter(({ system }) => system === STRONG).map((row) => [keyOf(row), row.mt]));
  const rows = all
    .filter(({ system, mt }) => WEAK.includes(system) && mt)
    .map((row) => ({ ...row, strong: strong.get(keyOf(row)) ?? '' }))
    .filter((row) => row.strong);
  return sampleRows(rows, rows.length);
}

/** Over letters and digits. */
export const statisticsOf = (text: string, { references }: SetRow): number[] =>
  CHRF.statistics(bare(text), references.map(bare));

export const corpusChrf = (statistics: readonly number[][]): number => CHRF.score(sumStatistics(statistics));

/** Whether a translator would be asked about it. */
export const isFaulty = ({ verdict, findings }: Result): boolean =>
  verdict === 'retranslate' || findings.some(({ severity }) => severity !== 'minor');
