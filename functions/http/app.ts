import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { InputError, LimitError, ModelError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { jobIdSchema } from '../batch/job.js';
import { NotFoundError } from '../errors.js';
import { parseJson } from '../validate.js';
import { answerRequest } from './answer.js';
import type { Backend } from './backend.js';
import { openApi } from './openapi.js';
import { OPERATION_NAMES } from './schemas.js';

export const errorReply = (status: number, message: string, headers?: Record<string, string>): Response =>
  Response.json({ error: { message } }, { status, headers });

const statusOf = (error: InputError): number =>
  error instanceof NotFoundError ? 404 : error instanceof LimitError ? 413 : 400;

const withinLimit = bodyLimit({
  maxSize: LIMITS.requestBytes,
  onError: () => {
    throw new LimitError(`The request is larger than the limit of ${LIMITS.requestBytes / 1e6} MB. Send fewer rows.`);
  },
});

/** The HTTP API, the same on Lambda and under `lacuna serve`. `guard` sees every request first. */
export function createApp(backend: Backend, guard?: MiddlewareHandler): Hono {
  const app = new Hono();
  if (guard) app.use(guard);
  for (const name of OPERATION_NAMES) {
    app.post(`/v1/${name}`, withinLimit, async (c) =>
      Response.json(await answerRequest(backend, name, parseJson(await c.req.arrayBuffer(), 'The request'))),
    );
    app.all(`/v1/${name}`, () => errorReply(405, 'This route takes POST.', { allow: 'POST' }));
  }
  app.get('/v1/models', async (c) => c.json(await backend.catalogue()));
  app.get('/v1/openapi.json', () => Response.json(openApi()));
  app.get('/v1/jobs/:id', async (c) => {
    const { data: id } = jobIdSchema.safeParse(c.req.param('id'));
    const job = id && (await backend.job(id));
    if (!job) throw new NotFoundError('There is no such job. A job appears a few seconds after its upload.');
    return c.json(job);
  });
  app.notFound(() => errorReply(404, 'There is no such route. GET /v1/openapi.json lists them.'));
  app.onError((error) => {
    if (error instanceof InputError) return errorReply(statusOf(error), error.message);
    backend.onFault(error);
    return errorReply(500, error instanceof ModelError ? error.message : 'Lacuna failed. Its log has the cause.');
  });
  return app;
}
