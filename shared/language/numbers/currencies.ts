import { memoise } from '../../base/text/memoise.js';
import { wordList } from '../analysis/word-lists.js';
import { profilesIn } from '../languages/index.js';
import { type Name, nameReader, namesIn } from './cldr-names.js';
import { foldedList, measurePattern } from './measure-words.js';
import { perQuantity, type Quantity } from './quantity.js';

const SIGNS = { usd: '$ (us|u.s.)(|_)$', eur: '€', gbp: '£', cny: 'rmb' };
/** The commonest currencies, by ISO 4217 code. */
const CODES = wordList(`usd eur gbp jpy cny chf aud brl cad czk dkk hkd huf idr ils inr krw mxn nok nzd pln rub sek sgd
  thb twd uah vnd zar`);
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

const gapOf = measurePattern((words) => `^ ?${words('beforeUnit')}?`);

/** Signs and short names, which may also stand before an amount. */
const shortNamesOf = memoise((tag) =>
  [SIGNS, ...profilesIn(tag).map(({ measures }) => measures?.currencies ?? {})]
    .flatMap((lists) => Object.entries(lists))
    .flatMap(([code, list]) => foldedList(list).map((name): Name<string> => [name, code])),
);
const shortReaderOf = memoise((tag) => nameReader(shortNamesOf(tag)));

/** What two names have in common: the "dollars" of "US dollars" and "Australian dollars". */
function sharedPart(a: string, b: string): string | undefined {
  if (a.includes(' ')) return a.split(' ').find((word) => word.length > 1 && b.split(' ').includes(word));
  return [...a].map((_, at) => a.slice(at)).find((ending) => ending.length > 1 && b.endsWith(ending));
}

const namesOf = memoise((tag) => {
  const full = (currency: string): string[] => namesIn(tag, { style: 'currency', currency, currencyDisplay: 'name' });
  const bare = (code: string, namesake: string): Name<string>[] => {
    const others = full(namesake).join(' ');
    return full(code).flatMap((name) =>
      [sharedPart(name, others) ?? []].flat().map((part): Name<string> => [part, code, true]),
    );
  };
  return nameReader([
    ...CODES.flatMap((code) => [code, ...full(code)].map((name): Name<string> => [name, code, true])),
    ...bare('usd', 'aud'),
    ...bare('gbp', 'egp'),
    ...bare('mxn', 'ars'),
    ...Array.from(OTHER_DOLLARS).flatMap(([letters, code]): Name<string>[] =>
      letters.length > 1 ? [[`$ ${letters}`, code]] : [],
    ),
  ]);
});

function findCode({ start, end, language }: Quantity, folded: string): string | undefined {
  const at = end + (gapOf(language).exec(folded.slice(end, end + 8))?.[0].length ?? 0);
  const named = namesOf(language)(folded, at) ?? namesOf(language)(folded, at + (folded.startsWith('$ ', at) ? 2 : 0));
  if (named) return named.value;
  const before = folded.slice(Math.max(0, start - 6), start);
  const [, letters = '', sign] = /(?<![a-z])([a-z]{1,3}) ?(\$ ?)?$/.exec(before) ?? [];
  if (CODES.includes(letters)) return letters;
  if (sign && before.includes(`${letters}$`) && OTHER_DOLLARS.has(letters)) return OTHER_DOLLARS.get(letters);
  const after = shortReaderOf(language)(folded, at);
  return after?.value ?? shortNamesOf(language).find(([name]) => before.replace(/ $/, '').endsWith(name))?.[1];
}

/** A number that stands for the currency of an amount, or -1. */
export const currencyOf = perQuantity((quantity, folded) => CODES.indexOf(findCode(quantity, folded) ?? ''));
