import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSet, sampleRows } from '../../models/recipe/sets.js';
import type { Segment } from '../../shared/base/contract.js';
import { synthesise } from './assembly.js';
import { LocalStack } from './stack.js';

const SETS = ['wmt17-zh-en', 'flores-ar-en', 'wmt14-fr-en', 'wmt14-de-en', 'wmt18-en-zh'];

/** Real engines' output on news, the five pairs in turn. */
export async function realSegments(count: number): Promise<Segment[]> {
  const sets = await Promise.all(SETS.map(async (set) => sampleRows(await readSet(set, 'check'), count)));
  return Array.from({ length: count }, (_, at) => {
    const { id, sourceLang, targetLang, source, mt } = sets[at % SETS.length][Math.floor(at / SETS.length)];
    return { id, sourceLang, targetLang, source, mt };
  });
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

/** `use` also gets a folder for its own files. */
export async function withStack(use: (stack: LocalStack, folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
  await synthesise(folder);
  const stack = new LocalStack(folder);
  try {
    await use(await stack.start(), folder);
  } finally {
    await stack.stop();
    await rm(folder, { recursive: true });
  }
}
