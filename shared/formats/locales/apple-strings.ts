import { BACKSLASH, backslashed, decoded, literal, readBackslash } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { type Catalog, localeFormat, type Message } from './catalog.js';

/** The tokens of an old-style property list. No well-kept parser of these gives positions. */
const TOKEN = /\s+|\/\*[\s\S]*?\*\/|\/\/.*|("[^"\\]*(?:\\[\s\S][^"\\]*)*"|[\w.$:/-]+|[=;])/y;
const WORD = /^[^=;]/;

function* tokensOf(file: TextFile): Generator<{ text: string; at: number }, undefined> {
  const pattern = new RegExp(TOKEN);
  for (let at = 0; at < file.text.length; at = pattern.lastIndex) {
    const match = pattern.exec(file.text);
    if (!match) throw file.error(at, 'a string or comment is not closed, or text stands outside quotes');
    if (match[1]) yield { text: match[1], at };
  }
}

function readStrings(file: TextFile): Catalog {
  const read = ({ text, at }: { text: string; at: number }) => {
    const quote = text[0] === '"' ? 1 : 0;
    return decoded(literal(file.text, at + quote, at + text.length - quote), BACKSLASH, readBackslash);
  };
  const tokens = tokensOf(file);
  const messages: Message[] = [];
  for (const key of tokens) {
    const sign = tokens.next().value;
    // A key alone stands for itself.
    if (WORD.test(key.text) && sign?.text === ';') continue;
    const [text, end] = [tokens.next().value, tokens.next().value];
    if (!WORD.test(key.text) || sign?.text !== '=' || !text || !WORD.test(text.text) || end?.text !== ';')
      throw file.error(key.at, 'an entry must read "key" = "text"; with its semicolon');
    const value = read(text);
    messages.push({
      key: read(key).text,
      value,
      at: key.at,
      splices: (edits) => value.splices(edits, (added) => backslashed(added, '"')),
      refuse: () => (text.text[0] === '"' ? undefined : 'the text is not in quotes'),
    });
  }
  return { messages };
}

export const appleStrings = localeFormat(readStrings, { escapes: false });
