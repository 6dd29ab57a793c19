// Shows a user's text in its own direction, with highlights.
import type { Span } from '../../../base/contract.js';
import { MARKUP } from '../../../base/text/markup.js';
import { contains, overlaps, type Splice } from '../../../base/text/spans.js';
import { type Child, element } from './dom.js';

/** An empty one shows as a caret. */
export interface Highlight extends Span {
  class: string;
  /** The finding that a click on it means. */
  item?: number;
}

export type ShownEdit = Splice & Highlight;

/** ISO 15924. */
const RIGHT_TO_LEFT = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

/** The direction follows the language, because an Arabic sentence may well start with a Latin name. */
export function languageAttributes(tag: string): { lang?: string; dir: string } {
  try {
    const { script } = new Intl.Locale(tag).maximize();
    if (script) return { lang: tag, dir: RIGHT_TO_LEFT.includes(script) ? 'rtl' : 'ltr' };
  } catch {
    // A segment that was not checked has its language as the file spells it, or none.
  }
  return { dir: 'auto' };
}

const markupIn = (text: string): Span[] =>
  [...text.matchAll(MARKUP)].map(({ index, 0: { length } }) => ({ start: index, end: index + length }));

/** Tags and placeholders read left to right in any language. */
function piecesOf(text: string, within: Span, markup: readonly Span[]): Child[] {
  let done = within.start;
  const pieces = markup
    .filter((span) => overlaps(span, within))
    .flatMap((span) => {
      const [before, start] = [done, Math.max(span.start, within.start)];
      done = Math.min(span.end, within.end);
      return [text.slice(before, start), element('code', { dir: 'ltr' }, text.slice(start, done))];
    });
  return [...pieces, text.slice(done, within.end)];
}

export const withMarkup = (text: string): Child[] => piecesOf(text, { start: 0, end: text.length }, markupIn(text));

const lookOf = (highlight?: Highlight) => ({ class: highlight?.class, 'data-item': highlight?.item });

export function paragraph(
  text: string,
  language: string,
  highlights: readonly Highlight[] = [],
  edits: readonly ShownEdit[] = [],
): HTMLElement {
  const markup = markupIn(text);
  const edges = [...highlights, ...edits].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  const node = element('p', { class: 'text', ...languageAttributes(language) });
  for (const [at, start] of cuts.entries()) {
    for (const edit of edits) {
      if (edit.end === start && edit.text) node.append(element('ins', lookOf(edit), ...withMarkup(edit.text)));
    }
    const caret = highlights.find((one) => one.start === start && one.end === start);
    if (caret)
      node.append(element('span', { class: `caret ${caret.class}`, role: 'img', 'aria-label': 'missing here' }));
    if (start === text.length) break;
    const piece = { start, end: cuts[at + 1] };
    const [removed, marked] = [edits, highlights].map((spans) => spans.find((span) => contains(span, piece)));
    const name = removed ? 'del' : marked ? 'mark' : 'span';
    node.append(element(name, lookOf(removed ?? marked), ...piecesOf(text, piece, markup)));
  }
  return node;
}
