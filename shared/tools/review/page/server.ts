// The page's two calls to `lacuna serve`.
import type { DecidedDocument } from '../decisions.js';
import type { Pasted } from '../pasted.js';
import type { CheckEvent, Checked, Corrected } from '../review.js';

const GONE =
  'The server does not answer. Is lacuna serve still running? Your texts and decisions are kept in this tab.';

function gone(): never {
  throw new Error(GONE);
}

async function post(route: string, body: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(route, { method: 'POST', body: JSON.stringify(body), signal }).catch(gone);
  if (!response.ok) throw new Error((await response.json().catch(gone)).error.message);
  return response;
}

export async function requestCheck(
  pasted: Pasted,
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<Checked> {
  const { body } = await post('review', pasted, signal);
  const reader = (body ?? gone()).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const { value = gone() } = await reader.read().catch(gone);
    const lines = value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    for (const event of lines.map((line): CheckEvent => JSON.parse(line))) {
      if ('error' in event) throw new Error(event.error.message);
      if ('review' in event) return event;
      onProgress(event.done, event.total);
    }
  }
}

export const requestCorrected = async (pasted: Pasted, decided: DecidedDocument): Promise<Corrected> =>
  (await post('corrected', { ...pasted, decided })).json().catch(gone);
