// The `alt` and `title` of pictures and links, which are prose within markup.
import type { Span } from '../../base/contract.js';
import { MappedText } from '../mapped-text.js';
import { literal } from '../paired/mapping.js';
import { type DocumentBlock, flowed } from './blocks.js';

/** What could end an attribute or a label, or be read as markup in one. */
const UNSAFE = /["'<>&()[\]{}\\`*_|~]/;
const OPENING = /["'[(]/;

/** `text` is the label as it reads, and `span` holds it in the file. One with escapes or no quotes is never edited. */
export function labelBlock(file: string, span: Span, kind: 'alt' | 'title', text?: string | null): DocumentBlock[] {
  if (!text?.trim()) return [];
  const raw = file.slice(span.start, span.end);
  const at = raw.lastIndexOf(text);
  const isLiteral = at > 0 && OPENING.test(raw[at - 1]) && at + text.length === raw.length - 1;
  const mapped = isLiteral ? literal(file, span.start + at, span.end - 1) : new MappedText();
  if (!isLiteral) mapped.add('fixed', text.replace(/\s+/g, ' ').trim(), span.start, span.end);
  const value = flowed(mapped);
  const splices: DocumentBlock['splices'] = (edits) => value.splices(edits, (added) => added);
  const refuse: DocumentBlock['refuse'] = (edits) =>
    isLiteral && !edits.some((edit) => UNSAFE.test(edit.text)) ? undefined : 'it would change the markup';
  return [{ start: span.start, end: span.end, kind, value, text: value.text, splices, refuse }];
}
