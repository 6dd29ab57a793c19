import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAIN } from '../cli/project.js';
import { accessibilityFaults, click, inChromium, labels, open, press, saved, status } from './browser.js';

let server: ChildProcess;
let address: string;
beforeAll(async () => {
  server = spawn(process.execPath, [MAIN, 'serve', '--port', '0', '--no-config', '--no-encoder']);
  [address] = /http:\S+\d/.exec(String(await once(server.stderr as NodeJS.ReadableStream, 'data'))) ?? [''];
});
afterAll(() => void server.kill('SIGKILL'));

const SOURCE = 'Der Tank fasst 250 Liter.\n\nDas Fenster ist nicht offen.\n\nWir schließen die Tür am Abend.\n';
const WRONG = 'The tank holds 520 litres.\n\nWe close the door in the evening.\n';
const RIGHT = 'The tank holds 250 litres.\n\nThe window is not open.\n\nWe close the door in the evening.\n';

const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function check(page: Page): Promise<void> {
  await click(page, 'Check');
  await page.getByRole('button', { name: 'Copy all' }).waitFor();
}

async function paste(source: string, translation: string): Promise<Page> {
  const page = await open(address, inChromium ? { permissions: ['clipboard-read', 'clipboard-write'] } : {});
  await box(page, 'Source').fill(source);
  await box(page, 'Translation').fill(translation);
  return page;
}

async function copied(page: Page): Promise<string> {
  await click(page, 'Copy all');
  await page.getByRole('status').getByText('Copied').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

test('guesses the pair, marks a dropped line where it belongs, and gives the whole text back, after a reload too', async () => {
  const page = await paste(SOURCE, WRONG);
  await check(page);
  expect(await page.locator('form option:checked').allTextContents()).toEqual([
    'German (detected)',
    'English (detected)',
    'text (detected)',
  ]);
  expect(await labels(page)).toEqual(['line 1', 'line 3']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await click(page, 'Accept');
  await copied(page);
  expect(await status(page)).toMatch(/1 finding still undecided/);
  await click(page, 'Edit', 1);
  await press(page, 'The window is not open.\n');
  await page.reload();
  expect(await copied(page)).toBe(RIGHT);
  expect([await box(page, 'Source').inputValue(), await box(page, 'Translation').inputValue()]).toEqual([
    SOURCE,
    RIGHT,
  ]);
});

test('a sentence typed into the box keeps the fix that was accepted, and takes the old results away', async () => {
  const page = await paste(SOURCE, WRONG);
  await check(page);
  await click(page, 'Accept');
  await box(page, 'Translation').click();
  await page.locator('#translation:read-write').waitFor();
  await box(page, 'Translation').evaluate((one: HTMLTextAreaElement) => one.setSelectionRange(28, 28));
  await press(page, 'The window is not open.\n\n');
  expect(await page.locator('article').count()).toBe(0);
  await page.reload();
  await check(page);
  expect(await copied(page)).toBe(RIGHT);
});

test('says when the sides look swapped, and what is wrong with a text', async () => {
  const page = await paste(RIGHT, SOURCE);
  await page.getByLabel('From').selectOption('German');
  await page.getByRole('combobox', { name: 'To' }).selectOption('English');
  await check(page);
  expect(await page.getByRole('alert').textContent()).toMatch(/look swapped/);
  await click(page, 'Swap the texts');
  await check(page);
  expect([await page.getByRole('alert').count(), await status(page)]).toEqual([
    0,
    expect.stringMatching(/Nothing was found/),
  ]);
  await box(page, 'Source').fill('');
  await click(page, 'Check');
  await page.getByRole('alert').getByText('Add the source too').waitFor();
});

test('a dropped file comes back in its own format, with its own line ends', async () => {
  const po =
    'msgid ""\r\nmsgstr "Language: de\\n"\r\n\r\nmsgid "It holds 250 litres."\r\nmsgstr "Er fasst 520 Liter."\r\n';
  const page = await paste('', '');
  await box(page, 'Source').evaluate((one, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'de.po'));
    one.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, po);
  await page.getByText('de.po').waitFor();
  await check(page);
  expect(await labels(page)).toEqual(['line 5']);
  await click(page, 'Accept');
  expect((await saved(page, /^Download/)).replace(/# Lacuna.*\r\n/, '')).toBe(po.replace('520', '250'));
});
