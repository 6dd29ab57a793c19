import { writeFileSync } from 'node:fs';
import { readSet, type SetRow } from '../../models/recipe/sets.js';
import { seededRandom, shuffled } from '../../shared/ml/random.js';

export const SETS = ['wmt17-zh-en', 'flores-ar-en', 'wmt14-fr-en', 'wmt14-de-en', 'wmt18-en-zh'];

export type BenchRow = Pick<SetRow, 'source' | 'mt' | 'sourceLang' | 'targetLang'>;

/** Real engines' output in a seeded order. A source comes again, from another engine, only once all have come. */
export async function rowsOf(set: string, count: number): Promise<BenchRow[]> {
  const times = new Map<string, number>();
  const rows = shuffled([...(await readSet(set, 'fit')), ...(await readSet(set, 'check'))], seededRandom(1)).map(
    (row) => {
      const time = times.get(row.source) ?? 0;
      times.set(row.source, time + 1);
      return { row, time };
    },
  );
  if (rows.length < count) throw new RangeError(`${set} has only ${rows.length} rows.`);
  return rows
    .sort((a, b) => a.time - b.time)
    .slice(0, count)
    .map(({ row: { source, mt, sourceLang, targetLang } }) => ({ source, mt, sourceLang, targetLang }));
}

export const jsonLines = (rows: readonly BenchRow[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export function saved(path: string, content: string | Uint8Array): string {
  writeFileSync(path, content);
  return path;
}
