import { expect, test } from 'vitest';
import { ARABIC, item, many, segment, suggestion } from '../shared/tools/review/factories.js';
import { accessibilityFaults, click, labels, openData, outcomes, press, show } from './browser.js';

test('filters by kind, severity, decision and text, and sorts by risk', async () => {
  const page = await show([segment(0), ARABIC, segment(2, { items: [] }), segment(3, { risk: 0.9 })]);
  expect(await page.locator('.chart button').allTextContents()).toEqual([
    'Arabic1',
    'English2',
    'Number1',
    'Omission2',
  ]);
  await press(page, 'a');
  const steps: [() => Promise<unknown>, string][] = [
    [() => page.getByLabel('Order').selectOption('Riskiest first'), 's1 s3 s0'],
    [() => page.getByRole('button', { name: 'Omission' }).click(), 's3 s0'],
    [() => page.getByLabel('Show').selectOption('Undecided'), 's3'],
    [() => page.getByRole('button', { name: 'Omission' }).click(), 's1 s3'],
    [() => page.getByLabel('Show').selectOption('Every segment'), 's1 s3 s0 s2'],
    [() => page.getByLabel('Search').fill('باعت ٥٢٠ كتابا'), 's1'],
    [() => page.getByLabel('Search').fill('RECEIPT'), 's3 s0'],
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
  await click(page, 'Next page');
  await press(page, 'r');
  expect(await outcomes(page)).toEqual(['49 invoice', '50 rejected', '100 rejected']);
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
  const segments = [segment(0, { source: text, mt: text, id: text, sourceLang: text, remarks: [text], items })];
  const documents = [{ file: { name: text, sha256: '0', options: {} }, segments }];
  const page = await openData({ view: 'review', review: { title: text, documents } });
  expect(await page.locator('.text').allTextContents()).toEqual([text, text + text]);
  await press(page, 'n');
  await page.getByLabel('Note for the translator').fill(text);
  await press(page, '\n');
  expect(await page.locator('.remark').textContent()).toBe(text.trim());
  expect(await page.locator('img, script').count()).toBe(0);
});

test.each([
  { colorScheme: 'light', viewport: { width: 1200, height: 900 } },
  { colorScheme: 'dark', viewport: { width: 1200, height: 900 } },
  { colorScheme: 'dark', viewport: { width: 320, height: 900 } },
] as const)('is accessible, and fits: $colorScheme at $viewport.width px', async (options) => {
  const page = await show([...many(4), { ...ARABIC, index: 4 }], options);
  await press(page, 'arnwhy\ne!\ne');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(options.viewport.width);
});

test('on a phone, Save, progress and messages stay in view, and every control can be tapped', async () => {
  const page = await show(many(20), { viewport: { width: 360, height: 640 } });
  await click(page, 'Accept', 10);
  for (const part of [
    page.getByRole('button', { name: 'Save' }),
    page.locator('.progress'),
    page.getByRole('status'),
  ]) {
    const { y = -1, height = 0 } = (await part.boundingBox()) ?? {};
    expect([y >= 0, height > 0, y + height <= 640]).toEqual([true, true, true]);
  }
  const sides = await page
    .locator('button:visible, select:visible, input:visible')
    .evaluateAll((all) =>
      all.map((one) => Math.min((one as HTMLElement).offsetWidth, (one as HTMLElement).offsetHeight)),
    );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});
