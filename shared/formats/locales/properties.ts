import { type Pair, parseLines } from 'dot-properties';
import { backslashed, decoded, literal, readBackslash, unicodeEscaped } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { type Catalog, localeFormat, type Message } from './catalog.js';

const ESCAPE = /\\(?:u([\da-fA-F]{4})|(?:\r\n?|\n)[ \t\f]*|([\s\S]))/g;
/** A message with numbered arguments goes through MessageFormat, where an apostrophe is written twice. */
const ARGUMENT = /\{\d+[,}]/;

function readProperties(file: TextFile): Catalog {
  // Java before 9 reads these files as Latin-1, so one that keeps to ASCII must stay so.
  const ascii = !file.encoding.startsWith('utf-') || !/\P{ASCII}/u.test(file.text);
  const pairs = parseLines(file.text, true).filter((node): node is Required<Pair> => node.type === 'PAIR');
  const messages = pairs.map(({ key, range: [at, keyEnd, start, end] }): Message => {
    const plain = decoded(literal(file.text, start, end), ESCAPE, (match) =>
      (match[1] ?? match[2]) ? readBackslash(match) : '',
    );
    const value = ARGUMENT.test(plain.text) ? decoded(plain, /''/g, () => "'") : plain;
    // A key on its own has no separator for a value to follow.
    if (start === keyEnd) value.emptyAt = undefined;
    return {
      key,
      value,
      at,
      splices(edits, source) {
        const quoted = (text: string): string => (ARGUMENT.test(source.value.text) ? text.replaceAll("'", "''") : text);
        return value
          .splices(edits, (text) => quoted(backslashed(text)))
          .map((splice) => ({ ...splice, text: ascii ? unicodeEscaped(splice.text) : splice.text }))
          .map((splice) => {
            // Spaces and separators are passed over at the start of a value or of a continued line.
            const isFirst = splice.start === start || /[\r\n][ \t\f]*$/.test(file.text.slice(start, splice.start));
            const isExposed = /^[ =:]/.test(splice.text || file.text[splice.end]);
            return isFirst && isExposed ? { ...splice, text: `\\${splice.text}` } : splice;
          });
      },
    };
  });
  return { messages };
}

export const properties = localeFormat(readProperties);
