// Model-labelled edits to rows of the development splits. A reference often has a word that the engine said in another way,
// so it cannot tell a repair from a duplicate; a reader of the source can.
import { join } from 'node:path';
import { readLines } from '../../shared/base/io/lines.js';
import { packageFolder } from '../../shared/base/package-folder.js';
import type { Judgement } from '../../shared/tools/adapt/sample.js';

const FILE = join(packageFolder, 'models/recipe/judgements.tsv');

const LABELS: Record<string, Pick<Judgement, 'accepted' | 'rightWords'>> = {
  better: { accepted: 1, rightWords: 1 },
  same: { accepted: 0.3, rightWords: 0.4 },
  misplaced: { accepted: 0.05, rightWords: 0.9 },
  worse: { accepted: 0, rightWords: 0 },
};

export type SetJudgement = Judgement & { origin: string };

/** By row id. The file holds offsets and at most three words of each edit, and none of the sets' sentences. */
export async function readJudgements(): Promise<Map<string, SetJudgement[]>> {
  const byRow = new Map<string, SetJudgement[]>();
  for await (const line of readLines(FILE)) {
    const [id, start, end, at, origin, text, label, belongs] = line.split('\t');
    if (!(label in LABELS)) continue;
    const offsets = {
      start: Number(start),
      end: Number(end),
      at: Number(at),
      belongs: belongs ? Number(belongs) : undefined,
    };
    const judgement = { ...offsets, origin, text, ...LABELS[label] };
    byRow.set(id, [...(byRow.get(id) ?? []), judgement]);
  }
  return byRow;
}
