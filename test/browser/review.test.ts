import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import type { Decisions } from '../../shared/tools/review/decisions.js';
import type { ReviewSegment } from '../../shared/tools/review/review.js';
import { item, segment, suggestion } from '../shared/tools/review/factories.js';
import { accessibilityFaults, openData, press, saved } from './browser.js';

const show = (segments: ReviewSegment[], options?: BrowserContextOptions): Promise<Page> =>
  openData({ view: 'review', review: { segments } }, options);
const many = (count: number): ReviewSegment[] => Array.from({ length: count }, (_, index) => segment(index));
const labels = (page: Page): Promise<string[]> => page.locator('h2').allTextContents();
const progress = (page: Page): Promise<string | null> => page.locator('.progress').textContent();

/** Each saved decision, as its segment's index and what was decided. */
async function outcomes(page: Page): Promise<string[]> {
  const { segments }: Decisions = JSON.parse(await saved(page));
  return segments.flatMap(({ index, decisions }) =>
    decisions.map(({ taken, accepted }) => `${index} ${taken?.text ?? (accepted ? 'noted' : 'rejected')}`),
  );
}

const ARABIC = segment(1, {
  source: 'Acme sold <b>250</b> books.',
  mt: 'Acme باعت <b>520</b> كتابًا.',
  sourceLang: 'en',
  targetLang: 'ar',
  risk: 0.2,
  items: [item({ kind: 'number', severity: 'critical', start: 13, end: 16, suggestions: [suggestion(13, 16, '250')] })],
});

describe('deciding', () => {
  test('keys accept, reject, pick, note and undo, and all of it outlasts a reload', async () => {
    const page = await show(many(6));
    await press(page, 'ar2anakuk');
    await page.reload();
    expect(await progress(page)).toBe('4 of 6 decided');
    expect(await page.locator('article:has([aria-current=true]) h2').textContent()).toBe('s4');
    expect(await page.locator('ins.accepted').allTextContents()).toEqual([' and invoice', ' and receipt']);
    expect(await outcomes(page)).toEqual(['0 invoice', '1 rejected', '2 receipt', '3 noted']);
  });

  test('a button decides its own finding, and undecides it when pressed again', async () => {
    const page = await show(many(3));
    await page.getByRole('button', { name: 'Accept receipt' }).nth(2).click();
    await page.getByRole('button', { name: 'Reject' }).nth(1).click();
    expect(await outcomes(page)).toEqual(['1 rejected', '2 receipt']);
    await page.getByRole('button', { name: 'Reject' }).nth(1).click();
    expect(await progress(page)).toBe('1 of 3 decided');
    // The button keeps the focus, though it is drawn again.
    await page.keyboard.press('Space');
    expect(await outcomes(page)).toEqual(['1 rejected', '2 receipt']);
  });

  test('accepting an edit reopens another that changed the same words', async () => {
    const items = [
      item({ suggestions: [suggestion(16, 24, 'deed')] }),
      item({ suggestions: [suggestion(12, 24, 'a lease')] }),
    ];
    const page = await show([segment(0, { items })]);
    await press(page, 'aa');
    expect(await page.getByRole('status').textContent()).toMatch(/undecided again/);
    expect(await outcomes(page)).toEqual(['0 lease']);
  });

  test('keys work on an Arabic keyboard', async () => {
    const page = await show(many(2));
    await page.dispatchEvent('body', 'keydown', { key: 'ش', code: 'KeyA' });
    expect(await outcomes(page)).toEqual(['0 invoice']);
  });

  test('no key decides while typing, when held, when turned off or out of view', async () => {
    const page = await show(many(40));
    await page.dispatchEvent('body', 'keydown', { key: 'a', repeat: true });
    await page.getByLabel('Search').pressSequentially('ra');
    await page.getByLabel('Keys').uncheck();
    await press(page, 'a');
    await page.getByLabel('Keys').check();
    await page.getByRole('navigation').scrollIntoViewIfNeeded();
    await press(page, 'a');
    expect(await progress(page)).toBe('0 of 40 decided');
    await press(page, 'a');
    expect(await progress(page)).toBe('1 of 40 decided');
  });

  test("two tabs keep each other's decisions", async () => {
    const page = await show(many(2));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, 'jr');
    await page.getByText('1 of 2 decided').waitFor();
    await press(page, 'a');
    expect(await outcomes(page)).toEqual(['0 invoice', '1 rejected']);
  });

  test('with no storage, it warns and still saves', async () => {
    const page = await show(many(2));
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await press(page, 'ar');
    expect(await page.getByRole('alert').textContent()).toMatch(/will not keep/);
    expect(await outcomes(page)).toEqual(['0 invoice', '1 rejected']);
  });
});

describe('showing', () => {
  test('filters by kind, severity, decision and text, and sorts by risk', async () => {
    const page = await show([segment(0), ARABIC, segment(2, { items: [] }), segment(3, { risk: 0.9 })]);
    expect(await page.locator('.chart button').allTextContents()).toEqual(['Omission2', 'Number1']);
    await press(page, 'a');
    const steps: [() => Promise<unknown>, string][] = [
      [() => page.getByLabel('Order').selectOption('Riskiest first'), 's1 s3 s0'],
      [() => page.getByRole('button', { name: 'Omission' }).click(), 's3 s0'],
      [() => page.getByLabel('Show').selectOption('Undecided'), 's3'],
      [() => page.getByRole('button', { name: 'Omission' }).click(), 's1 s3'],
      [() => page.getByLabel('Show').selectOption('Every segment'), 's1 s3 s0 s2'],
      [() => page.getByLabel('Search').fill('发票'), 's3 s0 s2'],
      [() => page.getByLabel('Severity').selectOption('critical'), ''],
    ];
    for (const [step, shown] of steps) {
      await step();
      expect((await labels(page)).join(' ')).toBe(shown);
    }
  });

  test('draws one page of 10,000 segments, and the keys turn it', async () => {
    const page = await show(many(10_000));
    await press(page, `${'j'.repeat(49)}ar`);
    expect(await labels(page)).toHaveLength(50);
    expect(await page.getByRole('navigation').textContent()).toContain('51 to 100 of 10,000');
    await page.getByRole('button', { name: 'Next page' }).click();
    await press(page, 'n');
    expect(await outcomes(page)).toEqual(['49 invoice', '50 rejected', '100 noted']);
  });

  test('Arabic runs right to left though it starts with a Latin name, and an edit stands after what it replaces', async () => {
    const text = (await show([ARABIC])).locator('.text[lang=ar]');
    const pieces = ['span >> nth=0', 'del', 'ins', 'span >> nth=-1'];
    const lefts = await Promise.all(pieces.map(async (piece) => (await text.locator(piece).boundingBox())?.x ?? 0));
    expect(lefts).toEqual(lefts.toSorted((a, b) => b - a));
    expect(await text.locator('code[dir=ltr]').allTextContents()).toEqual(['<b>', '</b>']);
  });

  test.each([
    '</script><script>document.title="run"</script>',
    '<!--<script>',
    '<img src=x onerror=alert(1)>',
    "$& $' \u2028",
  ])('text stays text: %s', async (text) => {
    const items = [
      item({
        start: 0,
        end: 0,
        finding: text,
        place: undefined,
        unplaced: [text],
        suggestions: [suggestion(0, 0, text)],
      }),
    ];
    const segments = [segment(0, { source: text, mt: text, label: text, sourceLang: text, remarks: [text], items })];
    const page = await openData({
      view: 'review',
      review: { file: { name: text, sha256: '0', options: {} }, segments },
    });
    expect(await page.locator('.text').allTextContents()).toEqual([text, text + text]);
    expect(await page.locator('img, script').count()).toBe(0);
  });

  test.each([
    { colorScheme: 'light', viewport: { width: 1200, height: 900 } },
    { colorScheme: 'dark', viewport: { width: 320, height: 900 } },
  ] as const)('is accessible, and fits: $colorScheme at $viewport.width px', async (options) => {
    const page = await show([...many(3), { ...ARABIC, index: 3 }], options);
    await press(page, 'arn');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(options.viewport.width);
  });
});
