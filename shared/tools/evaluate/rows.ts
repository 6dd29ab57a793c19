import * as z from 'zod';
import { type Result, type Settings, type Span, segmentSchema, spanSchema } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { parseRow } from '../../base/rows.js';
import { groupBy } from '../../base/text/groups.js';
import { parseLanguage } from '../../language/index.js';

/** A segment with what it is judged by. Its languages are as `parseLanguage` gives them. */
export type EvaluationRow = {
  source: string;
  mt: string;
  sourceLang: string;
  targetLang: string;
  alternatives?: string[];
  /** Possibly none. */
  references: string[];
  hasOmission?: boolean;
  /** The spans of the source that people marked as omitted. */
  omissions?: Span[];
};

export interface EditedRow {
  row: EvaluationRow;
  result: Result;
}

const text = segmentSchema.shape.mt;

const rowSchema = segmentSchema.extend({
  reference: text.nullish(),
  references: z.array(text).max(LIMITS.references).nullish(),
  hasOmission: z.boolean().nullish(),
  omissions: z.array(spanSchema).max(LIMITS.omissionLabels).nullish(),
});

/** Throws an `InputError` for a row that cannot be used. A blank reference counts as none. */
export function parseEvaluationRow(given: unknown, { from, to }: Pick<Settings, 'from' | 'to'>): EvaluationRow {
  const row = parseRow(rowSchema, given);
  const [sourceLang, targetLang] = [row.sourceLang || from, row.targetLang || to];
  if (!sourceLang || !targetLang) {
    throw new InputError('The languages are not known. Give "sourceLang" and "targetLang", or --from and --to.');
  }
  return {
    source: row.source,
    mt: row.mt,
    sourceLang: parseLanguage(sourceLang),
    targetLang: parseLanguage(targetLang),
    alternatives: row.alternatives ?? undefined,
    references: [row.reference ?? '', ...(row.references ?? [])].filter((reference) => reference.trim()),
    hasOmission: row.omissions?.length ? true : (row.hasOmission ?? (row.omissions ? false : undefined)),
    omissions: row.omissions ?? undefined,
  };
}

/** In the order that the pairs first appear. */
export function byPair<Row extends EvaluationRow>(rows: readonly Row[]): Row[][] {
  return [...groupBy(rows, (row) => `${row.sourceLang}-${row.targetLang}`).values()];
}
