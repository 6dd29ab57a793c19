// The evaluation sets, each split into a half to fit on and a half to check on.
// Their licences do not let their text ship: only classifiers over numeric features may train on them.

import { createHash } from 'node:crypto';
import type { Severity, Span } from '../../shared/base/contract.js';
import { groupBy } from '../../shared/base/text/groups.js';
import { bare } from '../../shared/base/text/normalise.js';
import { readData } from './corpora.js';

export type SetRow = {
  /** `set:segment:system`. */
  id: string;
  doc: string;
  system: string;
  sourceLang: string;
  targetLang: string;
  source: string;
  mt: string;
  /** Possibly none. */
  references: string[];
  /** Only in the sets that people labelled. */
  hasOmission?: boolean;
  /** The raters' mean, from 0 to 100, in the sets that have one. */
  score?: number;
  /** Spans of the source, in the labelled sets that have them. They may overlap. */
  omissions?: (Span & { severity: Severity | 'neutral' })[];
};

/** With fewer, halves made of whole documents would be too unlike. */
const MIN_DOCUMENTS = 11;

const hash = (text: string): number => createHash('sha1').update(text).digest().readUInt32BE(0);

/** Documents are dealt out by their number of omissions, so that both halves get their share. */
function checkedByDocument(rows: readonly SetRow[]): (row: SetRow) => boolean {
  const omissions = new Map<string, number>();
  for (const { doc, hasOmission } of rows) omissions.set(doc, (omissions.get(doc) ?? 0) + Number(hasOmission));
  const ranked = [...omissions].sort((a, b) => b[1] - a[1] || hash(a[0]) - hash(b[0]));
  const checked = new Set(ranked.filter((_, rank) => rank % 4 === 0 || rank % 4 === 3).map(([doc]) => doc));
  return ({ doc }) => checked.has(doc);
}

const SHARING_DOCUMENTS = /wmt24|ntrex/;
const checkedByName = ({ doc }: SetRow): boolean => hash(`half ${doc}`) % 2 === 1;

/** By the English side, which several sets share. */
const checkedBySentence = ({ targetLang, references, source }: SetRow): boolean =>
  hash(bare((targetLang === 'en' && references[0]) || source)) % 2 === 1;

export async function readSet(name: string, half: 'fit' | 'check'): Promise<SetRow[]> {
  const lines = await readData(`eval/${name}/data.jsonl.gz`);
  const rows = lines.filter(Boolean).map((line): SetRow => JSON.parse(line));
  const byDocument = 'hasOmission' in rows[0] && new Set(rows.map(({ doc }) => doc)).size >= MIN_DOCUMENTS;
  const checked = SHARING_DOCUMENTS.test(name)
    ? checkedByName
    : byDocument
      ? checkedByDocument(rows)
      : checkedBySentence;
  return rows.filter((row) => checked(row) === (half === 'check'));
}

/** At most `count` rows, in a mixed order that is the same every time. */
export function sampleRows<Row extends SetRow>(rows: readonly Row[], count: number): Row[] {
  const keyed = rows.map((row) => ({ row, key: hash(`sample ${row.id}`) }));
  return keyed
    .sort((a, b) => a.key - b.key)
    .slice(0, count)
    .map(({ row }) => row);
}

/** Gives each row up to `count` other systems' translations of its source. */
export function withAlternatives(rows: readonly SetRow[], count: number): (SetRow & { alternatives: string[] })[] {
  const bySource = groupBy(rows, ({ source }) => source);
  return rows.map((row) => {
    const all = bySource.get(row.source) ?? [];
    const at = all.indexOf(row);
    const others = [...all.slice(at + 1), ...all.slice(0, at)].filter(({ system }) => system !== row.system);
    return { ...row, alternatives: others.slice(0, count).map(({ mt }) => mt) };
  });
}
