// A bug that one row meets fails that row alone.
import type { Failure } from '../base/contract.js';
import { ownFields } from '../base/rows.js';
import { failedOnRow } from './notices.js';

/** What JavaScript and assertions throw. Lacuna's own errors, the system's and a service's would meet every row. */
const BUGS: unknown[] = [Error, TypeError, RangeError, ReferenceError, SyntaxError, URIError];

const isBug = (error: unknown): error is Error =>
  error instanceof Error && BUGS.includes(error.constructor) && !('code' in error);

/** Rows share some steps, so the row at fault is found by running each again alone. */
export async function isolated<Row, Result>(
  rows: readonly Row[],
  run: (rows: readonly Row[]) => Promise<Result[]>,
  signal?: AbortSignal,
): Promise<(Result | Failure)[]> {
  try {
    return await run(rows);
  } catch (error) {
    if (signal?.aborted || !isBug(error) || rows.length === 0) throw error;
    if (rows.length === 1) return [{ ...(ownFields(rows[0]) as object), error: { message: failedOnRow(error) } }];
  }
  const outcomes: (Result | Failure)[] = [];
  for (const row of rows) outcomes.push(...(await isolated([row], run, signal)));
  return outcomes;
}
