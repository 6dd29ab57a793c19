// The page and `lacuna apply` both check typed text here.
import type { Span } from '../../base/contract.js';
import { MARKUP, punctuationOf } from '../../base/text/markup.js';
import { choicesOf, parseMessage } from '../../pipeline/plurals/icu.js';

export interface Code extends Span {
  text: string;
}

/** The tags and placeholders in a text. */
export const codesIn = (text: string): Code[] =>
  [...text.matchAll(MARKUP)]
    .filter(([code]) => punctuationOf(code) === undefined)
    .map(({ index, 0: code }) => ({ start: index, end: index + code.length, text: code }));

function countCodes(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const code of codesIn(text)) counts.set(code.text, (counts.get(code.text) ?? 0) + 1);
  return counts;
}

/** The source's codes that a translation has fewer of. */
export function missingCodes(source: string, text: string): string[] {
  const held = countCodes(text);
  return [...countCodes(source)].filter(([code, wanted]) => (held.get(code) ?? 0) < wanted).map(([code]) => code);
}

/** How many tags close where none of their name is open, or stay open. */
function unpairedTags(text: string, source: string): number {
  const open: string[] = [];
  let strays = 0;
  for (const code of codesIn(text)) {
    const [, closing, name] = /^<(\/?)([\w:.-]+)(?![^>]*\/>)/.exec(code.text) ?? [];
    if (!name || !source.includes(`</${name}>`)) continue;
    if (!closing) open.push(name);
    else if (open.at(-1) === name) open.pop();
    else strays++;
  }
  return strays + open.length;
}

/** Why `typed` cannot take the place of `mt`: its codes may come nearer to the source's, and never go further off. */
export function codeProblem(source: string, mt: string, typed: string): string | undefined {
  const message = parseMessage(source);
  const hasBranches = message !== undefined && choicesOf(message).length > 0;
  if (hasBranches && parseMessage(mt) && !parseMessage(typed)) return 'it would not be a valid ICU message';
  const [wanted, before, after] = [source, mt, typed].map(countCodes);
  for (const code of new Set([...wanted.keys(), ...after.keys()])) {
    const [asked, had, has] = [wanted, before, after].map((counts) => counts.get(code) ?? 0);
    if (has < Math.min(asked, had)) return `it would lose ${code}`;
    // A language may need more branches than the source, and a branch of one word looks like a placeholder.
    if (has > Math.max(asked, had) && !hasBranches)
      return asked > 0 ? `it would repeat ${code}` : `${code} is not in the source`;
  }
  const allowed = Math.max(unpairedTags(source, source), unpairedTags(mt, source));
  return unpairedTags(typed, source) > allowed ? 'its tags would not open and close in order' : undefined;
}
