// What the review page for pasted text asks of the server.
import type * as z from 'zod';
import { InputError, LacunaError } from '../../shared/base/errors.js';
import { openModel } from '../../shared/base/models/model.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { editDocument } from '../../shared/tools/edit-document.js';
import { applyDecisions } from '../../shared/tools/review/apply.js';
import { asReviewed } from '../../shared/tools/review/as-reviewed.js';
import { decidedDocumentSchema } from '../../shared/tools/review/decisions.js';
import { guessPair } from '../../shared/tools/review/guess-pair.js';
import {
  inPlainWords,
  type Pasted,
  type PastedOpener,
  pastedOpener,
  pastedSchema,
} from '../../shared/tools/review/pasted.js';
import type { CheckEvent, Corrected, ReviewSegment } from '../../shared/tools/review/review.js';
import { reviewSegments } from '../../shared/tools/review/segments.js';
import { optionsSchema } from '../options.js';
import { validate } from '../validate.js';
import type { Backend } from './backend.js';

interface Tools {
  opened: EditorOptions;
  open: PastedOpener;
}

const decidedSchema = pastedSchema.extend({ decided: decidedDocumentSchema });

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

export interface PageWork {
  /** Throws for a request that is malformed. Any later error is the last event. */
  review(body: unknown, send: (event: CheckEvent) => void, signal: AbortSignal): Promise<void>;
  correct(body: unknown): Promise<Corrected>;
}

export function pageWork(backend: Backend): PageWork {
  let tools: Promise<Tools> | undefined;
  const openTools = (): Promise<Tools> =>
    (tools ??= backend
      .open(optionsSchema.parse(backend.defaults))
      .then((opened) => ({ opened, open: pastedOpener(opened) })));
  return {
    async review(body, send, signal) {
      const pasted = validate(pastedSchema, body, 'The request');
      await check(await openTools(), pasted, send, signal).catch(
        (error: unknown) => signal.aborted || send({ error: { message: messageFor(error, backend) } }),
      );
    },
    correct: async (body) => correct(await openTools(), validate(decidedSchema, body, 'The request')),
  };
}
