import fc from 'fast-check';
import { expect, test } from 'vitest';

import {
  compareQuantities,
  findQuantities,
  type QuantityComparison,
  writeQuantity,
} from '../../../../shared/language/numbers/index.js';

function compare(pair: string, source: string, target: string): QuantityComparison {
  const [from, to] = pair.split('-');
  return compareQuantities({ text: source, language: from }, { text: target, language: to });
}

test.each([
  ['zh-en', '有350万人口，收入为120亿元', '3.5 million people and 12 billion yuan'],
  ['zh-en', '三本书、两条鱼和一把雨伞', 'three books, two fish and an umbrella'],
  ['zh-en', '打八折', '20% off'],
  ['zh-en', '487万人', '4.9 million people'],
  ['zh-en', '休息七天', 'a week off'],
  ['zh-en', '降息0.25个百分点', 'a cut of 25 basis points'],
  ['zh-en', '装机300万千瓦', '3,000 MW installed'],
  ['zh-en', '增长了3倍', 'grew by 300%'],
  ['zh-en', '今年1至5月', 'the first five months'],
  ['zh-en', '90后喜欢六七十年代的歌', 'Those born in the 1990s like songs of the 1960s and 1970s'],
  ['zh-en', '二四五年级', 'grades 2, 4 and 5'],
  ['zh-en', '电话85551234', 'call 8555 1234'],
  ['zh-en', '共153.1万吨', '1. 531 million tons'],
  ['de-en', '12.480,75 Euro', '€12,480.75'],
  ['de-en', 'um halb acht', 'at 7:30'],
  ['de-en', 'um 19.45 Uhr', 'at 7: 45 p.m.'],
  ['de-en', 'am 10.08.2016', 'on August 10, 2016'],
  ['de-en', '2 bis 4 Hektar', '5-10 acres'],
  ['de-en', 'mit 210 km/h', 'at 130mph (210km/h)'],
  ['de-en', '0,50 Euro', '50 cents'],
  ['de-en', 'in der Sunday Times', 'in the Sunday Times'],
  ['fr-en', 'quinze jours à 30 °C', 'two weeks at 86 °F'],
  ['fr-en', '90 milliards, dont 70 de dettes', '90 billion, of which 70 billion is debt'],
  ['fr-en', 'à 11 heures', 'at 1100 hours'],
  ['fr-en', 'un mois et demi', 'a month and a half'],
  ['ar-en', 'شارك ٢٤٥ طالبًا عام ٢٠١٩', 'In 2019, 245 students took part'],
  ['ar-en', 'اشترى كتابين', 'He bought two books'],
  ['en-de', `He is 5'11" tall`, 'Er ist 1,80 m groß'],
  ['en-de', '1 hour 30 minutes', '90 Minuten'],
  ['en-de', '500 thousand', '500 Tsd.'],
  ['en-de', 'open 24/7', 'immer geöffnet'],
  ['en-de', '-5 degrees', 'minus 5 Grad'],
  ['en-fr', '9 out of 10', '90 %'],
  ['en-fr', '€3.2 billion', '3,2 G€'],
  ['en-ar', '15,000 of 35mm', '15،000 من 35 ميليمتراً'],
  ['fr-en', '20 cl de crème', '200 ml of cream'],
  ['en-de', '400 degrees', '200 Grad'],
  ['ar-en', 'عام 1440', 'in 2019'],
  ['en-th', 'in 2024', 'ในปี 2567'],
  ['fr-en', 'Il mesure 1m80', 'He is 180 cm tall'],
  ['fr-en', 'dure 1h45', 'lasts 105 minutes'],
  ['en-ru', '50 miles', '80 километров'],
  ['en-de', 'from 10% to 20%', 'von 10 auf 20 %'],
  ['es-en', 'tres casas por 5 millones', '3 houses for 5 million'],
  ['ja-en', '1億2000万人', '120 million people'],
])('%s: %s is %s, both ways', (pair, source, target) => {
  const quiet = { lost: [], added: [], altered: [], mismeasured: [] };
  expect(compare(pair, source, target)).toMatchObject(quiet);
  expect(compare(pair.split('-').reverse().join('-'), target, source)).toMatchObject(quiet);
});

test.each([
  ['en', 'es', '1,500 euros', '2.500 euros', '1.500'],
  ['en', 'ru', '12,500 seats', '21 500 мест', '12 500'],
  ['de', 'ja', '1.500 Euro', '2,500ユーロ', '1,500'],
  ['en', 'es-MX', '$1,250.50', '$1,350', '1,250.50'],
  ['en', 'es', '$1,250.50', '$1,350.50', '1,250.50'],
  ['en', 'de-CH', 'CHF 1,250.50', "CHF 1'350.50", "1'250.50"],
  ['en', 'de', '1,250.50 euros', '1.350 Euro', '1.250,50'],
  ['en', 'ar', 'in 2019', 'في عام ٢٠١٧', '٢٠١٩'],
  ['en', 'de', 'version 3.11', 'Version 3.17', '3.11'],
  ['fr', 'en', 'le 21e essai', 'the 22nd try', '21st'],
  ['en', 'ja', '4.6 billion yen', '4.6億円', '46億'],
])('%s to %s: %s is offered for %s in the notation of the region and the text', (from, to, source, text, expected) => {
  const [wrong] = compareQuantities({ text: source, language: from }, { text, language: to }).altered;
  expect(writeQuantity(wrong.source, { language: to, text, like: wrong.target })).toBe(expected);
});

test('a dropped number is written with its sign and decimals', () => {
  const { lost } = compare('de-en', 'Der Saldo beträgt -250,50 Euro.', 'The balance is euros.');
  expect(lost.map((quantity) => writeQuantity(quantity, { language: 'en' }))).toEqual(['-250.50']);
});

test('a dropped number is lost and an invented one is added', () => {
  const { lost } = compare('ar-en', 'وصلت ٣٨ سفينة', 'Ships arrived');
  expect(lost.map((quantity) => writeQuantity(quantity, { language: 'en' }))).toEqual(['38']);
  expect(compare('de-en', 'Schiffe kamen an', '38 ships arrived').added).toMatchObject([{ text: '38' }]);
});

test.each([
  ['en-de', '5 mg daily', '5 g täglich'],
  ['zh-en', '150亩果园', '150 acres of orchards'],
  ['en-de', 'It was -5 degrees', 'Es waren 5 Grad'],
  ['en-de', 'a rise of 5%', 'ein Anstieg um 5'],
  ['en-de', 'at 25 °C', 'bei 25 °F'],
  ['en-ru', '11 miles', '11 километров'],
  ['en-en', 'a balance of -40', 'a balance of 40'],
])('%s: %s is mismeasured as %s', (pair, source, target) => {
  expect(compare(pair, source, target).mismeasured).toHaveLength(1);
});

test('within one language nothing is rounded', () => {
  expect(compare('en-en', '4.87 million', '4.9 million').matched).toEqual([]);
});

test('a written amount reads back as the same amount', () => {
  const amounts = fc.tuple(fc.integer({ min: 1, max: 99_999 }), fc.constantFrom('', '.5', '.50', '万', '.25亿', '%'));
  fc.assert(
    fc.property(amounts, fc.constantFrom('en', 'fr', 'de', 'zh', 'ar'), ([digits, ending], code) => {
      const [quantity] = findQuantities(`${digits}${ending}`, 'zh');
      expect(findQuantities(writeQuantity(quantity, { language: code }), code)).toMatchObject([
        { value: quantity.value, kind: quantity.kind },
      ]);
    }),
    { numRuns: 500 },
  );
});
