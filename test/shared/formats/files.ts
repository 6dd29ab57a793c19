import type { Edit, Finding, Outcome, Result, Segment } from '../../../shared/base/contract.js';
import { applyEdits, type Splice } from '../../../shared/base/text/spans.js';
import type { FormatOptions, Input, Revision, Unit } from '../../../shared/formats/document.js';
import { openDocument, readUnits, writeDocument } from '../../../shared/formats/open.js';
import { editDocument, writeEdited } from '../../../shared/tools/edit-document.js';

type Content = string | Uint8Array;

export async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const gathered: Item[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

/** In small chunks, so that every boundary falls somewhere awkward. */
export function input(name: string, content: Content, size = 7): Input {
  const bytes = Buffer.from(content);
  return {
    name,
    bytes: Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    ),
  };
}

export const unitsOf = async (name: string, content: Content, options?: FormatOptions): Promise<Unit[]> =>
  all(readUnits(await openDocument(input(name, content, Math.max(7, content.length >> 6)), options)));

export const textsOf = async (...file: Parameters<typeof unitsOf>): Promise<string[][]> =>
  (await unitsOf(...file)).map(({ segment }) => [segment.source, segment.mt]);

export const rewritten = async (
  name: string,
  content: Content,
  revise: (unit: Unit) => Revision | undefined,
  options?: FormatOptions,
): Promise<Buffer> =>
  Buffer.concat(await all(writeDocument(await openDocument(input(name, content), options), revise)));

/** The edit that puts `text` in the place of `old`, or after it if `text` starts with it. */
export function change(mt: string, old: string, text: string): Splice {
  const [start, end] = [mt.indexOf(old), mt.indexOf(old) + old.length];
  return text.startsWith(old) ? { start: end, end, text: text.slice(old.length) } : { start, end, text };
}

/** What an editor that knows one repair, by default that "Tuesday" is missing after "Monday", makes of a segment. */
export function repaired(segment: Segment, [lost, old, text] = ['Dienstag', 'Monday', 'Monday and Tuesday']): Result {
  const { source, mt } = segment;
  const start = source.indexOf(lost);
  const needed = start !== -1 && mt.includes(old) && !mt.includes(text);
  const edits: Edit[] = needed
    ? [{ ...change(mt, old, text), kind: 'insert', confidence: 0.9, origin: 'test', finding: 0 }]
    : [];
  const findings = edits.map(
    ({ start: at }): Finding => ({
      kind: 'omission',
      start,
      end: start + lost.length,
      text: lost,
      at,
      severity: 'major',
      confidence: 0.9,
      suggestions: [],
    }),
  );
  return {
    ...segment,
    output: applyEdits(mt, edits),
    verdict: needed ? 'edited' : 'ok',
    risk: needed ? 0.9 : 0,
    signature: 'test',
    findings,
    edits,
  };
}

export const NOTE = 'Lacuna: major omission: "Dienstag" is missing; inserted "and Tuesday"';
export const SUGGESTION = 'Lacuna: major omission: "Dienstag" is missing; suggestion: insert "and Tuesday"';

const editor = {
  editBatch: async (segments: readonly Segment[]): Promise<Outcome[]> => segments.map((one) => repaired(one)),
};

export const editedBytes = async (name: string, content: Content, options?: FormatOptions): Promise<Buffer> =>
  Buffer.concat(await all(writeEdited(editDocument(await openDocument(input(name, content), options), editor))));

export const edited = async (...file: Parameters<typeof editedBytes>): Promise<string> =>
  (await editedBytes(...file)).toString();
