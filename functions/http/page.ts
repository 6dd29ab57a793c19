// The review page for pasted text. Only `lacuna serve` has it.

import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { stream } from 'hono/streaming';
import type * as z from 'zod';
import { InputError, LacunaError, LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { openModel } from '../../shared/base/models/model.js';
import { FORMAT_NAMES } from '../../shared/formats/formats.js';
import { PROFILES } from '../../shared/language/languages/index.js';
import { languageTag, parseLanguage } from '../../shared/language/parse-language.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { editDocument } from '../../shared/tools/edit-document.js';
import { applyDecisions } from '../../shared/tools/review/apply.js';
import { asReviewed } from '../../shared/tools/review/as-reviewed.js';
import { decidedDocumentSchema } from '../../shared/tools/review/decisions.js';
import { guessPair } from '../../shared/tools/review/guess-pair.js';
import { renderPage } from '../../shared/tools/review/html.js';
import {
  inPlainWords,
  type Pasted,
  type PastedOpener,
  pastedOpener,
  pastedSchema,
} from '../../shared/tools/review/pasted.js';
import type { CheckEvent, Corrected, PasteSettings, ReviewSegment } from '../../shared/tools/review/review.js';
import { reviewSegments } from '../../shared/tools/review/segments.js';
import { optionsSchema } from '../options.js';
import { parseJson, validate } from '../validate.js';
import type { Backend } from './backend.js';

interface Tools {
  opened: EditorOptions;
  open: PastedOpener;
}

const decidedSchema = pastedSchema.extend({ decided: decidedDocumentSchema });

/** The page refuses long texts itself. A request also holds their escapes, and decisions that repeat them. */
const withinLimit = bodyLimit({
  maxSize: 10 * LIMITS.pastedBytes,
  onError: () => {
    throw new LimitError('The texts are too long for this page. Use lacuna review.');
  },
});

function settingsOf({ defaults }: Backend): PasteSettings {
  const [from, to] = [defaults.from, defaults.to].map((name) => name && languageTag(parseLanguage(name), name));
  const languages = [...new Set([...PROFILES.map(({ code }) => code), from || [], to || []].flat())];
  return { languages, from, to, formats: FORMAT_NAMES, mostBytes: LIMITS.pastedBytes };
}

async function check(
  { opened, open }: Tools,
  pasted: Pasted,
  send: (event: CheckEvent) => void,
  signal: AbortSignal,
): Promise<void> {
  const first = await open(pasted);
  const { from, to, warning } = await guessPair(pasted, first.units);
  // Alignment reads the words once it knows their languages.
  const { document, units } = pasted.from && pasted.to ? first : await open({ ...pasted, from, to });
  const options = { ...opened, model: await openModel(opened.model), from, to, mode: 'suggest' as const };
  const notices: string[] = warning ? [warning] : [];
  let done = 0;
  send({ done, total: units.length });
  const edited = editDocument(asReviewed(document), createEditor(options), {
    signal,
    onNotice: (notice) => notices.push(inPlainWords(notice)),
    onUnit: () => ++done % 16 || send({ done, total: units.length }),
  });
  const segments: ReviewSegment[] = [];
  for await (const segment of reviewSegments(edited, options)) segments.push(segment);
  const review = { title: pasted.translation.name ?? 'pasted', documents: [{ segments }] };
  send({ review, from, to, format: document.format, notices });
}

async function correct({ open }: Tools, { decided, ...pasted }: z.output<typeof decidedSchema>): Promise<Corrected> {
  const refusals: string[] = [];
  const chunks: Uint8Array[] = [];
  const written = applyDecisions((await open(pasted)).document, decided, {
    notes: true,
    onDecision: (_, { line }, refusal) =>
      refusal && refusals.push(`The change in line ${line} is left out, because ${refusal}.`),
  });
  for await (const chunk of written) chunks.push(chunk);
  return { base64: Buffer.concat(chunks).toString('base64'), refusals };
}

function messageFor(error: unknown, { onFault }: Backend): string {
  if (!(error instanceof InputError)) onFault(error);
  return error instanceof LacunaError ? inPlainWords(error.message) : 'Lacuna failed. Its terminal shows the cause.';
}

export function pageRoutes(backend: Backend): Hono {
  let tools: Promise<Tools> | undefined;
  const openTools = (): Promise<Tools> =>
    (tools ??= backend
      .open(optionsSchema.parse(backend.defaults))
      .then((opened) => ({ opened, open: pastedOpener(opened) })));
  const bodyOf = async <Schema extends z.ZodType>({ req }: Context, schema: Schema): Promise<z.output<Schema>> =>
    validate(schema, parseJson(await req.arrayBuffer(), 'The request'), 'The request');
  return new Hono()
    .get('/', async (c) =>
      c.html(await renderPage({ view: 'paste', settings: settingsOf(backend) }), 200, { 'x-frame-options': 'DENY' }),
    )
    .post('/review', withinLimit, async (c) => {
      const [pasted, ready] = [await bodyOf(c, pastedSchema), await openTools()];
      c.header('content-type', 'application/x-ndjson');
      return stream(c, async (reply) => {
        const left = new AbortController();
        reply.onAbort(() => left.abort());
        let sent: Promise<unknown> | undefined;
        const send = (event: CheckEvent): void => {
          sent = reply.writeln(JSON.stringify(event));
        };
        await check(ready, pasted, send, left.signal).catch(
          (error: unknown) => left.signal.aborted || send({ error: { message: messageFor(error, backend) } }),
        );
        await sent;
      });
    })
    .post('/corrected', withinLimit, async (c) =>
      c.json(await correct(await openTools(), await bodyOf(c, decidedSchema))),
    );
}
