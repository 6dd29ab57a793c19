import { InputError, LimitError } from '../../base/errors.js';
import { gunzipped, peek } from '../../base/io/bytes.js';
import { decode } from '../../base/io/text.js';
import { LIMITS } from '../../base/limits.js';
import { firstPassing } from '../../base/text/bisect.js';
import type { Format, FormatOptions, Position } from '../document.js';
import { type TextBlock, type TextInput, type TextRules, textFormat } from '../text-format.js';

/** A file that is held whole, and says where an offset stands. */
export class TextFile {
  private lineStarts?: number[];

  constructor(
    readonly name: string,
    readonly text: string,
    readonly encoding = 'utf-8',
  ) {}

  /** For parsers that take no lone carriage return for a line end. Offsets stay as they are. */
  get withLineFeeds(): string {
    return this.text.replace(/\r(?!\n)/g, '\n');
  }

  positionOf(offset: number): Position {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const starts = this.lineStarts;
    const line = firstPassing(starts.length, (at) => starts[at] > offset);
    return { line, column: offset - starts[line - 1] + 1 };
  }

  error(offset: number, cause: string, Kind = InputError): InputError {
    return new Kind(`${this.name}, line ${this.positionOf(offset).line}: ${cause}.`);
  }

  checkDepth(depth: number, offset: number): void {
    if (depth > LIMITS.nestingDepth)
      throw this.error(offset, `it is nested deeper than the limit of ${LIMITS.nestingDepth}`, LimitError);
  }
}

export async function wholeFile({ name, chunks, encoding }: TextInput, limit: number): Promise<TextFile> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > limit) throw new LimitError(`${name} is longer than the limit of ${limit} characters. Split it.`);
  }
  return new TextFile(name, text, encoding);
}

const DECLARATION_BYTES = 1024;

export async function openSource(
  name: string,
  { source, encoding }: FormatOptions,
  declaration?: RegExp,
): Promise<TextInput> {
  if (!source) throw new InputError(`${name} holds one language, and needs its source: add --source FILE.`);
  const [head, bytes] = await peek(gunzipped(source.bytes, source.name), DECLARATION_BYTES);
  const declared = declaration?.exec(head.toString('latin1', 0, DECLARATION_BYTES))?.[1];
  return { name: source.name, ...(await decode(bytes, source.name, { encoding: encoding ?? declared })) };
}

type Pairing = (source: TextFile, target: TextFile, options: FormatOptions) => TextBlock | Promise<TextBlock>;

/** A format whose files hold one language. A translation and its source are read whole, and make one block. */
export const pairedFormat = (pair: Pairing, limit: number, rules: TextRules = {}): Format =>
  textFormat(async function* (input, options) {
    const source = await wholeFile(await openSource(input.name, options, rules.declaration), limit);
    yield await pair(source, await wholeFile(input, limit), options);
  }, rules);
