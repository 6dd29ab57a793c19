import { expect, it } from 'vitest';
import { loadLanguage } from '../../../../shared/language/index.js';
import { createEditor } from '../../../../shared/pipeline/create-editor.js';
import { model } from '../analysis/load.js';

const editor = createEditor({ from: 'en', preset: 'adequacy' });

it.each([
  ['zh-TW', '和发票', undefined, '和發票'],
  ['zh-TW', '以后', undefined, '以後'],
  ['zh-TW', '皇后', undefined, '皇后'],
  ['zh-TW', '台灣', undefined, '台灣'],
  ['zh-Hant', '头发', undefined, '頭髮'],
  ['zh-HK', '里面', undefined, '裏面'],
  ['zh-CN', '發票', undefined, '发票'],
  ['zh', '发票', '請寄送合約。', '發票'],
  ['zh', '發票', '请寄送合同。', '发票'],
  ['zh', '发票', '你好', '发票'],
])('%s writes %s, beside %s, as %s', async (tag, text, like, expected) => {
  expect((await loadLanguage(model, 'zh', tag)).inScript(text, like)).toBe(expected);
});

it.each(['zh-TW', 'zh'])('suggests Traditional words for a Traditional translation in %s', async (targetLang) => {
  const source = 'Please send the contract and the invoice.';
  const { findings, output } = await editor.edit({ source, mt: '請寄送合約。', targetLang });
  expect(findings[0].suggestions.join()).toContain('發票');
  expect(output + findings[0].suggestions.join()).not.toContain('发');
});

it('writes the scale of a number in the script of the tag', async () => {
  const source = 'The bridge cost 300 million yuan.';
  const { findings } = await editor.edit({ source, mt: '這座橋耗資300元。', targetLang: 'zh-TW' });
  expect(findings.flatMap(({ suggestions }) => suggestions).join()).toMatch(/^[^万亿]*[萬億][^万亿]*$/);
});

it.each([
  ['zh-TW', '请检查您的网络连接。', 'major', '請檢查您的網絡連接'],
  ['zh-Hans', '請檢查您的網路連線。', 'major', '请检查您的网路连线'],
  ['zh-HK', '請先仔細檢查一下您的網絡連接设定。', 'minor', '設定'],
])('reports the other script in %s: %s', async (targetLang, mt, severity, suggestion) => {
  const result = await editor.edit({ source: 'Please check your network connection.', mt, targetLang });
  expect(result).toMatchObject({ verdict: 'review', output: mt });
  expect(result.findings.at(-1)).toMatchObject({ kind: 'script', severity, suggestions: [suggestion] });
});

it.each([
  ['zh', 'Please check your network connection.', '請檢查您的網路連線。'],
  ['zh-TW', 'The queen lives five kilometres from Taipei.', '皇后住在離台北五公里的地方。'],
  ['zh-TW', 'Choose 简体中文 in the menu.', '在選單中選擇简体中文。'],
])('leaves %s alone: %s', async (targetLang, source, mt) => {
  const { findings } = await editor.edit({ source, mt, targetLang });
  expect(findings.map(({ kind }) => kind)).not.toContain('script');
});
