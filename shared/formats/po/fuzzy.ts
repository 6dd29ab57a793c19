import type { Splice } from '../../base/text/spans.js';
import type { PoEntry } from './entries.js';

/** Takes off the fuzzy flag, and with it the previous msgid, as translation editors do. */
export function withoutFuzzy({ comments, text: whole }: PoEntry): Splice[] {
  return comments.flatMap(({ text, start }) => {
    const end = start + text.length;
    const line = { start, end: end + (whole.startsWith('\r\n', end) ? 2 : 1), text: '' };
    if (/^\s*#\|/.test(text)) return line;
    const [opening, ...flags] = text.split(',');
    const others = flags.filter((flag) => flag.trim() !== 'fuzzy');
    if (opening.trim() !== '#' || others.length === flags.length) return [];
    return others.length > 0 ? { start, end, text: [opening, ...others].join(',') } : line;
  });
}
