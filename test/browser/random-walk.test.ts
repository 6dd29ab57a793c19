// Keys, clicks, filters, scrolling and reloads at random: a decision changes only when it is aimed at.
import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { unpack } from '../../shared/tools/review/page/packed-work.js';
import { item, segment, suggestion } from '../shared/tools/review/factories.js';
import { outcomes, press, show } from './browser.js';

const STEPS = 120;

const FINDINGS = [
  item(),
  item({
    kind: 'name',
    severity: 'critical',
    start: 2,
    end: 4,
    place: { start: 7, end: 11 },
    suggestions: [suggestion(7, 11, 'post')],
  }),
  item({ kind: 'term', severity: 'minor', start: 0, end: 1, place: { start: 0, end: 6 }, suggestions: [] }),
];
/** More than a page, and every fourth has no finding. */
const SEGMENTS = Array.from({ length: 70 }, (_, index) =>
  segment(index, { items: FINDINGS.slice(0, (index + 1) % 4) }),
);

/** By `s3/0`, for the first finding of the fourth segment. */
type Decided = Record<string, string>;

/** What is kept, and the finding that is marked if the reviewer can see it. */
async function look(page: Page): Promise<{ decided: Decided; marked?: string }> {
  const { stored, marked } = await page.evaluate(() => {
    const line = document.querySelector<HTMLElement>('.item[aria-current=true]');
    const { x = 0, y = 0, height = 0 } = line?.getBoundingClientRect() ?? {};
    const isSeen = line?.contains(document.elementFromPoint(x + 5, y + height / 2));
    const label = line?.closest('article')?.querySelector('h2')?.textContent;
    return {
      stored: Object.entries<string>(localStorage),
      marked: isSeen ? `${label}/${line?.dataset.item}` : undefined,
    };
  });
  const decided = stored.flatMap(([key, packed]) => {
    const one = SEGMENTS[Number(key.split(':')[2])];
    const { choices, notes } = unpack(one, packed);
    return choices.flatMap((choice, at) => (choice === null ? [] : [[`${one.id}/${at}`, `${choice} ${notes[at]}`]]));
  });
  return { decided: Object.fromEntries(decided), marked };
}

const pick = fc.nat(1_000);
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ key: fc.constantFrom(...'aaarrrnu12jjkzs') }) },
  { weight: 3, arbitrary: fc.record({ button: fc.constantFrom('Accept', 'Reject'), pick, twice: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ text: pick }) },
  { weight: 1, arbitrary: fc.record({ show: fc.constantFrom('findings', 'open', 'rejected', 'everything') }) },
  { weight: 1, arbitrary: fc.record({ search: fc.constantFrom('', '', 'are', 's1', 'post') }) },
  { weight: 1, arbitrary: fc.record({ scroll: fc.integer({ min: -1_500, max: 1_500 }) }) },
  { weight: 1, arbitrary: fc.constant({ reload: true }) },
);

test.each([1, 2])('seed %i', async (seed) => {
  const page = await show(SEGMENTS);
  const history: Decided[] = [];
  /** The reviewer took the cursor to where it is, and has not asked for it to go on. */
  let isPlaced = false;
  let before = await look(page);
  let changes = 0;
  for (const action of fc.sample(step, { seed, numRuns: STEPS, unbiased: true })) {
    let aimed: string | undefined;
    let mustBeDecided = false;
    if ('key' in action) {
      const { key } = action;
      const isOpen = before.marked !== undefined && !before.decided[before.marked];
      await press(page, key);
      if (key === 'n' && (await page.locator('textarea').count()) > 0) await press(page, 'rare junk\n');
      if ('arnu12'.includes(key) && (isOpen || isPlaced)) aimed = before.marked;
      mustBeDecided = isOpen && 'arn'.includes(key);
      if ('jkz'.includes(key) || (aimed && 'u12'.includes(key))) isPlaced = true;
      else if (aimed) isPlaced = false;
    } else if ('button' in action) {
      const lines = page.locator('.item').filter({ has: page.getByRole('button', { name: action.button }) });
      const count = await lines.count();
      if (count === 0) continue;
      const line = lines.nth(action.pick % count);
      aimed = await line.evaluate(
        (one) => `${one.closest('article')?.querySelector('h2')?.textContent}/${one.dataset.item}`,
      );
      await line.getByRole('button', { name: action.button }).click({ clickCount: action.twice ? 2 : 1 });
      [mustBeDecided, isPlaced] = [true, false];
    } else if ('text' in action) {
      const count = await page.locator('.text').count();
      if (count > 0)
        await page
          .locator('.text')
          .nth(action.text % count)
          .click();
      isPlaced = true;
    } else if ('scroll' in action) await page.evaluate((by) => scrollBy(0, by), action.scroll);
    else if ('show' in action) {
      await page.getByLabel('Show').focus();
      await page.getByLabel('Show').selectOption(action.show);
      isPlaced = false;
    } else if ('search' in action) {
      await page.getByLabel('Search').fill('x');
      await page.keyboard.press('Backspace');
      await press(page, `${action.search}\n`);
      isPlaced = false;
    } else {
      await page.reload();
      isPlaced = false;
    }

    const after = await look(page);
    const changed = Object.keys({ ...before.decided, ...after.decided }).filter(
      (name) => before.decided[name] !== after.decided[name],
    );
    const what = JSON.stringify({ action, marked: before.marked });
    if ('key' in action && action.key === 'z') {
      // It may have undone a note on a segment with no finding.
      if (changed.length > 0) expect(after.decided, what).toEqual(history.pop());
    } else {
      expect(
        changed.filter((name) => name !== aimed),
        what,
      ).toEqual([]);
      if (mustBeDecided) expect(after.decided, what).toHaveProperty([aimed]);
      if (changed.length > 0) history.push(before.decided);
    }
    changes += changed.length;
    before = after;
  }
  expect(changes).toBeGreaterThan(20);
  const saved = (await outcomes(page)).filter((outcome) => !outcome.includes('note:'));
  expect(saved).toHaveLength(Object.keys(before.decided).length);
});
