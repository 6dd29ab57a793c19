// An edit is made only on positive proof. Its confidence is how often edits with that proof helped on real output.
import type { Model, PartKind } from '../base/models/model.js';

/** What can prove an edit. docs/method.md says what each one requires. */
export const PROOFS = [
  'number',
  'markup',
  'wrapper',
  'term',
  'negation',
  'dropped-number',
  'memory',
  'corpus',
  'second-opinion',
] as const;
export type Proof = (typeof PROOFS)[number];

/** For each proof, how many of its edits were judged, and how many of those helped. */
export type ProofCounts = Partial<Record<Proof, { judged: number; helped: number }>>;
export type Precision = Record<Proof, number>;

/** A proof that is seldom seen is drawn towards all proofs together, which weigh as much as this many of its edits. */
const PRIOR_WEIGHT = 10;

function precisionOf(counts: ProofCounts): Precision {
  const total = (field: 'judged' | 'helped'): number =>
    Object.values(counts).reduce((sum, count) => sum + count[field], 0);
  const pooled = (total('helped') + 1) / (total('judged') + 2);
  const of = ({ judged, helped } = { judged: 0, helped: 0 }): number =>
    (helped + PRIOR_WEIGHT * pooled) / (judged + PRIOR_WEIGHT);
  return Object.fromEntries(PROOFS.map((proof) => [proof, of(counts[proof])])) as Precision;
}

export const PROOF_COUNTS: PartKind<ProofCounts, Precision> = { kind: 'proofs', load: precisionOf };
export const PROOF_COUNTS_KEY = 'any';

export const loadPrecision = async (model: Model): Promise<Precision> =>
  (await model.load(PROOF_COUNTS, PROOF_COUNTS_KEY)) ?? precisionOf({});
