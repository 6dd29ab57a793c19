// Human word alignments. Settings are chosen on the odd-numbered sentences, and the even-numbered ones are scored.
import { type Foreign, readData } from '../models/recipe/corpora.js';
import { type Aligned, alignedOf } from '../models/recipe/links/samples.js';

/** Its links are between whitespace-separated words. */
export async function readGold(code: Foreign): Promise<Aligned[]> {
  const links = await readData(`alignment/${code}-en.gold.gz`);
  return (await readData(`alignment/${code}-en.src-tgt.gz`)).map((line, at) => {
    const [source, target] = line.split(' ||| ');
    return alignedOf(source, target, links[at]);
  });
}

export const isScored = (_: unknown, at: number): boolean => at % 2 === 1;

/** Och and Ney's alignment error rate. */
export function errorRate(alignment: readonly string[][], gold: readonly Aligned[]): number {
  let [hits, size] = [0, 0];
  gold.forEach(({ sure, possible }, at) => {
    const found = new Set(alignment[at]);
    size += found.size + sure.size;
    for (const link of found) hits += +sure.has(link) + +possible.has(link);
  });
  return 1 - hits / size;
}
