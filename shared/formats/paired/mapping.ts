// Ways to make a `MappedText`, one layer of escaping at a time.
import { firstPassing } from '../../base/text/bisect.js';
import { type MappedPiece, MappedText } from '../mapped-text.js';

const isLiteral = ({ kind }: MappedPiece): boolean => kind === 'text' || kind === 'cdata';

/** Part of a file, as it stands. */
export function literal(text: string, start: number, end: number): MappedText {
  const mapped = new MappedText();
  mapped.add('text', text.slice(start, end), start);
  mapped.emptyAt = start;
  return mapped;
}

/** The pieces that a span touches, cut to it. */
function piecesIn({ pieces }: MappedText, start: number, end: number): MappedPiece[] {
  const found: MappedPiece[] = [];
  const first = firstPassing(pieces.length, (at) => pieces[at].end > start);
  for (let at = first; start < end && at < pieces.length && pieces[at].start < end; at++) {
    const piece = pieces[at];
    const cut = { ...piece, start: Math.max(start, piece.start), end: Math.min(end, piece.end) };
    const shift = piece.from - piece.start;
    found.push(isLiteral(piece) ? { ...cut, from: cut.start + shift, to: cut.end + shift } : cut);
  }
  return found;
}

export function append(into: MappedText, mapped: MappedText, start = 0, end = mapped.text.length): MappedText {
  for (const piece of piecesIn(mapped, start, end))
    into.add(piece.kind, mapped.text.slice(piece.start, piece.end), piece.from, piece.to);
  return into;
}

/** The text with each match read as `read` says, which may be as nothing. Tags and fixed text stay as they are. */
export function decoded(
  mapped: MappedText,
  pattern: RegExp,
  read: (match: RegExpExecArray) => string,
  kind: MappedPiece['kind'] = 'escape',
): MappedText {
  const result = new MappedText();
  let done = 0;
  for (const match of mapped.text.matchAll(pattern)) {
    const end = match.index + match[0].length;
    const pieces = piecesIn(mapped, match.index, end);
    if (pieces.some((piece) => piece.kind === 'tag' || piece.kind === 'fixed')) continue;
    append(result, mapped, done, match.index);
    // Markup that is hidden within the match stays outside an escape, where no edit reaches it.
    const last = pieces.find((piece, at) =>
      kind === 'fixed' ? !pieces[at + 1] : piece.to !== pieces[at + 1]?.from,
    ) as MappedPiece;
    result.add(kind, read(match), pieces[0].from, last.to);
    done = end;
  }
  return done === 0 ? mapped : append(result, mapped, done);
}

export function trimmed(mapped: MappedText): MappedText {
  const { text } = mapped;
  return append(new MappedText(), mapped, text.length - text.trimStart().length, text.trimEnd().length);
}

/** The offset in the file of an offset in the text, or `fallback` if there is no text. */
export function fileOffset({ pieces }: MappedText, offset: number, fallback: number): number {
  const piece = pieces[firstPassing(pieces.length, (at) => pieces[at].end > offset)];
  if (!piece) return pieces.at(-1)?.to ?? fallback;
  return isLiteral(piece) ? piece.from + offset - piece.start : piece.from;
}

const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const SPELLINGS: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' };

export const BACKSLASH = /\\(?:[uU]([\da-fA-F]{4})|([\s\S]))/g;

/** What a match of `BACKSLASH` stands for in C and the formats that follow it. */
export const readBackslash = ([, code, letter]: RegExpExecArray): string =>
  code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[letter] ?? letter);

/** Puts a backslash before line ends, tabs, backslashes and the given characters. */
export const backslashed = (text: string, characters = ''): string =>
  text.replace(new RegExp(String.raw`[\\\n\r\t${characters}]`, 'g'), (one) => `\\${SPELLINGS[one] ?? one}`);

export const unicodeEscaped = (text: string, pattern = /[^ -~]/g): string =>
  text.replace(pattern, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
