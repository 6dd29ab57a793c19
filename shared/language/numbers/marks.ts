// The decimal and group marks of a region, and those that a text shows it uses.
import { memoise } from '../../base/text/memoise.js';

export interface NumberMarks {
  decimal: string;
  group: string;
}

/** From CLDR. Its narrow space is missing from many fonts. */
export const marksOf = memoise((tag): NumberMarks => {
  const parts = new Intl.NumberFormat([tag, 'en'], { numberingSystem: 'latn' }).formatToParts(1_000_000.5);
  const [decimal, group] = ['decimal', 'group'].map((mark) => parts.find(({ type }) => type === mark)?.value ?? '');
  return { decimal, group: group.replace('\u202f', '\u00a0') };
});

const BOTH_MARKS =
  /(?<![\p{Nd}.,])\p{Nd}{1,3}(?:(?<group>[.,'’٬\p{Zs}])\p{Nd}{3})+(?!\k<group>)(?<decimal>[.,٫])\p{Nd}/u;
const GROUP = /\p{Nd}(?<group>['’٬\p{Zs}]|[.,](?=\p{Nd}{3}[.,]\p{Nd}{3}))\p{Nd}{3}/u;
/** With three digits after it, a point or a comma may be either mark. */
const DECIMAL = /^\p{Nd}+(?<decimal>[.,٫])(?!\p{Nd}{3}(?!\p{Nd}))\p{Nd}/u;
const PRICE = /[$€£] ?\d+(?<decimal>[.,])\d\d(?!\d)/;

/** All the numbers of a segment ask about one text. */
let last: { text: string; shown: (RegExpExecArray | null)[] } = { text: '', shown: [] };

/** The marks for a number that replaces `numeral` in `text`: the numeral's own, else the text's, else the region's. */
export function marksIn(tag: string, numeral: string, text: string): NumberMarks {
  if (last.text !== text) last = { text, shown: [BOTH_MARKS.exec(text), PRICE.exec(text)] };
  const shown = [BOTH_MARKS.exec(numeral), GROUP.exec(numeral), DECIMAL.exec(numeral), ...last.shown];
  const [decimal, group] = (['decimal', 'group'] as const).map((mark) =>
    shown.map((match) => match?.groups?.[mark]).find(Boolean),
  );
  const usual = marksOf(tag);
  const marks = { decimal: decimal ?? usual.decimal, group: group ?? usual.group };
  if (marks.decimal !== marks.group) return marks;
  const other = marks.decimal === '.' ? ',' : '.';
  return decimal ? { decimal, group: other } : { ...marks, decimal: other };
}
