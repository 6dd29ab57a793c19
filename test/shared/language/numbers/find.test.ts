import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findQuantities } from '../../../../shared/language/numbers/index.js';

const sure = (text: string, code: string): string =>
  findQuantities(text, code)
    .filter(({ weak }) => !weak)
    .map(({ kind, value }) => (kind === 'number' ? value : `${kind} ${value}`))
    .join(', ');

test.each([
  ['en', 'It cost $12,480.75 or 4.6 billion', '12480.75, 4600000000'],
  ['en', 'two hundred and five, twenty-first', '205, ordinal 21'],
  ['en', 'half a million or two and a half', '500000, 2.5'],
  ['en', 'two thirds, 35 per cent, 4 1/2, 2½', 'fraction 0.66666666666667, percent 35, 4.5, 2.5'],
  ['en', 'at 7:30 pm on Monday, May 5', 'time 19.3, weekday 1, month 5, 5'],
  ['en', 'the 1980s and the 19th century', 'decade 1980'],
  ['en', 'a £89m offer for the 1500m', '89000000, 1500'],
  ['en', '3 to 5 million', '3000000, 5000000'],
  ['en', 'twenty single rooms', '20'],
  ['en', 'up in the third quarter to 5 percent', 'percent 5'],
  ['en', 'about 3 . 5 million , 1 @,@ 000 or 2 @.@ 5', '3500000, 1000, 2.5'],
  ['en', 'One may see a couple of A320s, tens of millions', ''],
  ['en', '<h1 id="25">{0}</h1> https://example.com/2020 &#39;', ''],
  ['fr', 'quatre-vingt-dix-sept et soixante et onze', '97, 71'],
  ['fr', '1 234,5 ou 4,5 Md$', '1234.5, 4500000000'],
  ['fr', 'deux cents euros et 8 cents', '200, 8'],
  ['fr', 'à 20h30, le 1er mars', 'time 20.3, ordinal 1, month 3'],
  ['fr', 'à 11 heures une messe', 'time 11'],
  ['fr', 'un pont neuf, des dizaines de millions', ''],
  ['de', 'zweihundertdreiundvierzig, 12.480,75', '243, 12480.75'],
  ['de', 'um halb acht, 3 Mrd. Euro', 'time 7.3, 3000000000'],
  ['de', 'am Samstag nach einem Sturm', 'weekday 6'],
  ['de', 'Hunderttausende lassen es außer Acht', ''],
  ['zh', '350万人，120亿元，4个亿，3万5千', '3500000, 12000000000, 400000000, 35000'],
  ['zh', '二〇一六年三月，一百零五人，三万五', '2016, month 3, 105, 35000'],
  ['zh', '百分之三十，三分之二，八折，两成', 'percent 30, fraction 0.66666666666667, percent 20, percent 20'],
  ['zh', '兩千萬，１２．５％', '20000000, percent 12.5'],
  ['zh', '六七十年代，90后', 'decade 60, decade 70, decade 90'],
  ['zh', '唯一一家四川餐厅十分好，四周千万别去', ''],
  ['ar', 'شارك ٢٤٥ طالبًا عام ٢٠١٩', '245, 2019'],
  ['ar', 'خمسة وعشرون ألف', '25000'],
  ['ar', '٣٫٥ مليون و ٢٠ بالمائة', '3500000, percent 20'],
  ['ja', '3万5000人', '35000'],
  ['es', 'tres casas, 25 por ciento y treinta y dos mil millones', '3, percent 25, 32000000000'],
  ['es-MX', '1,250 pesos', '1250'],
  ['nl', 'tweeëntwintig en 3,5 miljoen', '22, 3500000'],
  ['it', 'duecentoquarantatré', '243'],
  ['ru', 'двести сорок три и 5 млн', '243, 5000000'],
  ['tr', 'yüzde 50, %35 ve on iki', 'percent 50, percent 35, 12'],
  ['ro', '20 de milioane', '20000000'],
  ['id', 'dua belas dan dua puluh lima', '12, 25'],
  ['ko', '1억 2000만 명, 3만 5000원', '120000000, 35000'],
  ['ja', '二十五人が一緒に九州へ', '25'],
  ['th', 'ร้อยละ 50 และ 5 ล้าน', 'percent 50, 5000000'],
  ['sw', 'watu 1,200', '1200'],
  ['hi', '२०१९', '2019'],
])('%s: %s', (code, text, expected) => {
  expect(sure(text, code)).toBe(expected);
});

const PIECES = [
  ...'0159 ,.:/-%$½٣万亿十三点半第分之折İ😀',
  ' million',
  'half',
  ' and ',
  'vingt',
  'hundert',
  'ألف',
  ' @,@ ',
  'm',
];

test('quantities are finite, in order, and quote their text', () => {
  const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(texts, fc.constantFrom('en', 'fr', 'de', 'zh', 'ar', 'ja'), (text, code) => {
      let done = 0;
      for (const { start, end, value, text: quoted } of findQuantities(text, code)) {
        expect(start >= done && end > start && Number.isFinite(value)).toBe(true);
        expect(quoted).toBe(text.slice(start, end));
        done = end;
      }
    }),
    { numRuns: 2000 },
  );
});
