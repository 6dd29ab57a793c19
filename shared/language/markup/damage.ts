// Finds what an engine made of the markup that it did not keep.
import type { Span } from '../../base/contract.js';
import { normalise } from '../../base/text/normalise.js';
import { type Family, familyOf } from './items.js';

/** Stands for text that is accounted for, so that no search finds it again. */
export const TAKEN = '\ufffc';

const PIECE = /&(?:lt|gt|quot|apos|amp);|\S/g;
const BRACKETED =
  /(?:[$#%](?=\{))?[{｛]{1,3}[^{}｛｝\ufffc]{0,60}[}｝]{1,3}|<(?!unk>)\/?\s?\p{L}[^<>\ufffc]{0,200}>/giu;
const ALPHANUMERIC = /[A-Za-z\d]/;

const squeeze = (text: string): string => text.replace(PIECE, (piece) => normalise(piece)[0]).replace(/\s/g, '');

/** A search for markup that differs only in spacing, case, width or escaping. It gives each place once. */
export function respellings(text: string): (markup: string) => Span | undefined {
  const pieces = [...text.matchAll(PIECE)];
  const squeezed = squeeze(text);
  const cursors = new Map<string, number>();
  const taken = new Uint8Array(pieces.length);
  const runsOn = (inside: number, outside: number): boolean =>
    ALPHANUMERIC.test(text[inside]) && ALPHANUMERIC.test(text[outside] ?? '');

  return (markup) => {
    const wanted = squeeze(markup);
    for (let at = cursors.get(wanted) ?? 0; ; at++) {
      at = squeezed.indexOf(wanted, at);
      cursors.set(wanted, at < 0 ? squeezed.length : at + 1);
      if (at < 0) return undefined;
      const last = pieces[at + wanted.length - 1];
      const [start, end] = [pieces[at].index, last.index + last[0].length];
      // The "% s" of "50% sure" is no placeholder.
      const isPercentage = wanted[0] === '%' && /\d/.test(squeezed[at - 1] ?? '');
      if (isPercentage || runsOn(start, start - 1) || runsOn(end - 1, end)) continue;
      if (taken.subarray(at, at + wanted.length).includes(1)) continue;
      taken.fill(1, at, at + wanted.length);
      return { start, end };
    }
  };
}

export interface StandIn extends Span {
  text: string;
  family: Family;
}

/** Anything in the shape of a tag or placeholder, such as `{名字}`, which the tokenizer reads as words. */
export const bracketed = (text: string): StandIn[] =>
  Array.from(text.matchAll(BRACKETED), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
    text: match,
    family: familyOf(match.normalize('NFKC')),
  }));
