// Finds what an engine made of the markup that it did not keep.
import type { Span } from '../../base/contract.js';
import { normalise } from '../../base/text/normalise.js';
import { itemAt, type MarkupItem } from './items.js';

/** Stands for text that is accounted for, so that no search finds it again. */
export const TAKEN = '\ufffc';

const PIECE = /&(?:lt|gt|quot|apos|amp);|\S/g;
const SHAPES = new RegExp(
  [
    String.raw`(?:[$#%](?=\{))?[{｛]{1,3}[^{}｛｝\ufffc]{0,60}[}｝]{1,3}`,
    String.raw`<(?!unk>)\s?\/?\s?\p{L}[^<>\ufffc]{0,200}>`,
    String.raw`%\s?[(（][\p{L}\p{M}_ ]{1,60}[)）]\s?[sdf]`,
    String.raw`\$\p{L}[\p{L}\p{M}_]{0,60}\$|(?<!\d)%\p{L}[\p{L}\p{M}_]{1,60}%`,
  ].join('|'),
  'giu',
);
const ALPHANUMERIC = /[A-Za-z\d]/;

const squeeze = (text: string): string => text.replace(PIECE, (piece) => normalise(piece)[0]).replace(/\s/g, '');

/** A search for text that differs only in spacing, case, width or escaping. It gives each place once. */
export function respellings(text: string): (markup: string) => Span | undefined {
  const pieces = [...text.matchAll(PIECE)];
  const squeezed = squeeze(text);
  const cursors = new Map<string, number>();
  const taken = new Uint8Array(pieces.length);
  const runsOn = (inside: number, outside: number): boolean =>
    ALPHANUMERIC.test(text[inside]) && /[\p{sc=Latin}\d_]/u.test(text[outside] ?? '');

  return (markup) => {
    const wanted = squeeze(markup);
    for (let at = cursors.get(wanted) ?? 0; ; at++) {
      at = squeezed.indexOf(wanted, at);
      cursors.set(wanted, at < 0 ? squeezed.length : at + 1);
      if (at < 0) return undefined;
      const last = pieces[at + wanted.length - 1];
      const [start, end] = [pieces[at].index, last.index + last[0].length];
      // The "% s" of "50% sure" is no placeholder, nor the "% d" of "{share} % d'eau".
      const followsNumber = /\d/.test(squeezed[at - 1] ?? '') && !taken[at - 1];
      const isPercentage = wanted[0] === '%' && (followsNumber || /\s\w['’]\p{L}/u.test(text.slice(end - 2, end + 2)));
      if (isPercentage || runsOn(start, start - 1) || runsOn(end - 1, end)) continue;
      if (taken.subarray(at, at + wanted.length).includes(1)) continue;
      taken.fill(1, at, at + wanted.length);
      return { start, end };
    }
  };
}

/** What is left of a placeholder or tag that was turned round, as right-to-left text does it, or cut short. */
export function brokenForms({ text, family }: MarkupItem): string[] {
  if (family === 'printf') return [`${text.slice(1)}%`, ...(/^%\d\$/.test(text) ? [text.replace('$', '')] : [])];
  const hasEnds = family === 'braces' || family === 'tag' || /^([$%]).+\1$/.test(text);
  if (!hasEnds || !/\w/.test(text)) return [];
  return [text.slice(0, -1), ...(family === 'tag' && text[1] !== '/' ? [] : [text.slice(1)])];
}

/** Anything in the shape of a tag or placeholder, such as `{名字}`, which the tokenizer reads as words. */
export const shapesIn = (text: string): MarkupItem[] =>
  Array.from(text.matchAll(SHAPES), ({ 0: match, index }) => ({
    ...itemAt({ start: index, end: index + match.length }, match.normalize('NFKC')),
    text: match,
  }));
