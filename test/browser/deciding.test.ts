import { describe, expect, test } from 'vitest';
import { item, many, segment, suggestion } from '../shared/tools/review/factories.js';
import { click, loadDecisions, marked, outcomes, press, progress, saved, show, status } from './browser.js';

describe('deciding', () => {
  test('keys accept, reject, pick, note and reopen, and all of it outlasts a reload', async () => {
    const page = await show(many(6));
    await press(page, 'ar2an\naku');
    await page.reload();
    expect([await progress(page), await marked(page)]).toEqual(['4 of 6 decided', ['s4']]);
    expect(await page.locator('ins.accepted').allTextContents()).toEqual([' and invoice', ' and receipt']);
    expect(await outcomes(page)).toEqual(['0 invoice', '1 rejected', '2 receipt', '3 noted']);
  });

  test('accepting an edit reopens another that changed the same words', async () => {
    const items = [
      item({ suggestions: [suggestion(16, 24, 'deed')] }),
      item({ suggestions: [suggestion(12, 24, 'a lease')] }),
    ];
    const page = await show([segment(0, { items })]);
    await press(page, 'aa');
    expect(await status(page)).toMatch(/undecided again/);
    expect(await outcomes(page)).toEqual(['0 lease']);
  });

  test('keys work on an Arabic keyboard', async () => {
    const page = await show(many(2));
    await page.dispatchEvent('body', 'keydown', { key: 'ش', code: 'KeyA' });
    expect(await outcomes(page)).toEqual(['0 invoice']);
  });

  test('every change can be undone and done again, after a reload too', async () => {
    const page = await show(many(4));
    await press(page, 'are!\nnwhy\n');
    await page.reload();
    await press(page, 'z');
    await page.keyboard.press('Control+z');
    expect([await marked(page), await outcomes(page)]).toEqual([['s2'], ['0 invoice', '1 rejected']]);
    await click(page, 'Redo');
    expect(await outcomes(page)).toEqual(['0 invoice', '1 rejected', '2 invoice', '2 typed "!"']);
  });

  test('an unfinished review says so when it is saved, and draws no undecided edit as made', async () => {
    const page = await show(many(3));
    await press(page, 'a');
    expect(JSON.parse(await saved(page)).documents[0].undecided).toEqual([1, 2]);
    expect(await status(page)).toMatch(/2 findings still undecided/);
    expect(await page.locator('ins').evaluateAll((all) => all.map((one) => one.className))).toEqual([
      'accepted',
      'offered current',
    ]);
  });
});

describe('no decision by accident', () => {
  test("a note's letters decide nothing, even after a double click or a click beside its box", async () => {
    const page = await show(many(9));
    await press(page, 'nrare or unkind\n');
    await page.getByRole('button', { name: 'Note', exact: true }).nth(1).dblclick();
    await press(page, 'ra');
    await page.getByRole('heading', { level: 1 }).click();
    await press(page, 'ar');
    expect(await outcomes(page)).toEqual(['0 noted: rare or unkind', '1 noted: raar']);
  });

  test('after a filter or a search, a key goes to the finding', async () => {
    const page = await show(many(12));
    await page.getByLabel('Show').focus();
    await page.getByLabel('Show').selectOption('Undecided');
    await press(page, 'r');
    await page.getByLabel('Search').pressSequentially('s11');
    await press(page, '\na');
    expect([await page.getByLabel('Show').inputValue(), await page.getByLabel('Search').inputValue()]).toEqual([
      'open',
      's11',
    ]);
    expect(await outcomes(page)).toEqual(['0 rejected', '11 invoice']);
  });

  test('a reload keeps the filters, and the cursor past a finding that was skipped', async () => {
    const page = await show(many(40));
    await page.getByLabel('Severity').selectOption('major');
    await press(page, `j${'r'.repeat(30)}`);
    await page.reload();
    await press(page, 'a');
    expect(await page.getByLabel('Severity').inputValue()).toBe('major');
    expect(await outcomes(page)).toEqual([
      ...Array.from({ length: 30 }, (_, at) => `${at + 1} rejected`),
      '31 invoice',
    ]);
  });

  test('a key follows a click, and does nothing after the last finding', async () => {
    const page = await show(many(4), { viewport: { width: 1200, height: 1000 } });
    await click(page, 'Reject');
    await press(page, 'a');
    await page.locator('article .text').nth(6).click();
    await press(page, 'raa');
    expect(await status(page)).toMatch(/Nothing was changed.*1 finding that you skipped/);
    expect(await outcomes(page)).toEqual(['0 rejected', '1 invoice', '3 rejected']);
    await press(page, 'j');
    expect(await marked(page)).toEqual(['s2']);
  });

  test('a double click is one choice', async () => {
    const page = await show(many(3));
    await page.getByRole('button', { name: 'Accept' }).first().dblclick();
    await page.getByRole('button', { name: 'Use receipt' }).nth(1).dblclick();
    expect(await outcomes(page)).toEqual(['0 invoice', '1 receipt']);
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
    const [inView] = await marked(page);
    await press(page, 'a');
    expect(Number(inView.slice(1))).toBeGreaterThan(30);
    expect(await outcomes(page)).toEqual([`${inView.slice(1)} invoice`]);
  });
});

describe('keeping work', () => {
  test("two tabs keep each other's decisions", async () => {
    const page = await show(many(2));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, 'r');
    await page.getByText('1 of 2 decided').waitFor();
    await page.bringToFront();
    await press(page, 'a');
    expect(await outcomes(page)).toEqual(['0 rejected', '1 invoice']);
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

  test('a colleague loads the saved decisions and goes on', async () => {
    const first = await show(many(5));
    await press(first, '2ae!\nnwhy\n');
    const [json, done] = [await saved(first), await outcomes(first)];
    const page = await show(many(5));
    await click(page, 'Reject', 3);
    await loadDecisions(page, json);
    await press(page, 'a');
    expect(await outcomes(page)).toEqual([...done, '3 rejected', '4 invoice']);
    await press(page, 'zz');
    await loadDecisions(page, json.slice(0, 300));
    expect(await status(page)).toMatch(/damaged/);
    expect(await outcomes(page)).toEqual(['3 rejected']);
  });
});
