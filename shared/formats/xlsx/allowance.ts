// A small zip can stand for a great deal, so what a workbook holds is counted as it is read.
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';

const COUNTED = {
  workbookParts: 'parts',
  workbookElements: 'XML elements, empty cells included',
  workbookCharacters: 'characters in its cells',
  workbookTableCells: 'cells in the rows of its headers or terms, empty ones included',
  workbookMerges: 'ranges of merged cells',
  mergedRows: 'rows joined by merged cells',
};

type Counted = keyof typeof COUNTED;

export const tooMany = (what: Counted, name: string): LimitError =>
  new LimitError(`${name} has more than the limit of ${LIMITS[what]} ${COUNTED[what]}. Split it, or save it as CSV.`);

export type Spend = (what: Counted, amount: number) => void;

/** Throws once the workbook has more of something than its limit. */
export function allowance(name: string): Spend {
  const spent = new Map<Counted, number>();
  return (what, amount) => {
    const total = (spent.get(what) ?? 0) + amount;
    if (total > LIMITS[what]) throw tooMany(what, name);
    spent.set(what, total);
  };
}

const [OPEN, SLASH] = Buffer.from('</');

/** Start tags, counted far faster than they could be parsed. In UTF-16, end tags count too. */
export function countElements(xml: Iterable<Uint8Array>): number {
  let [count, last] = [0, 0];
  for (const chunk of xml) {
    for (let at = 0; at < chunk.length; last = chunk[at++]) if (last === OPEN && chunk[at] !== SLASH) count++;
  }
  return count;
}
