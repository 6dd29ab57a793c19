import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LacunaProps } from '../../infra/options.js';
import { readSet, sampleRows } from '../../models/recipe/sets.js';
import { encoderFolder } from '../../shared/alignment/encoder/file.js';
import { isFailure, type Outcome, type Segment } from '../../shared/base/contract.js';
import { synthesise } from './assembly.js';
import { LocalStack } from './stack.js';

const NEWS = ['wmt17-zh-en', 'flores-ar-en', 'wmt14-fr-en', 'wmt14-de-en', 'wmt18-en-zh'];

/** The same English paragraphs, as today's engines gave them. `share` keeps the two runs about as long. */
export const WORKLOADS = [
  { name: 'Embedded', sets: ['wmt24-en-de', 'wmt24-en-zh'], share: 1, needsEncoder: false },
  { name: 'Encoder', sets: ['wmt24-en-es', 'wmt24-en-ja'], share: 1 / 5, needsEncoder: true },
];

/** Real engines' output, from each set in turn. A set that runs out starts again. */
export async function realSegments(count: number, names = NEWS): Promise<Segment[]> {
  const sets = await Promise.all(names.map(async (set) => sampleRows(await readSet(set, 'check'), count)));
  return Array.from({ length: count }, (_, at) => {
    const set = sets[at % sets.length];
    const { id, sourceLang, targetLang, source, mt } = set[Math.floor(at / sets.length) % set.length];
    return { id, sourceLang, targetLang, source, mt };
  });
}

export const sourceCharacters = (segments: readonly Segment[]): number =>
  segments.reduce((sum, { source }) => sum + source.length, 0);

/** A row that failed, or that went without the encoder, would make the work look cheap. */
export function requireEdited(outcome: Outcome, needsEncoder: boolean): void {
  if (isFailure(outcome)) throw new Error(outcome.error.message);
  if (needsEncoder && !outcome.signature.includes('encoder:')) throw new Error('Run lacuna models pull first.');
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

export async function withStack(options: LacunaProps, use: (stack: LocalStack) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
  await synthesise(folder, options, encoderFolder());
  const stack = new LocalStack(folder);
  try {
    await use(await stack.start());
  } finally {
    await stack.stop();
    await rm(folder, { recursive: true });
  }
}
