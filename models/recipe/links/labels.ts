// Model-labelled word links for lines of the parallel corpora. The file holds none of their words.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { readLines } from '../../../shared/base/io/lines.js';
import { type BilingualRow, type Foreign, readParallel } from '../corpora.js';
import { type Aligned, alignedOf } from './samples.js';

const FILE = join(createRequire(import.meta.url).resolve('lacuna/package.json'), '../models/recipe/links/labels.tsv');

/** Lines count from 1, and a link names its two tokens by the offsets where they start. */
export async function readLabels(code: Foreign): Promise<Aligned[]> {
  const corpora: Record<string, BilingualRow[]> = {};
  const labelled: Aligned[] = [];
  for await (const row of readLines(FILE)) {
    const [pair, corpus, line, links] = row.split('\t');
    if (pair !== `${code}-en`) continue;
    corpora[corpus] ??= await readParallel(code, [corpus]);
    const [source, target] = corpora[corpus][Number(line) - 1];
    labelled.push(alignedOf(source, target, links));
  }
  return labelled;
}
