// https://www.gnu.org/software/gettext/manual/html_node/PO-Files.html
import { LimitError } from '../../base/errors.js';
import { LINE_TOO_LONG, type Line, wholeLines } from '../../base/io/lines.js';
import { LIMITS } from '../../base/limits.js';
import { MappedText } from '../mapped-text.js';

export interface PoEntry {
  /** Its lines as they stand, with the empty ones before it. Offsets are into this. */
  text: string;
  lineEnd: string;
  comments: { text: string; start: number }[];
  /** By keyword: `msgid`, `msgstr[0]`. */
  fields: Map<string, { mapped: MappedText; line: number; start: number }>;
  error?: { line: number; message: string };
}

const STRING = /^(\s*(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)\s*)?")(.*)"\s*$/s;
const UNESCAPED: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '"': '"',
  '\\': '\\',
};
const ESCAPED = new Map(Object.entries(UNESCAPED).map(([letter, character]) => [character, `\\${letter}`]));

export const escapeString = (text: string): string =>
  text.replace(/[\p{Cc}"\\]/gu, (character) => ESCAPED.get(character) ?? ' ');

/** Adds what stands between a string's quotes. False if a quote or a backslash stands bare. */
function readString(inside: string, start: number, into: MappedText): boolean {
  for (const { 0: whole, 1: escaped, index } of inside.matchAll(/\\([0-7]{1,3}|x[\da-fA-F]{1,2}|.)|[^\\"]+|./gs)) {
    if (whole === '"' || whole === '\\') return false;
    const code = escaped?.[0] === 'x' ? Number(`0${escaped}`) : Number(`0o${escaped}`);
    const text = escaped ? (UNESCAPED[escaped] ?? (code ? String.fromCharCode(code) : escaped)) : whole;
    into.add(escaped ? 'escape' : 'text', text, start + index, start + index + whole.length);
  }
  return true;
}

class EntryReader {
  private entry: PoEntry = EntryReader.empty();
  private keyword = '';
  /** It has its translation, or is obsolete, so a comment or a msgid starts the next. */
  private complete = false;

  private static empty(): PoEntry {
    return { text: '', lineEnd: '\n', comments: [], fields: new Map() };
  }

  take(): PoEntry {
    const { entry } = this;
    [this.entry, this.keyword, this.complete] = [EntryReader.empty(), '', false];
    return entry;
  }

  get held(): number {
    return this.entry.text.length;
  }

  /** Gives the entry that this line shows to have ended. */
  read({ text, end, number }: Line): PoEntry[] {
    const starts = /^\s*(?:#|msgctxt\b|msgid\b)/.test(text);
    const ended =
      starts && (this.complete || (this.entry.fields.has('msgid') && !text.trimStart().startsWith('#')))
        ? [this.take()]
        : [];
    const { entry } = this;
    const start = entry.text.length;
    entry.text += text + end;
    if (end) entry.lineEnd = end;
    if (/^\s*#/.test(text)) {
      entry.comments.push({ text, start });
      this.complete = /^\s*#~/.test(text);
    } else if (text.trim()) {
      const [, opening = '', keyword, inside] = STRING.exec(text) ?? [];
      const repeated = entry.fields.has(keyword);
      if (keyword) entry.fields.set(keyword, { mapped: new MappedText(), line: number, start });
      this.keyword = keyword ?? this.keyword;
      this.complete ||= /^\s*msgstr/.test(text);
      const field = entry.fields.get(this.keyword);
      if (!opening || repeated || !field || !readString(inside, start + opening.length, field.mapped)) {
        entry.error ??= { line: number, message: 'The line is not valid PO. Check its keyword and its quotes.' };
      } else field.mapped.emptyAt ??= start + opening.length;
    }
    return ended;
  }
}

export async function* streamEntries(chunks: AsyncIterable<string>, name: string): AsyncGenerator<PoEntry[]> {
  const reader = new EntryReader();
  for await (const lines of wholeLines(chunks, name)) {
    yield lines.flatMap((line) => {
      if (reader.held > LIMITS.lineCharacters)
        throw new LimitError(`${name}, line ${line.number}: the entry ${LINE_TOO_LONG}.`);
      return reader.read(line);
    });
  }
  yield [reader.take()];
}
