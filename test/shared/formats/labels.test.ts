import { expect, test } from 'vitest';
import { edited, input, textsOf } from './files.js';

const IMAGES: [name: string, markup: (label: string) => string][] = [
  ['a.md', (label) => `![${label}](a.png)`],
  ['a.md', (label) => `Plan [B](https://example.com/b "${label}")`],
  ['a.md', (label) => `Plan <img src="a.png" alt='${label}'>`],
  ['a.md', (label) => `| Plan |\n| - |\n| Plan ![x](a.png (${label})) |`],
  ['a.html', (label) => `<p><img alt="${label}" src="a.png"></p>`],
  ['a.html', (label) => `<p>Plan <a title="${label}" href="b.html">B</a></p>`],
];

const beside = (name: string, source: string) => ({ source: input(name, source) });

test.each(IMAGES)('a label is checked and edited in its place: %s, %#', async (name, markup) => {
  const options = () => beside(name, markup('Montag und Dienstag'));
  expect(await textsOf(name, markup('On Monday'), options())).toContainEqual(['Montag und Dienstag', 'On Monday']);
  expect(await edited(name, markup('On Monday'), options())).toBe(markup('On Monday and Tuesday'));
});

test.each([
  ['a.html', '<img src=a.png alt=Dienstag>', '<img src=a.png alt=Monday>', 'Monday'],
  ['a.html', '<img src="a.png" alt="Dienstag">', '<img src="a.png" alt="Monday &amp; co">', 'Monday & co'],
  ['a.md', '![Dienstag](a.png)', '![*Monday*](a.png)', 'Monday'],
])('a label with escapes or no quotes is checked and left as it is: %s, %#', async (name, source, mt, text) => {
  expect(await textsOf(name, mt, beside(name, source))).toEqual([['Dienstag', text]]);
  expect(await edited(name, mt, beside(name, source))).toBe(mt);
});

test.each([
  ['![Our logo](a.png)', '![Our\u00a0logo](a.png)'],
  ['![Montag](a.png)', '![Monday](b.png)'],
  ['![Montag](a.png) ![Dienstag](a.png)', '![Tuesday](a.png) ![Monday](a.png)'],
])('labels that were kept, or may not belong together, are no segments: %s', async (source, mt) => {
  expect(await textsOf('a.md', mt, beside('a.md', source))).toEqual([]);
});
