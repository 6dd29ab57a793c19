import type { BatchJob } from '../functions/batch/job.js';
import {
  type Catalogue,
  type DocumentReply,
  type DocumentRequest,
  type Health,
  OPERATIONS,
  type OperationName,
  type OptionsOf,
  type OutcomeOf,
  type RowOf,
} from '../functions/http/schemas.js';
import { jsonBytes, slices } from '../functions/slices.js';
import { isFailure, type Outcome } from '../shared/base/contract.js';
import { LIMITS } from '../shared/base/limits.js';
import type { CallOptions } from '../shared/pipeline/editor.js';
import { ApiError, type ClientOptions, createTransport, NOT_LACUNA } from './transport.js';

type Rows<Name extends OperationName> = Iterable<RowOf<Name>> | AsyncIterable<RowOf<Name>>;
type Call<Name extends OperationName> = (
  rows: Rows<Name>,
  options?: OptionsOf<Name> & CallOptions,
) => Promise<OutcomeOf<Name>[]>;

/** Calls take any number of rows. They are sent in requests that fit, and unfinished rows are sent again. */
export type Client = { [Name in OperationName]: Call<Name> } & {
  /** Yields outcomes in order, holding one request's rows at a time. */
  editStream(rows: Rows<'edit'>, options?: OptionsOf<'edit'> & CallOptions): AsyncGenerator<Outcome>;
  /** A whole translated file beside its source, in one request. */
  editDocument(
    document: DocumentRequest['document'],
    options?: OptionsOf<'edit'> & CallOptions,
  ): Promise<DocumentReply>;
  health(options?: CallOptions): Promise<Health>;
  models(options?: CallOptions): Promise<Catalogue>;
  job(id: string, options?: CallOptions): Promise<BatchJob>;
};

/** Requests in a row that finish nothing, after which the rows keep their error. */
const FRUITLESS_REQUESTS = 3;
/** A quarter of the limit, which leaves room for results that are many times their rows. */
const SLICE = { rows: LIMITS.requestSegments, size: LIMITS.requestBytes / 4 };

export function createClient(clientOptions: ClientOptions): Client {
  const send = createTransport(clientOptions);

  async function finish(name: OperationName, rows: object[], { signal, ...options }: CallOptions): Promise<Outcome[]> {
    if (rows.length === 1 && jsonBytes(rows) > LIMITS.requestBytes) {
      return [
        {
          ...rows[0],
          error: { message: `The row is larger than a request's limit of ${LIMITS.requestBytes / 1e6} MB.` },
        },
      ];
    }
    const outcomes: Outcome[] = [];
    let left = [...rows.keys()];
    for (let fruitless = 0; left.length > 0 && fruitless < FRUITLESS_REQUESTS; ) {
      const body = { ...options, [OPERATIONS[name].rows]: left.map((position) => rows[position]) };
      const { results } = await send<{ results: Outcome[] }>(`/v1/${name}`, body, signal);
      if (results?.length !== left.length) throw new ApiError(NOT_LACUNA, 200);
      for (const [index, position] of left.entries()) outcomes[position] = results[index];
      const unfinished = left.filter((_, index) => isFailure(results[index]) && results[index].error.retry);
      fruitless = unfinished.length === left.length ? fruitless + 1 : 0;
      left = unfinished;
    }
    return outcomes;
  }

  async function* stream(
    name: OperationName,
    rows: Rows<OperationName>,
    options: CallOptions = {},
  ): AsyncGenerator<Outcome> {
    for await (const slice of slices(rows, SLICE, jsonBytes)) yield* await finish(name, slice, options);
  }

  const call =
    <Name extends OperationName>(name: Name): Call<Name> =>
    async (rows, options) => {
      const outcomes: Outcome[] = [];
      for await (const outcome of stream(name, rows, options)) outcomes.push(outcome);
      return outcomes as OutcomeOf<Name>[];
    };

  return {
    edit: call('edit'),
    detect: call('detect'),
    insert: call('insert'),
    replace: call('replace'),
    passages: call('passages'),
    locate: call('locate'),
    editStream: (rows, options) => stream('edit', rows, options),
    editDocument: (document, { signal, ...options } = {}) => send('/v1/edit', { ...options, document }, signal),
    health: (options) => send('/v1/health', undefined, options?.signal),
    models: (options) => send('/v1/models', undefined, options?.signal),
    job: (id, options) => send(`/v1/jobs/${encodeURIComponent(id)}`, undefined, options?.signal),
  };
}
