import { memoise } from '../../base/text/memoise.js';
import { nameReader, namesIn } from './cldr-names.js';
import { perQuantity, type Quantity } from './quantity.js';

/** The signs and short names of the commonest currencies, by ISO 4217 code. */
const SHORT_NAMES = {
  usd: '\\$|dollars?\\b|美[元金]|دولار',
  eur: '€|euros?\\b|[欧歐]元|يورو',
  gbp: '£|pounds?\\b|livres?\\b|pfund|英[镑鎊]|جنيه',
  jpy: 'yen\\b|日[元圆圓]|ين ',
  cny: 'yuan|rmb|人民[币幣]|元|块|يوان',
  chf: 'francs?\\b|franken|法郎|فرنك',
};
const CODES = [
  ...Object.keys(SHORT_NAMES),
  ...'aud brl cad czk dkk hkd huf idr ils inr krw mxn nok nzd pln rub sek sgd thb twd uah vnd zar'.split(' '),
];
/** The "HK" of "HK$". */
const OTHER_DOLLARS = new Map(
  Object.entries({
    a: 'aud',
    au: 'aud',
    c: 'cad',
    ca: 'cad',
    hk: 'hkd',
    mx: 'mxn',
    nt: 'twd',
    nz: 'nzd',
    r: 'brl',
    s: 'sgd',
  }),
);

const SHORT = `(?:(${Object.values(SHORT_NAMES).join(')|(')}))`;
const SHORT_AFTER = new RegExp(`^(?:u\\.?s\\.? ?-?)?${SHORT}`);
const SHORT_BEFORE = new RegExp(`${SHORT} ?$`);
const GAP = /^ ?[多余]?(?:d[ei] |d')?/;

/** What two names have in common: the "dollars" of "US dollars" and "Australian dollars". */
function sharedPart(a: string, b: string): string | undefined {
  if (a.includes(' ')) return a.split(' ').find((word) => word.length > 1 && b.split(' ').includes(word));
  return [...a].map((_, at) => a.slice(at)).find((ending) => ending.length > 1 && b.endsWith(ending));
}

const namesOf = memoise((tag) => {
  const full = (currency: string): string[] => namesIn(tag, { style: 'currency', currency, currencyDisplay: 'name' });
  const bare = (code: string, namesake: string): [string, string][] => {
    const others = full(namesake).join(' ');
    return full(code).flatMap((name) =>
      [sharedPart(name, others) ?? []].flat().map((part): [string, string] => [part, code]),
    );
  };
  return nameReader([
    ...CODES.flatMap((code) => [code, ...full(code)].map((name): [string, string] => [name, code])),
    ...bare('usd', 'aud'),
    ...bare('gbp', 'egp'),
    ...bare('mxn', 'ars'),
    ...Array.from(OTHER_DOLLARS).flatMap(([letters, code]): [string, string][] =>
      letters.length > 1 ? [[`$ ${letters}`, code]] : [],
    ),
  ]);
});

function findCode({ start, end, language }: Quantity, folded: string): string | undefined {
  const at = end + (GAP.exec(folded.slice(end, end + 6))?.[0].length ?? 0);
  const named = namesOf(language)(folded, at) ?? namesOf(language)(folded, at + (folded.startsWith('$ ', at) ? 2 : 0));
  if (named) return named.value;
  const before = folded.slice(Math.max(0, start - 6), start);
  const [, letters = '', sign] = /(?<![a-z])([a-z]{1,3}) ?(\$ ?)?$/.exec(before) ?? [];
  if (CODES.includes(letters)) return letters;
  if (sign && before.includes(`${letters}$`) && OTHER_DOLLARS.has(letters)) return OTHER_DOLLARS.get(letters);
  const match = SHORT_AFTER.exec(folded.slice(at, at + 16)) ?? SHORT_BEFORE.exec(before);
  return match ? CODES[match.findIndex((group, index) => index > 0 && group) - 1] : undefined;
}

/** A number that stands for the currency of an amount, or -1. */
export const currencyOf = perQuantity((quantity, folded) => CODES.indexOf(findCode(quantity, folded) ?? ''));
