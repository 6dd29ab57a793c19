// The entry point of the API's functions.
import { handle, type LambdaEvent } from '@hono/aws-lambda';
import type { Context } from 'aws-lambda';
import { modelledPairs } from '../../shared/alignment/pair.js';
import { InputError } from '../../shared/base/errors.js';
import { defaults, editorOptions, jobs, library } from '../aws/services.js';
import { count, countRows, log, logFault, observed, withoutText } from '../aws/telemetry.js';
import { statusOf } from '../batch/job-table.js';
import { countOutcomes } from '../counts.js';
import { answerRequest } from '../http/answer.js';
import { createApp } from '../http/app.js';
import type { Backend } from '../http/backend.js';
import type { OperationName } from '../http/schemas.js';
import { isObject } from '../validate.js';

/** For the slice that is being edited at the deadline, the reply, and the start-up that API Gateway also counts. */
const RESERVE_MS = 4_000;

/** A Lambda process runs one invocation at a time. */
let invocation: Context;

const backend: Backend = {
  get defaults() {
    return defaults();
  },
  open: async (options) => editorOptions(options, await library().pin(options)),
  async catalogue() {
    const opening = library()
      .pin({ model: defaults().model })
      .then((pins) => library().model(pins));
    const [model, models, indexes] = await Promise.all([opening, library().list('model'), library().list('index')]);
    return { version: model.version, pairs: modelledPairs(model), models, indexes };
  },
  async job(id) {
    const record = await jobs().get(id);
    return record && statusOf(record);
  },
  millisecondsLeft: () => invocation.getRemainingTimeInMillis() - RESERVE_MS,
  onAnswer(finished, unfinished) {
    const counts = countOutcomes(finished);
    countRows(counts);
    count('UnfinishedRows', unfinished);
    log('Answered', { ...counts, unfinished });
  },
  onFault: logFault,
};

const gateway = handle(createApp(backend));

/** Invoked directly, a function takes the request's body as its event. A refusal is a reply, so that it is not logged. */
const direct = (name: OperationName, body: unknown): Promise<object> =>
  answerRequest(backend, name, body).catch((error: unknown) => {
    if (error instanceof InputError) return { error: { message: error.message } };
    logFault(error);
    throw withoutText(error);
  });

const handler =
  (operation?: OperationName) =>
  (event: unknown, context: Context): Promise<object> =>
    observed({ requestId: context.awsRequestId, operation }, () => {
      invocation = context;
      const viaGateway = isObject(event) && 'requestContext' in event;
      return operation && !viaGateway ? direct(operation, event) : gateway(event as LambdaEvent);
    });

export const edit = handler('edit');
export const detect = handler('detect');
export const insert = handler('insert');
export const replace = handler('replace');
export const passages = handler('passages');
export const locate = handler('locate');
export const status = handler();
