import { diffArrays } from 'diff';
import { MARKUP } from '../../base/text/markup.js';
import type { Splice } from '../../base/text/spans.js';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** A code, a word, or one character. No edit then cuts into a code, or parts a letter from its marks. */
const TOKEN = new RegExp(String.raw`${MARKUP.source}|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+|\r\n|[^]\p{M}*`, 'gu');
/** The search takes the square of this. Past it, the text was written anew. */
const MOST_TOKENS_CHANGED = 1_000;

/** The edits that turn one text into another. */
export function editsBetween(before: string, after: string): Splice[] {
  const [old, typed] = [before, after].map((text): string[] => text.match(TOKEN) ?? []);
  const parts = diffArrays(old, typed, { maxEditLength: MOST_TOKENS_CHANGED });
  if (!parts) return [{ start: 0, end: before.length, text: after }];
  const edits: Splice[] = [];
  let offset = 0;
  for (const { value, added, removed } of parts) {
    const [start, text] = [offset, value.join('')];
    if (!added) offset += text.length;
    if (!added && !removed) continue;
    // A space alone between two changed words is no likeness worth showing.
    const last = edits.at(-1);
    const between = last && before.slice(last.end, start);
    const written = added ? text : '';
    if (last && (between === '' || between === ' '))
      Object.assign(last, { end: offset, text: last.text + between + written });
    else edits.push({ start, end: offset, text: written });
  }
  return edits;
}
