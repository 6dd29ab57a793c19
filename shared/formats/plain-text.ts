import { InputError } from '../base/errors.js';
import { type Line, wholeLines } from '../base/io/lines.js';
import { LIMITS } from '../base/limits.js';
import { applyEdits } from '../base/text/spans.js';
import type { UnitContent } from './document.js';
import { openSource, TextFile } from './paired/text-file.js';
import { type TextBlock, type TextInput, textFormat } from './text-format.js';

const refuse: UnitContent['refuse'] = (edits) =>
  edits.some(({ text }) => /[\r\n]/.test(text)) ? 'it would break the line' : undefined;

/** Hands out a file's lines by the number asked for. */
class LineReader {
  count = 0;
  private held: Line[] = [];
  private readonly batches: AsyncGenerator<Line[]>;

  constructor(
    readonly name: string,
    chunks: AsyncIterable<string>,
  ) {
    this.batches = wholeLines(chunks, name);
  }

  async take(count: number): Promise<Line[]> {
    while (this.held.length < count) {
      const next = await this.batches.next();
      if (next.done) break;
      this.count += next.value.length;
      this.held = this.held.concat(next.value);
    }
    return this.held.splice(0, count);
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
  }
}

const BLOCK_LINES = 256;

const blockOf = (lines: Line[], originals?: Line[]): TextBlock => ({
  units: lines.slice(0, originals?.length).map(({ number, text }, at) => ({
    line: number,
    segment: { id: number, source: originals?.[at].text ?? '', mt: text },
    refuse,
  })),
  write: (revisions) => lines.map(({ text, end }, at) => applyEdits(text, revisions[at]?.edits ?? []) + end).join(''),
});

async function* lineByLine(source: TextInput, { name, chunks }: TextInput): AsyncGenerator<TextBlock> {
  const [sources, targets] = [new LineReader(source.name, source.chunks), new LineReader(name, chunks)];
  try {
    for (;;) {
      const [originals, lines] = [await sources.take(BLOCK_LINES), await targets.take(BLOCK_LINES)];
      if (originals.length + lines.length === 0) break;
      const unmatched = [...originals.slice(lines.length), ...lines.slice(originals.length)];
      if (unmatched.some(({ text }) => text.trim())) {
        for (const reader of [sources, targets]) while ((await reader.take(BLOCK_LINES)).length > 0);
        throw new InputError(
          `The files differ in length: ${sources.name} has ${sources.count} lines and ${name} has ${targets.count}. Make each line translate the same line of the source. Only files that are edited or checked, and are within the limits, are aligned instead.`,
        );
      }
      yield blockOf(lines, originals);
    }
  } finally {
    await Promise.all([sources.close(), targets.close()]);
  }
}

/** The whole text if it is short enough to be aligned, and in any case the stream again from its start. */
async function readAhead(input: TextInput): Promise<[TextFile | undefined, TextInput]> {
  const rest = input.chunks[Symbol.asyncIterator]();
  let [text, lines, done] = ['', 0, false];
  const fits = (): boolean => text.length <= LIMITS.documentCharacters && lines <= LIMITS.documentBlocks;
  while (!done && fits()) {
    const next = await rest.next();
    const chunk: string = next.done ? '' : next.value;
    [text, lines, done] = [text + chunk, lines + chunk.split('\n').length - 1, Boolean(next.done)];
  }
  async function* chunks(): AsyncGenerator<string> {
    yield text;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [fits() ? new TextFile(input.name, text, input.encoding) : undefined, { ...input, chunks: chunks() }];
}

/** A translation beside its source. It is read line by line if the lines correspond, and is aligned if they do not. */
export const plainText = textFormat(async function* (input, options) {
  const { name, chunks } = input;
  if (!options.source && options.sourceOptional) {
    const reader = new LineReader(name, chunks);
    for (let lines = await reader.take(BLOCK_LINES); lines.length > 0; lines = await reader.take(BLOCK_LINES))
      yield blockOf(lines);
    return;
  }
  if (!options.source) {
    throw new InputError(
      `${name} reads as plain text, which needs its source: add --source FILE. If it is in another format, name that with --format.`,
    );
  }
  if (options.lineByLine) return yield* lineByLine(await openSource(name, options), input);
  const [sourceFile, source] = await readAhead(await openSource(name, options));
  const [file, target] = await readAhead(input);
  const aligned =
    sourceFile && file && (await (await import('./documents/unaligned-text.js')).alignText(sourceFile, file, options));
  if (aligned) yield aligned;
  else yield* lineByLine(source, target);
});
