import type { MiddlewareHandler } from 'hono';
import { errorReply } from '../../functions/http/errors.js';

const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/**
 * Keeps web pages away from a server that has no authentication. Another site's page gives itself away by its Origin,
 * or by its Host if it has pointed its own name at this machine (DNS rebinding).
 */
export const loopbackOnly: MiddlewareHandler = async (c, next) => {
  const host = c.req.header('host') ?? '';
  const origin = c.req.header('origin');
  if (!LOOPBACK_HOST.test(host)) return errorReply(403, 'This server answers only as localhost or 127.0.0.1.');
  if (origin !== undefined && origin !== `http://${host}`) {
    return errorReply(403, 'This server does not answer pages from other sites.');
  }
  return next();
};
