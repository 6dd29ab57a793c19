// A worker's part in a request: it parses the body, edits, and tells how far it has come.
import { fill, isDocumentRequest } from '../../functions/http/answer.js';
import type { Backend } from '../../functions/http/backend.js';
import { editWhole } from '../../functions/http/document.js';
import { refusalOf } from '../../functions/http/errors.js';
import { pageWork } from '../../functions/http/page-work.js';
import { Reply } from '../../functions/http/reply.js';
import { parseRequest } from '../../functions/http/request.js';
import type { OperationName } from '../../functions/http/schemas.js';
import { parseJson } from '../../functions/validate.js';
import type { Progress, Task } from './messages.js';

type Tell = (progress: Progress) => Promise<void>;

/** Never rejects, and resolves only when the work has really stopped. */
export type Perform = (task: Task, tell: Tell, signal: AbortSignal) => Promise<void>;

const asJson = (rows: readonly object[]): string[] => rows.map((row) => JSON.stringify(row));
const output = (text: string): Progress => ({ type: 'output', bytes: Buffer.from(text) });

export function performer(backend: Backend): Perform {
  const page = pageWork(backend);

  async function editRows(name: OperationName, body: unknown, task: Task, tell: Tell, signal: AbortSignal) {
    const request = parseRequest(name, body, backend.defaults);
    const reply = new Reply(request.rows);
    if (!task.finished) await tell({ type: 'rows', unfinished: asJson(reply.results) });
    for (const outcome of task.finished ?? []) reply.add(JSON.parse(outcome));
    let told = reply.finished;
    await fill(reply, backend, name, request, {
      signal,
      singly: task.suspects,
      beforeSlice: (rows) => tell({ type: 'slice', rows }),
      async afterSlice() {
        await tell({ type: 'finished', outcomes: asJson(reply.results.slice(told, reply.finished)) });
        told = reply.finished;
      },
    });
  }

  const perform: Perform = async (task, tell, signal) => {
    await tell({ type: 'started' });
    const { route } = task;
    const body = parseJson(task.body, 'The request');
    if (route === 'review') return page.review(body, (event) => tell(output(`${JSON.stringify(event)}\n`)), signal);
    if (route === 'corrected') return tell(output(JSON.stringify(await page.correct(body))));
    if (isDocumentRequest(route, body)) return tell(output(JSON.stringify(await editWhole(backend, body, signal))));
    return editRows(route, body, task, tell, signal);
  };

  return (task, tell, signal) =>
    perform(task, tell, signal).catch(async (error: unknown) => {
      if (!signal.aborted) await tell({ type: 'refusal', ...refusalOf(error, backend) });
    });
}
