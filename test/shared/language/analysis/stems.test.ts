import { expect, it } from 'vitest';
import { analyse } from './load.js';

const stemsOf = async (code: string, words: string): Promise<Set<string>> =>
  new Set((await analyse(code, words)).tokens.map(({ stem }) => stem));

it.each([
  ['en', 'go went gone goes, child children, colour colors, organised organizing, overtake overtook, 1,000 1000'],
  ['fr', 'aller allons irons va, œil yeux, journal journaux, prendre prennent, recevoir reçu, manger mangeaient'],
  ['de', 'gehen ging gegangen, Haus Häuser, kaufen gekauft kaufte, anstimmen anzustimmen, Lehrerin Lehrerinnen'],
  ['de', 'ermitteln ermittelten, Straße Strasse'],
  ['ar', 'مدرسة المدرسة المدارس, قلم الأقلام, كتب يكتبون كتبت, استخدم يستخدم استخدموا, قال يقول, ساعة الساعة ساعات'],
  ['zh', '头发 頭髮, 干净 乾淨'],
  ['ru', 'кошка кошки'],
])('%s: joins %s', async (code, groups) => {
  for (const group of groups.split(', ')) expect([...(await stemsOf(code, group))], group).toHaveLength(1);
});

it.each([
  ['en', 'new news'],
  ['en', 'resent resend'],
  ['de', 'Band binden'],
  ['ar', 'مدرسة مدرس'],
  ['ar', 'تتكون كان'],
  ['ar', 'عشرين عشر'],
])('%s: keeps %s apart', async (code, words) => {
  expect((await stemsOf(code, words)).size).toBe(2);
});

it.each([
  ['de', 'Arbeitsmarktpolitik', 'Arbeit Markt Politik'],
  ['en', 'antiviral', 'viral'],
  ['fr', 'réélection', 'élection'],
  ['zh', '国有企业', '国有 企业'],
  ['ar', 'مكاتب', 'مكتب'],
])('%s: finds in %s the known parts %s', async (code, word, parts) => {
  const known = await stemsOf(code, parts);
  const { language, tokens } = await analyse(code, word);
  expect(language.parts(tokens[0], (stem) => known.has(stem))).toEqual([...known]);
  expect(language.parts(tokens[0], () => false)).toEqual([]);
});
