import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { VERSION } from '../../shared/base/version.js';
import { jobIdSchema } from '../batch/job.js';
import { NotFoundError } from '../errors.js';
import type { Backend } from './backend.js';
import { errorReply, refusalOf } from './errors.js';
import { openApi } from './openapi.js';
import { type Health, OPERATION_NAMES, type OperationName } from './schemas.js';

/** What the routes that edit nothing need. */
export interface Service extends Pick<Backend, 'catalogue' | 'job' | 'onFault'> {
  load?(): Omit<Health, 'status' | 'version'>;
  /** Why nothing can be edited, if nothing can. */
  outage?(): string | undefined;
}

const withinLimit = bodyLimit({
  maxSize: LIMITS.requestBytes,
  onError: () => {
    throw new LimitError(`The request is larger than the limit of ${LIMITS.requestBytes / 1e6} MB. Send fewer rows.`);
  },
});

/** The HTTP API, the same on Lambda and under `lacuna serve`. `guard` sees every request first. */
export function apiRoutes(
  service: Service,
  operate: (name: OperationName, context: Context) => Promise<Response>,
  guard?: MiddlewareHandler,
): Hono {
  const app = new Hono();
  let description: object | undefined;
  if (guard) app.use(guard);
  for (const name of OPERATION_NAMES) {
    app.post(`/v1/${name}`, withinLimit, (c) => operate(name, c));
    app.all(`/v1/${name}`, () => errorReply(405, 'This route takes POST.', { allow: 'POST' }));
  }
  app.get('/v1/health', () => {
    const outage = service.outage?.();
    const health: Health = { status: 'ok', version: VERSION, ...service.load?.() };
    return outage ? errorReply(503, outage) : Response.json(health, { headers: { 'cache-control': 'no-store' } });
  });
  app.get('/v1/models', async (c) => c.json(await service.catalogue()));
  app.get('/v1/openapi.json', () => {
    description ??= openApi();
    return Response.json(description);
  });
  app.get('/v1/jobs/:id', async (c) => {
    const { data: id } = jobIdSchema.safeParse(c.req.param('id'));
    const job = id && (await service.job(id));
    if (!job) throw new NotFoundError('There is no such job. A job appears a few seconds after its upload.');
    return c.json(job);
  });
  app.notFound(() => errorReply(404, 'There is no such route. GET /v1/openapi.json lists them.'));
  app.onError((error, c) => {
    // A client that leaves in the middle of its body is no fault.
    const { status, message } = refusalOf(error, c.req.raw.signal.aborted ? { onFault() {} } : service);
    return errorReply(status, message);
  });
  return app;
}
