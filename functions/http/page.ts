// The review page for pasted text. Only `lacuna serve` has it.
import { Hono } from 'hono';
import * as z from 'zod';
import { isFailure } from '../../shared/base/contract.js';
import { InputError } from '../../shared/base/errors.js';
import { openModel } from '../../shared/base/models/model.js';
import { parseLanguage } from '../../shared/language/index.js';
import { renderPage } from '../../shared/tools/review/html.js';
import type { Review } from '../../shared/tools/review/review.js';
import { reviewSegment } from '../../shared/tools/review/segments.js';
import { optionsSchema } from '../options.js';
import { parseJson, validate } from '../validate.js';
import { answer } from './answer.js';
import { withinLimit } from './app.js';
import type { Backend } from './backend.js';

const pastedSchema = z.object({ source: z.string(), mt: z.string(), from: z.string(), to: z.string() });

/** A segment a line where both texts have as many lines, and otherwise one segment. */
function segmentsOf(source: string, mt: string): { source: string; mt: string }[] {
  const [sources, mts] = [source, mt].map((text) => text.split('\n').filter((line) => line.trim()));
  return sources.length === mts.length ? sources.map((line, at) => ({ source: line, mt: mts[at] })) : [{ source, mt }];
}

async function reviewPasted(backend: Backend, body: unknown): Promise<Review> {
  const { source, mt, from, to } = validate(pastedSchema, body, 'The request');
  const segments = segmentsOf(source, mt);
  const { results } = await answer(backend, 'edit', { segments, from, to, mode: 'suggest' });
  const failure = results.find(isFailure);
  if (failure) throw new InputError(failure.error.message);
  const model = await openModel((await backend.open(optionsSchema.parse(backend.defaults))).model);
  const reviewed = segments.map((segment, index) =>
    reviewSegment({ index, line: index + 1, segment }, results[index], { model, from, to }),
  );
  return { title: 'pasted', documents: [{ segments: await Promise.all(reviewed) }] };
}

export const pageRoutes = (backend: Backend): Hono =>
  new Hono()
    .get('/', async (c) => {
      const { from, to } = backend.defaults;
      const pairs = (await backend.catalogue()).pairs.map((pair) => pair.split('-'));
      const languages = [...(from && to ? [[parseLanguage(from), parseLanguage(to)]] : []), ...pairs].map(
        ([from, to]) => ({ from, to }),
      );
      return c.html(await renderPage({ view: 'paste', languages }), 200, { 'x-frame-options': 'DENY' });
    })
    .post('/review', withinLimit, async (c) =>
      c.json(await reviewPasted(backend, parseJson(await c.req.arrayBuffer(), 'The request'))),
    );
