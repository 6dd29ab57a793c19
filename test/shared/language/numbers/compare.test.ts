import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../../shared/base/text/spans.js';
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

function repair(pair: string, source: string, target: string): string {
  const sure = compare(pair, source, target).altered.filter(({ confidence }) => confidence >= 0.8);
  const edits = sure.map((wrong) => ({
    ...wrong.target,
    text: writeQuantity(wrong.source, pair.slice(3), wrong.target),
  }));
  return applyEdits(
    target,
    edits.sort((a, b) => a.start - b.start),
  );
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
  ['es-en', 'tres casas por 5 millones', '3 houses for 5 million'],
  ['ja-en', '1億2000万人', '120 million people'],
])('%s: %s is %s, both ways', (pair, source, target) => {
  const quiet = { lost: [], added: [], altered: [], mismeasured: [] };
  expect(compare(pair, source, target)).toMatchObject(quiet);
  expect(compare(pair.split('-').reverse().join('-'), target, source)).toMatchObject(quiet);
});

test.each([
  ['zh-en', '造价为46亿元', 'It cost 46 billion yuan', 'It cost 4.6 billion yuan'],
  ['zh-en', '去年5万元', '5 million yuan last year', '50,000 yuan last year'],
  ['zh-en', '约1.2亿用户', 'about 1. 2 billion users', 'about 120 million users'],
  ['zh-en', '高两成', 'two percent higher', '20 percent higher'],
  ['en-zh', 'It cost 145.26 million yuan', '花了145.26万元', '花了1.4526亿元'],
  ['en-zh', 'a £89m offer', '89万英镑的报价', '8900万英镑的报价'],
  ['en-zh', 'It rose 10.7%', '增长了2%', '增长了10.7%'],
  ['en-de', 'some 12,480.75 tonnes', 'etwa 12.430,75 Tonnen', 'etwa 12.480,75 Tonnen'],
  ['en-ar', 'in 2019', 'في عام ٢٠١٨', 'في عام ٢٠١٩'],
  ['zh-en', '增长7%和7.5%', 'up 7% and 8.5%', 'up 7% and 7.5%'],
  ['zh-en', '7月份为3.6', 'In July it was 3.7', 'In July it was 3.6'],
  ['en-de', 'version 3.11', 'Version 3.12', 'Version 3.11'],
  ['en-de', '19.90 euros', '18,90 Euro', '19,90 Euro'],
  ['en-de', '400,000 cars', '40.000 Autos', '400.000 Autos'],
  ['en-de', 'Gate 6', 'Gate 9', 'Gate 6'],
  ['en-de', 'Order 12345678901234567890', 'Auftrag 12345678901234567891', 'Auftrag 12345678901234567890'],
  ['de-en', 'noch 60 Tage', 'another 90 days', 'another 60 days'],
  ['en-es', 'Take 2.5 mg', 'Tome 3,5 mg', 'Tome 2,5 mg'],
  ['ru-en', 'Вес 1,250 кг', 'It weighs 1.350 kg', 'It weighs 1.250 kg'],
  ['fr-en', 'le 21e essai', 'the 22nd try', 'the 21st try'],
])('%s: %s repairs %s', (pair, source, target, expected) => {
  expect(repair(pair, source, target)).toBe(expected);
});

test.each([
  ['an untranslated scale', 'fr-en', 'pour 4,5 Md$', 'for 4.5 Md$'],
  ['a scale out of place', 'fr-en', '2,52 millions produits', '2.52 produced million'],
  ['another unit', 'en-de', '80 feet down', 'in 30 m Tiefe'],
  ['a fragment', 'zh-en', '成绩是351.943', 'a time of 3:51.943'],
  ['the half of the day', 'zh-en', '晚上9点', 'at 9 a.m.'],
  ['figures run together', 'zh-en', '4x200米', 'the 4200 meter relay'],
  ['a floor', 'en-fr', 'the 14th floor', 'le 13e étage'],
  ['a limit', 'en-de', 'under 12', 'bis 11'],
  ['another calendar', 'ar-en', 'عام 1440', 'in 2019'],
  ['words that cannot be read', 'es-en', '3 mil 500 casas', '3,500 houses'],
])('%s is not substituted', (_, pair, source, target) => {
  expect(repair(pair, source, target)).toBe(target);
});

test.each([
  ['en-es', '1,500 euros', '2.500 euros', '1.500'],
  ['en-ru', '12,500 seats', '21 500 мест', '12\u00a0500'],
  ['de-ja', '1.500 Euro', '2,500ユーロ', '1,500'],
])('%s: %s is offered for %s in the marks of its language', (pair, source, target, expected) => {
  const [wrong] = compare(pair, source, target).altered;
  expect(wrong.confidence).toBeGreaterThanOrEqual(0.5);
  expect(writeQuantity(wrong.source, pair.slice(3), wrong.target)).toBe(expected);
});

test('a dropped number is lost and an invented one is added', () => {
  const { lost } = compare('ar-en', 'وصلت ٣٨ سفينة', 'Ships arrived');
  expect(lost.map((quantity) => writeQuantity(quantity, 'en'))).toEqual(['38']);
  expect(compare('de-en', 'Schiffe kamen an', '38 ships arrived').added).toMatchObject([{ text: '38' }]);
});

test.each([
  ['en-de', '5 mg daily', '5 g täglich'],
  ['zh-en', '150亩果园', '150 acres of orchards'],
  ['en-de', 'It was -5 degrees', 'Es waren 5 Grad'],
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
      expect(findQuantities(writeQuantity(quantity, code), code)).toMatchObject([
        { value: quantity.value, kind: quantity.kind },
      ]);
    }),
    { numRuns: 500 },
  );
});
