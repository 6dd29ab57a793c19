import { expect, test } from 'vitest';
import { createEditor, type Result } from '../../../../shared/index.js';

const editor = createEditor({ encoder: false });

function edit(pair: string, source: string, mt: string): Promise<Result> {
  const [sourceLang, targetLang] = pair.split('>');
  return editor.edit({ sourceLang, targetLang, source, mt });
}

const graveFindings = ({ findings }: Result): string[] =>
  findings.filter(({ severity }) => severity !== 'minor').map(({ kind }) => kind);

test.each([
  ['zh>en', '造价为46亿元。', 'It cost 46 billion yuan.', 'It cost 4.6 billion yuan.'],
  ['zh>en', '去年5万元。', '5 million yuan last year.', '50,000 yuan last year.'],
  ['zh>en', '约1.2亿用户', 'about 1. 2 billion users', 'about 120 million users'],
  ['zh>en', '高两成', 'two percent higher', '20 percent higher'],
  ['en>zh', 'It cost 145.26 million yuan.', '花了145.26万元。', '花了1.4526亿元。'],
  ['en>zh', 'a £89m offer', '89万英镑的报价', '8900万英镑的报价'],
  ['en>de', '12,480.75 kg', '12.430,75 kg', '12.480,75 kg'],
  ['zh>en', '利率是7%和7.5%。', 'The rates are 7% and 8.5%.', 'The rates are 7% and 7.5%.'],
  ['en>de', '19.90 euros', '18,90 Euro', '19,90 Euro'],
  ['en>de', '400,000 cars', '40.000 Autos', '400.000 Autos'],
  ['en>de', 'Order 12345678901234567890', 'Auftrag 12345678901234567891', 'Auftrag 12345678901234567890'],
  ['de>en', 'Warten Sie 45 Tage.', 'Wait 75 days.', 'Wait 45 days.'],
  ['de>en', 'Nehmen Sie 2,5 mg ein.', 'Take 5.2 mg.', 'Take 2.5 mg.'],
  ['de>en', 'Nehmen Sie täglich 250 mg.', 'Take 520 mg daily.', 'Take 250 mg daily.'],
  ['fr>en', 'Il vend 250 livres.', 'He sells 520 books.', 'He sells 250 books.'],
  ['de>en', 'Abfahrt um 14:35 Uhr.', 'Departure at 14:53.', 'Departure at 14:35.'],
  ['en>es', 'Take 2.5 mg', 'Tome 25 mg', 'Tome 2,5 mg'],
  ['ru>en', 'Вес 1,275 кг', 'It weighs 1.375 kg', 'It weighs 1.275 kg'],
  ['de>en', 'Bei 25 °C lagern.', 'Store at -20 °C.', 'Store at 25 °C.'],
  ['de>en', 'Bei -20 °C lagern.', 'Store at 30 °C.', 'Store at -20 °C.'],
  ['de>en', 'Bei -20 °C lagern.', 'Store at 20 °C.', 'Store at -20 °C.'],
  ['de>en', 'Es kostet 1.250,50 Euro.', 'It costs 1,250.05 euros.', 'It costs 1,250.50 euros.'],
  ['en>es-MX', 'The total is $1,250.50.', 'El total es $1,350.50.', 'El total es $1,250.50.'],
  ['en>de-CH', 'The total is $1,250.50.', 'Die Summe ist $1’350.50.', 'Die Summe ist $1’250.50.'],
])('%s: %s repairs %s', async (pair, source, mt, output) => {
  expect((await edit(pair, source, mt)).output).toBe(output);
});

test.each([
  ['an untranslated scale', 'fr>en', 'pour 4,5 Md$', 'for 4.5 Md$'],

  ['the half of the day', 'zh>en', '会议晚上9点开始。', 'The meeting starts at 9 a.m. in the evening.'],
  ['no slip', 'en>zh', 'It rose 10.7%', '增长了2%'],
  ['two round figures', 'en>de', 'The frequency is 60 Hz.', 'Die Frequenz ist 50 Hz.'],
  ['a figure for something else', 'en>de', 'The radius is 25 cm.', 'Der Durchmesser ist 45 cm.'],
  ['a weekday', 'en>de', 'We meet on Tuesday.', 'Wir treffen uns am Donnerstag.'],
  ['a count where an article could stand', 'en>de', 'Take two tablets.', 'Nehmen Sie eine Tablette.'],
  ['zeros that a heading may hold', 'en>de', 'Revenue (in thousands): 4,500 euros', 'Umsatz: 4.500.000 Euro'],
  ['no unit', 'en>de', 'Gate 6', 'Gate 9'],
  ['a year', 'en>de', 'It opened in 1948.', 'Es öffnete 1958.'],
  ['a bare degree', 'en>de', 'Turn it 90 degrees.', 'Drehen Sie es um 60 Grad.'],
  ['a noun that would have to agree', 'de>en', 'Warten Sie 1 Stunde.', 'Wait 10 hours.'],
  ['a number in words', 'de>en', 'Nehmen Sie zwei Tabletten.', 'Take five tablets.'],
  ['a lost sign', 'de>en', 'Der Saldo ist -250 Euro.', 'The balance is 250 euros.'],
  ['a lost per cent sign', 'de>en', 'Der Rabatt ist 15 %.', 'The discount is 15.'],
  ['another unit', 'en>de', 'Take 5 mg.', 'Nehmen Sie 5 g.'],
])('reports %s and leaves it', async (_, pair, source, mt) => {
  const result = await edit(pair, source, mt);
  expect(result.output).toBe(mt);
  expect(graveFindings(result)).toContain('number');
});

test.each([
  ['a rough conversion', 'en>de', '80 feet down', 'in 30 m Tiefe'],
  ['an unknown unit', 'de>en', 'Man nehme 25 dag Mehl.', 'Take 250 g of flour.'],
  ['another rate', 'en>de', 'It costs 2 euros per 100 g.', 'Es kostet 20 Euro pro kg.'],
  ['a floor', 'en>fr', 'the 14th floor', 'le 13e étage'],
  ['a limit', 'en>de', 'Children under 13 years', 'Kinder bis 12 Jahre'],
  ['a time zone', 'de>en', 'um 15:00 MEZ', 'at 14:00 GMT'],
  ['the other share', 'en>de', 'You get 20% off.', 'Sie zahlen 80 %.'],
  ['a sign in words', 'de>en', 'Umsatz: -3 %', 'Sales fell 3%'],
  ['quintals', 'fr>en', '60 millions de quintaux', '6 million tonnes'],
  ['another dollar', 'en>de', 'It costs US$100.', 'Es kostet 130 kanadische Dollar.'],
])('raises no alarm at %s', async (_, pair, source, mt) => {
  const result = await edit(pair, source, mt);
  expect(result.output).toBe(mt);
  expect(graveFindings(result)).not.toContain('number');
});

test.each([
  ['de>en', 'Die Lieferung dauert 14 Tage.', 'Delivery takes a fortnight.'],
  ['en>fr', 'The film lasts 90 minutes.', 'Le film dure 1 h 30.'],
  ['fr>en', 'Le budget est de 35 k€.', 'The budget is €35,000.'],
])('%s: misses no word of a figure that is restated: %s', async (pair, source, mt) => {
  expect(await edit(pair, source, mt)).toMatchObject({ output: mt, verdict: 'ok' });
});
