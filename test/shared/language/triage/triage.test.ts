import { expect, test } from 'vitest';
import { guessLanguage } from '../../../../shared/language/triage/guess-language.js';
import { triage } from '../../../../shared/language/triage/triage.js';
import { analysePair } from '../../analyse.js';

const kindOf = async (pair: string, source: string, target: string): Promise<string | undefined> =>
  triage(...(await analysePair(pair, source, target)))?.kind;

test.each([
  ['empty', 'de-en', 'Betriebsanleitung', ''],
  ['empty', 'zh-en', '请在发车前十分钟到达站台。', ' .'],
  ['empty', 'en-de', '<b>Save</b>', '<b></b>'],
  ['copied', 'zh-en', '图书馆下个月起将延长开放时间。', '图书馆下个月起将延长开放时间。'],
  ['copied', 'ar-en', 'تبدأ الدراسة في سبتمبر.', 'تبدأ الدراسة في سبتمبر.'],
  ['copied', 'en-de', 'Please save your work before closing.', 'please save your work before closing .'],
  ['copied', 'en-zh', 'The file could not be opened.', 'The file could not be opened.'],
  ['copied', 'de-en', 'Die Datei wurde nicht gefunden.', 'Die Datei wurde nicht gefunden.'],
  ['copied', 'fi-en', 'Tiedostoa ei voitu avata koska se puuttuu.', 'Tiedostoa ei voitu avata koska se puuttuu.'],
  ['looping', 'en-zh', 'Quick tip: save your work.', `小提示：${'保存'.repeat(13)}`],
  ['looping', 'de-en', 'Der Rat tagt heute.', `The council ${'of the council '.repeat(4)}`],
  ['wrong-language', 'ar-en', 'تبدأ الدراسة في سبتمبر.', "Les cours à l'université commencent au mois de septembre."],
  ['wrong-language', 'en-fr', 'The file is not in the folder.', 'Die Datei ist nicht in dem Ordner.'],
  ['wrong-language', 'en-zh', 'I do not know.', '私はそれを知りません。'],
  ['wrong-language', 'de-zh', 'Die Datei ist nicht im Ordner.', 'The file is not in the folder.'],
  ['wrong-language', 'en-de', 'Good morning, friends.', 'Доброе утро, друзья.'],
])('%s: %s %s', async (kind, pair, source, target) => {
  expect(await kindOf(pair, source, target)).toBe(kind);
});

test.each([
  ['fr-en', 'Notifications'],
  ['en-zh', 'Microsoft Office 365 Business Premium'],
  ['en-de', 'The Lord of the Rings'],
  ['en-de', 'for item in items: print(item)'],
  ['en-fr', 'git commit --amend --no-edit'],
  ['en-ar', '12,480.75 {count} https://example.com/this/is/not/text'],
  ['zh-en', '简体中文'],
  ['de-en', 'This line of the source was in English already.'],
  ['en-en', 'The same language on both sides is no copy.'],
  ['en-de', '…'],
  ['en-de', ''],
])('%s: %s may stay as it is', async (pair, text) => {
  expect(await kindOf(pair, text, text)).toBeUndefined();
});

test.each([
  ['en-zh', 'No, no, no, no, no, no, no!', '不，不，不，不，不，不，不！'],
  ['zh-en', '哈哈哈哈哈哈', 'ha ha ha ha ha ha'],
  ['de-en', 'Gute Reise und bis bald!', 'Have a good trip trip and see you soon soon!'],
  ['de-en', 'Er sang "Je ne veux pas de la pluie".', 'He sang "Je ne veux pas de la pluie".'],
  [
    'zh-en',
    '【海外直订】A Catalogue of the Writings of a Country Parson',
    'A Catalogue of the Writings of a Country Parson',
  ],
  ['en-ca', 'The house of the family is in the city.', 'La casa de la família es troba en un barri del centre.'],
  ['en-sr', 'Good morning, friends.', 'Dobro jutro, prijatelji.'],
  ['en-ja', 'Tokyo Stock Exchange', '東京証券取引所'],
])('%s: %s is worth editing', async (pair, source, target) => {
  expect(await kindOf(pair, source, target)).toBeUndefined();
});

test.each([
  ['The cat is on the roof of the house.', 'en'],
  ['El perro está en la casa con los niños.', 'es'],
  ['今天天气很好。', 'zh'],
  ['او به خانه رفت و این کتاب را خواند', 'fa'],
  ['Los Angeles', undefined],
])('%s is in %s', (text, code) => {
  expect(guessLanguage(text)).toBe(code);
});
