// How often each proof's edits help. The file lists edits to rows of the development splits, each with the verdict of a model
// that read it against the source, or of the row's reference. It holds none of the sets' text.
import { join } from 'node:path';
import { readLines } from '../../shared/base/io/lines.js';
import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { packageFolder } from '../../shared/base/package-folder.js';
import { PROOF_COUNTS, PROOF_COUNTS_KEY, PROOFS, type ProofCounts } from '../../shared/steps/proof.js';

const FILE = join(packageFolder, 'models/recipe/proved-edits.tsv');

export async function buildProofCounts(): Promise<PackedPart[]> {
  const counts: ProofCounts = {};
  for await (const line of readLines(FILE)) {
    const [, name, label] = line.split('\t');
    const proof = PROOFS.find((known) => known === name);
    if (!proof) continue;
    const { judged = 0, helped = 0 } = counts[proof] ?? {};
    counts[proof] = { judged: judged + 1, helped: helped + Number(label === 'better') };
  }
  return [packPart(PROOF_COUNTS, PROOF_COUNTS_KEY, counts)];
}
