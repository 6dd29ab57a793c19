import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { renderPage } from '../../shared/tools/review/html.js';
import type { PageData } from '../../shared/tools/review/review.js';
import { project } from '../cli/project.js';

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find(existsSync);
  if (!found)
    throw new Error('These tests need Chromium. Install it, or set CHROMIUM to the path of Chromium or Chrome.');
  return found;
}

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a file or an address. The test fails on a script error, a breach of the policy or a request to elsewhere. */
export async function open(place: string, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  const context = await (await browser).newContext(options);
  const url = place.startsWith('http') ? place : pathToFileURL(place).href;
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const openData = async (data: PageData, options?: BrowserContextOptions): Promise<Page> =>
  open(join(project({ 'page.html': await renderPage(data) }).folder, 'page.html'), options);

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** The file that the page's Save button gives. */
export async function saved(page: Page): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Save/ }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

/** What axe finds against WCAG and its own best practices. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
