import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, firefox, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { launchChromium } from '../../bench/chromium.js';
import type { Decisions } from '../../shared/tools/review/decisions.js';
import { renderPage } from '../../shared/tools/review/html.js';
import type { PageData, ReviewSegment } from '../../shared/tools/review/review.js';
import { project } from '../cli/project.js';

/** `FIREFOX` is the path of a Firefox to run in instead, which is driven over WebDriver BiDi. */
const executablePath = process.env.FIREFOX;
export const inChromium = !executablePath;

const downloadsPath = mkdtempSync(join(tmpdir(), 'lacuna-'));

const launch = (): Promise<Browser> =>
  inChromium
    ? launchChromium()
    : firefox.launch({
        channel: 'moz-firefox',
        executablePath,
        downloadsPath,
        firefoxUserPrefs: { 'dom.events.testing.asyncClipboard': true },
      });

let browser: Promise<Browser> | undefined;
afterAll(async () => {
  await (await browser)?.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** Opens a file or an address. The test fails on a script error, a breach of the policy or a request to elsewhere. */
export async function open(place: string, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= launch();
  const context = await (await browser).newContext({ acceptDownloads: true, ...options });
  const url = place.startsWith('http') ? place : pathToFileURL(place).href;
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  context.on(
    'request',
    (request) => request.url().startsWith(url) || /^(?:blob|data):/.test(request.url()) || faults.push(request.url()),
  );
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

export const show = (segments: ReviewSegment[], options?: BrowserContextOptions): Promise<Page> => {
  const file = { name: 'a.xlf', sha256: '0', options: {} };
  return openData({ view: 'review', review: { title: file.name, documents: [{ file, segments }] } }, options);
};

export const click = (page: Page, name: string, nth = 0): Promise<void> =>
  page.getByRole('button', { name, exact: true }).nth(nth).click();
export const status = (page: Page): Promise<string | null> => page.getByRole('status').textContent();
export const progress = (page: Page): Promise<string | null> => page.locator('header .progress').textContent();
export const labels = (page: Page): Promise<string[]> => page.locator('article h2').allTextContents();
/** The label of the segment that has the cursor. */
export const marked = (page: Page): Promise<string[]> =>
  page.locator('article:has([aria-current=true]) h2, article[aria-current=true] h2').allTextContents();

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** The file that the page's Save button gives. */
export async function saved(page: Page, name = /^Save/): Promise<string> {
  const save = (): Promise<void> => page.getByRole('button', { name }).click();
  if (inChromium) {
    const [download] = await Promise.all([page.waitForEvent('download'), save()]);
    return readFileSync(await download.path(), 'utf8');
  }
  // Firefox ESR's download events do not reach Playwright, so the file is awaited in its folder.
  await save();
  const path = await vi.waitUntil(() => {
    const files = readdirSync(downloadsPath).map((file) => join(downloadsPath, file));
    return files.length === 1 && !files[0].endsWith('.part') && statSync(files[0]).size > 0 && files[0];
  }, 30_000);
  const content = readFileSync(path, 'utf8');
  rmSync(path);
  return content;
}

/** Each saved decision, as its segment's index and what was decided, typed or noted. */
export async function outcomes(page: Page): Promise<string[]> {
  const { documents }: Decisions = JSON.parse(await saved(page));
  return documents
    .flatMap(({ segments }) => segments)
    .flatMap(({ index, decisions, typed = [], note }) =>
      [
        ...decisions.map(
          (one) =>
            `${one.taken?.text ?? (one.corrected ? 'corrected' : one.accepted ? 'noted' : 'rejected')}${one.note ? `: ${one.note}` : ''}`,
        ),
        ...typed.map(({ text }) => `typed "${text}"`),
        ...(note ? [`note: ${note}`] : []),
      ].map((outcome) => `${index} ${outcome}`),
    );
}

export async function loadDecisions(page: Page, json: string): Promise<void> {
  const { folder } = project({ 'd.json': json });
  await page.locator('.review input[type=file]').setInputFiles(join(folder, 'd.json'));
  await page
    .getByRole('status')
    .getByText(/[Ll]oaded/)
    .waitFor();
}

/** What axe finds against WCAG and its own best practices. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
