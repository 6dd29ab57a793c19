// A bad row is answered with its cause, so that the rows round it still finish.
import type { z } from 'zod';
import { type Failure, resultSchema, segmentSchema } from './contract.js';
import { InputError, LimitError } from './errors.js';

function describe({ path, code, message }: z.core.$ZodIssue, row: unknown): string {
  if (path.length === 0) return 'A row must be an object with "source" and "mt".';
  const field = JSON.stringify(path.join('.'));
  const value = path.reduce((parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key], row);
  if (value === undefined) return `The row has no ${field}.`;
  return code === 'too_big' && typeof value === 'string'
    ? `${field} ${message}.`
    : `${field} cannot be used. ${message}.`;
}

export function parseRow<Row>(schema: z.ZodType<Row>, row: unknown): Row {
  const { error } = schema.safeParse(row);
  // The row itself is kept, since parsing would reorder its fields.
  if (!error) return row as Row;
  const [issue] = error.issues;
  throw new (issue.code === 'too_big' ? LimitError : InputError)(describe(issue, row));
}

/** What a run adds to a row. */
export const RESULT_FIELDS = [
  'error',
  ...Object.keys(resultSchema.shape).filter((key) => !(key in segmentSchema.shape)),
];

/** The fields that an earlier run left in a row. In any other row, names such as `words` are the user's own. */
export const staleFields = (row: object): string[] =>
  'signature' in row && 'verdict' in row ? RESULT_FIELDS : ['error'];

/** A row's own fields. Those of an earlier run are dropped, so that a result can be edited again. */
export function ownFields<Row>(row: Row): Row {
  if (typeof row !== 'object' || row === null || Array.isArray(row)) return {} as Row;
  const stale = staleFields(row);
  if (!stale.some((field) => field in row)) return row;
  return Object.fromEntries(Object.entries(row).filter(([field]) => !stale.includes(field))) as Row;
}

/** Only the row's own faults are caught: a damaged model or an aborted call ends the whole run. */
export function failureOf(row: unknown, error: unknown): Failure {
  if (!(error instanceof InputError)) throw error;
  return { ...(ownFields(row) as object), error: { message: error.message } };
}
