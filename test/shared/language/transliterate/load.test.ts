import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadTransliterator } from '../../../../shared/language/transliterate/load.js';

const model = await openModel();
const load = (pair: string) => loadTransliterator(model, pair.slice(0, 2), pair.slice(3));

describe('similarity', () => {
  it.each([
    ['zh-en', '匡贤明', 'Xianming'],
    ['zh-en', '匡贤明', 'Kuang'],
    ['zh-en', '習近平', 'jinping'],
    ['zh-en', '高雄', 'Kaohsiung'],
    ['zh-en', '陈大文', 'Chan'],
    ['zh-en', '约翰·史密斯', 'Smith'],
    ['en-zh', 'Kaplowitz', '卡普洛维茨'],
    ['ar-en', 'ميندوزا', 'Mendoza'],
    ['ar-en', 'القذافي', 'Gaddafi'],
    ['en-ar', 'Stanford', 'ستانفورد'],
    ['fr-en', 'ostéomyélite', 'osteomyelitis'],
    ['de-en', 'klinische', 'clinical'],
    ['ru-en', 'Владимир', 'Vladimir'],
  ])('%s: %s is %s', async (pair, source, target) => {
    expect((await load(pair)).similarity(source, target)).toBeGreaterThan(0.5);
  });

  it.each([
    ['zh-en', '南京', 'Nanning'],
    ['zh-en', '张伟', 'Wang'],
    ['zh-en', '何', 'he'],
    ['zh-en', '正是', 'police'],
    ['ar-en', 'مستشفى', 'Mendoza'],
    ['fr-en', 'maison', 'reason'],
    ['de-en', 'Rechnung', 'reaching'],
  ])('%s: %s is not %s', async (pair, source, target) => {
    expect((await load(pair)).similarity(source, target)).toBeLessThan(0.5);
  });
});

it.each([
  ['zh-en', '习近平', 'Xi Jinping'],
  ['zh-en', '欧阳修', 'Ouyang Xiu'],
  ['zh-en', '曾国藩', 'Zeng Guofan'],
  ['zh-en', '郭儿', 'Guo Er'],
  ['zh-en', '岚皋县', 'Langao'],
  ['zh-en', '厦门', 'Xiamen'],
  ['zh-en', '奥巴马', 'Obama'],
  ['en-zh', 'John Smith', '约翰·史密斯'],
  ['en-zh', 'Xi Jinping', undefined],
  ['en-zh', 'Hangzhou', undefined],
  ['ar-en', 'ستانفورد', 'Stanford'],
  ['en-ar', 'al-Sisi', 'السيسي'],
  ['fr-en', 'Camille', 'Camille'],
  ['ru-en', 'Владимир', undefined],
])('%s: spells %s as %s', async (pair, name, first) => {
  expect((await load(pair)).candidates(name)[0]?.text).toBe(first);
});

it.each(['zh-en', 'en-zh', 'ar-en', 'en-ar', 'de-en', 'ru-en'])(
  '%s: gives probabilities for any text',
  async (pair) => {
    const { similarity, candidates } = await load(pair);
    const text = fc.string({ unit: fc.constantFrom(...'王近平斯克𠮷·县المحدabeinrsüß -1'), maxLength: 8 });
    fc.assert(
      fc.property(text, text, (source, target) => {
        const ranked = candidates(source).map(({ probability }) => probability);
        const total = ranked.reduce((sum, probability) => sum + probability, 0);
        expect(
          [similarity(source, target), total, ...ranked].filter((value) => !(value >= 0 && value <= 1.000001)),
        ).toEqual([]);
        expect(ranked).toEqual(ranked.toSorted((a, b) => b - a));
      }),
    );
  },
);
