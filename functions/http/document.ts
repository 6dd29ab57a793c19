// A translated file and its source in one request, edited as `lacuna edit` would edit them.
import { buffer } from 'node:stream/consumers';
import type { Outcome } from '../../shared/base/contract.js';
import { LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { openDocument, textInput } from '../../shared/formats/open.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { type EditedBlock, editDocument, rowOf, writeEdited } from '../../shared/tools/edit-document.js';
import { validate } from '../validate.js';
import type { Backend } from './backend.js';
import { LATE_DOCUMENT, SPLIT_IT } from './errors.js';
import { outcomeInCodePoints } from './offsets.js';
import { bytesOf } from './reply.js';
import { type DocumentReply, documentRequestSchema } from './schemas.js';

export async function editWhole(backend: Backend, body: object, signal: AbortSignal): Promise<DocumentReply> {
  const { document: given, ...options } = validate(
    documentRequestSchema,
    { ...backend.defaults, ...body },
    'The request',
  );
  const { name = 'the translation', format, mt, source } = given;
  const { model, encoder, loadEncoder } = await backend.open({
    ...options,
    model: undefined,
    index: undefined,
    search: false,
  });
  const document = await openDocument(textInput(name, mt), {
    format,
    from: options.from,
    to: options.to,
    source: source === undefined ? undefined : textInput('the source', source),
    // The request was decoded as JSON, whatever encoding the file declares.
    encoding: 'utf-8',
    alignmentModel: typeof model === 'object' ? model : undefined,
    encoder,
    loadEncoder,
  });
  const [results, outcomes, notices]: [object[], Outcome[], string[]] = [[], [], []];
  const edited: AsyncIterable<EditedBlock> = editDocument(document, createEditor(await backend.open(options)), {
    signal,
    onNotice: (notice) => notices.push(notice),
    onUnit(unit, outcome) {
      if (outcome) outcomes.push(outcome);
      results.push({
        line: unit.line,
        ...rowOf(unit, outcome && options.offsets === 'codePoints' ? outcomeInCodePoints(outcome) : outcome),
      });
    },
  });
  const output = (await buffer(writeEdited(edited))).toString();
  const reply = { format: document.format, output, results, notices } as DocumentReply;
  if (bytesOf(reply) > LIMITS.replyBytes)
    throw new LimitError(`The document's results pass a reply's limit of ${LIMITS.replyBytes / 1e6} MB. ${SPLIT_IT}`);
  backend.onAnswer?.(outcomes, 0);
  return reply;
}

/** Half a document is of no use, so one that cannot be finished by the deadline is refused. */
export async function answerDocument(backend: Backend, body: object): Promise<DocumentReply> {
  const deadline = new AbortController();
  const late = new LimitError(LATE_DOCUMENT);
  const timedOut = new Promise<never>((_, reject) => deadline.signal.addEventListener('abort', () => reject(late)));
  const timer = setTimeout(() => deadline.abort(late), Math.max(0, backend.millisecondsLeft()));
  try {
    return await Promise.race([timedOut, editWhole(backend, body, deadline.signal)]);
  } finally {
    clearTimeout(timer);
  }
}
