import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { item, many, segment } from '../shared/tools/review/factories.js';
import { click, inChromium, outcomes, press, progress, show } from './browser.js';

const box = (page: Page) => page.getByLabel('Corrected translation');
const CODED = segment(0, { source: 'Hallo {name}, <b>danke</b>', mt: '<b>Thanks</b> {name}', items: [] });

test('a correction starts from the suggestion, and outlasts a reload while it is typed', async () => {
  const page = await show(many(2));
  await press(page, 'e');
  expect(await box(page).inputValue()).toBe('Please send the contract and invoice.');
  await press(page, ' Thanks');
  await page.reload();
  await press(page, 'a');
  expect(await box(page).inputValue()).toContain('. Thanksa');
  await box(page).fill('Please send the contract and its invoice.');
  await press(page, '\n');
  expect(await outcomes(page)).toEqual(['0 corrected', '0 typed " and its invoice"']);
  await click(page, 'Discard typing');
  expect(await progress(page)).toBe('0 of 2 decided');
});

test('Accept takes the text in an open box', async () => {
  const page = await show([segment(0, { items: [item({ suggestions: [] })] })]);
  await press(page, 'e And the invoice.');
  await click(page, 'Confirm');
  expect(await outcomes(page)).toEqual(['0 corrected', '0 typed " And the invoice."']);
});

test('a box that is opened and left decides nothing, and cancelled text can be had back', async () => {
  const page = await show(many(1));
  await press(page, 'e');
  expect(await outcomes(page)).toEqual([]);
  await press(page, 'e Bye.');
  await page.keyboard.press('Escape');
  expect(await outcomes(page)).toEqual([]);
  await press(page, 'z');
  expect(await box(page).inputValue()).toMatch(/Bye\.$/);
});

test('a segment with no finding takes a correction and a note, unless it is locked', async () => {
  const page = await show([segment(0, { items: [] }), segment(1, { items: [], readOnly: true })]);
  await press(page, 'e!\nnfine\nje');
  expect(await box(page).count()).toBe(0);
  expect(await outcomes(page)).toEqual(['0 typed "!"', '0 note: fine']);
});

test('a placeholder cannot be typed into or cut, and a text without it is not taken', async () => {
  const page = await show([CODED]);
  await press(page, 'e');
  await page.keyboard.press('ArrowLeft');
  await press(page, 'dear ');
  expect(await box(page).inputValue()).toBe('<b>Thanks</b> dear {name}');
  await page.keyboard.press('Delete');
  expect(await box(page).inputValue()).toBe('<b>Thanks</b> dear {name}');
  await page.keyboard.press('Delete');
  await press(page, '\n');
  expect(await page.getByRole('alert').textContent()).toBe('This cannot be written: it would lose {name}.');
  await click(page, 'Insert {name}');
  await press(page, '\n');
  expect(await outcomes(page)).toEqual(['0 typed "dear "']);
});

test('a lost pair of tags goes round the selected words', async () => {
  const page = await show([{ ...CODED, mt: 'Thanks {name}' }]);
  await press(page, 'e');
  await box(page).evaluate((one: HTMLTextAreaElement) => one.setSelectionRange(0, 6));
  await click(page, 'Insert <b>');
  await click(page, 'Insert </b>');
  expect(await box(page).inputValue()).toBe(CODED.mt);
});

// Only Chromium's protocol can drive an input method.
test.runIf(inChromium)("an input method's Enter ends its word, and not the correction", async () => {
  const page = await show([segment(0, { mt: '契約書', targetLang: 'ja', items: [] })]);
  await press(page, 'e');
  const session = await page.context().newCDPSession(page);
  for (const text of ['t', 'と', 'とせいきゅうしょ'])
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text: 'と請求書' });
  expect(await box(page).inputValue()).toBe('契約書と請求書');
  await press(page, '\n');
  expect(await outcomes(page)).toEqual(['0 typed "と請求書"']);
});
