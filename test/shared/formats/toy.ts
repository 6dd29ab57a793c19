// A whole format: a message a line, as "key > text".
import { localeFormat, type Message } from '../../../shared/formats/locales/catalog.js';
import { literal } from '../../../shared/formats/paired/mapping.js';

export const toy = localeFormat(({ text }) => ({
  messages: Array.from(text.matchAll(/^((\w+) > ).*/gm), ({ 0: line, 1: head, 2: key, index }): Message => {
    const value = literal(text, index + head.length, index + line.length);
    return { key, value, at: index, splices: (edits) => value.splices(edits, (added) => added) };
  }),
}));
