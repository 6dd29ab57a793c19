import { memoise } from '../../base/text/memoise.js';
import { PIVOT, profileOf, profilesIn } from '../languages/index.js';
import { codeOf } from './by-language.js';
import { type Name, nameReader, namesIn } from './cldr-names.js';
import { currencyOf } from './currencies.js';
import { EDGE, foldedList, measurePattern } from './measure-words.js';
import { perQuantity, type Quantity } from './quantity.js';
import { type MeasureUnit, UNIT_SYMBOLS, UNITS, type UnitName } from './unit-table.js';

const MONEY: MeasureUnit = { dimension: 'money', factor: 1 };
/** 6'2" */
const FEET_AND_INCHES = /(?<feet>['′])(?= ?\d)|(?<=['′] ?\d\d?)["”″]/y;
const WORD_START = new RegExp(`${EDGE}\\p{L}`, 'gu');

/** The first figure of "5-10 acres" or "120 by 90 cm" has the unit of the last. */
const unitGap = measurePattern((words) => {
  const otherEnd = ` ?(?:[-~～x×]|${words('to', 'by', 'and', 'or')}|(?<= )\\p{L}{1,2}(?= )) ?\\d[\\d.,]{0,12}`;
  return `(?:${otherEnd}){0,2}[ -]?${words('beforeUnit')}?`;
}, 'y');
/** What may join a unit to the one that it is counted by: a slash, or a word such as "per". */
const rateGap = measurePattern((words) => `\\.? ?(?:/ ?|\\p{L}{1,6} |${words('per')})(?:\\d+ ?)?`, 'y');

const cldrNames = memoise((tag) =>
  Intl.supportedValuesOf('unit').flatMap((unit) => {
    const value = UNITS[unit as UnitName];
    if (!value) return [];
    const [long, short] = (['long', 'short'] as const).map((unitDisplay) =>
      namesIn(tag, { style: 'unit', unit, unitDisplay }),
    );
    // Symbols in Latin letters are in the table, less those that are words too, such as "in".
    return [...long, ...short.filter((name) => /^[^\p{sc=Latin}°]{2,}$/u.test(name))].map(
      (name): Name<MeasureUnit> => [name, value],
    );
  }),
);

const namesOf = memoise((tag) => {
  const listed = profilesIn(tag).flatMap(({ measures }) => Object.entries(measures?.units ?? {}));
  return nameReader([
    ...[...UNIT_SYMBOLS, ...listed].flatMap(([unit, list]) =>
      foldedList(list).map((name): Name<MeasureUnit> => [name, UNITS[unit as UnitName]]),
    ),
    ...cldrNames(tag).map(([name, unit]): Name<MeasureUnit> => [name, unit, true]),
    ...cldrNames(PIVOT),
  ]);
});

function unitAt(folded: string, at: number, tag: string): { value: MeasureUnit; end: number } | undefined {
  FEET_AND_INCHES.lastIndex = at;
  const mark = FEET_AND_INCHES.exec(folded);
  return mark ? { value: mark.groups?.feet ? UNITS.foot : UNITS.inch, end: at + 1 } : namesOf(tag)(folded, at);
}

function past(gap: RegExp, folded: string, at: number): number {
  gap.lastIndex = at;
  return at + (gap.exec(folded)?.[0].length ?? 0);
}

const unitAfter = ({ numeral, language }: Quantity, folded: string): ReturnType<typeof unitAt> =>
  unitAt(folded, past(unitGap(language), folded, numeral.end), language);

/** The units of time that a text names, with or without a number. */
export function periodsIn(folded: string, tag: string): MeasureUnit[] {
  const named = Array.from(folded.matchAll(WORD_START), ({ index }) => namesOf(tag)(folded, index)?.value ?? []).flat();
  return [...new Set(named)].filter((unit) => unit.dimension === 'time');
}

export const unitOf = perQuantity((quantity, folded): MeasureUnit | undefined => {
  const { kind, form, start, end, language } = quantity;
  if (kind === 'percent') return UNITS['percentage-point'];
  // A language's own reader may take a unit in: an Arabic dual is one, and 一年半 holds one.
  const mayHoldUnit = form === 'words' && profileOf(codeOf(language)).numberReader;
  return (
    (mayHoldUnit ? periodsIn(folded.slice(start, end), language)[0] : undefined) ??
    unitAfter(quantity, folded)?.value ??
    (currencyOf(quantity, folded) < 0 ? undefined : MONEY)
  );
});

/** The unit that a quantity is counted by: the litre of "5 g/l", the month of "€10 a month". */
export function rateOf(quantity: Quantity, folded: string): MeasureUnit | undefined {
  const wordEnd = past(/ ?(?:[€$£]|\p{L}+)/uy, folded, quantity.end);
  const ends = [unitAfter(quantity, folded)?.end ?? [], quantity.end, wordEnd].flat();
  const starts = ends.map((end) => past(rateGap(quantity.language), folded, end)).filter((at, k) => at > ends[k]);
  return starts.map((start) => unitAt(folded, start, quantity.language)?.value).find(Boolean);
}

export const inBaseUnit = (value: number, { factor, offset = 0 }: MeasureUnit): number => (value + offset) * factor;
