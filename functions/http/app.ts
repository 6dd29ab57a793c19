import type { Hono } from 'hono';
import { parseJson } from '../validate.js';
import { answerRequest } from './answer.js';
import type { Backend } from './backend.js';
import { apiRoutes } from './routes.js';

/** The API with its editing done in this process, as on Lambda, where a process has one request at a time. */
export const createApp = (backend: Backend): Hono =>
  apiRoutes(backend, async (name, { req }) =>
    Response.json(await answerRequest(backend, name, parseJson(await req.arrayBuffer(), 'The request'))),
  );
