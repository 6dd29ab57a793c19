import { InputError } from '../base/errors.js';
import { gunzipped } from '../base/io/bytes.js';
import { type Line, wholeLines } from '../base/io/lines.js';
import { decode } from '../base/io/text.js';
import { applyEdits } from '../base/text/spans.js';
import type { UnitContent } from './document.js';
import { type TextBlock, textFormat } from './text-format.js';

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

/** A translation with a segment a line, beside its source. Empty lines at the end of either do not count. */
export const plainText = textFormat(async function* ({ name, chunks }, { source, sourceOptional, encoding }) {
  if (!source && sourceOptional) {
    const reader = new LineReader(name, chunks);
    for (let lines = await reader.take(BLOCK_LINES); lines.length > 0; lines = await reader.take(BLOCK_LINES))
      yield blockOf(lines);
    return;
  }
  if (!source) {
    throw new InputError(
      `${name} reads as plain text, which needs its source: add --source FILE. If it is in another format, name that with --format.`,
    );
  }
  const decoded = await decode(gunzipped(source.bytes, source.name), source.name, { encoding });
  const [sources, targets] = [new LineReader(source.name, decoded.chunks), new LineReader(name, chunks)];
  try {
    for (;;) {
      const [originals, lines] = [await sources.take(BLOCK_LINES), await targets.take(BLOCK_LINES)];
      if (originals.length + lines.length === 0) break;
      const unmatched = [...originals.slice(lines.length), ...lines.slice(originals.length)];
      if (unmatched.some(({ text }) => text.trim())) {
        for (const reader of [sources, targets]) while ((await reader.take(BLOCK_LINES)).length > 0);
        throw new InputError(
          `The files differ in length: ${sources.name} has ${sources.count} lines and ${name} has ${targets.count}. Each line must translate the same line of the source.`,
        );
      }
      yield blockOf(lines, originals);
    }
  } finally {
    await Promise.all([sources.close(), targets.close()]);
  }
});
