import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { flatten, PAGES, type Page, pageAt, ROOT, read } from './pages.js';

/** As GitHub makes them from the headings. */
const anchorsOf = ({ nodes }: Page): string[] =>
  nodes
    .filter(({ type }) => type === 'heading')
    .map((heading) => flatten(heading).flatMap((node) => ('value' in node ? node.value : [])))
    .map((words) =>
      words
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

const linksOf = ({ nodes }: Page): string[] =>
  nodes.flatMap((node) => ('url' in node && !/^\w+:/.test(node.url) ? node.url : []));

function resolves(from: Page, link: string): boolean {
  const [file, anchor] = link.split('#');
  const path = file ? posix.join(posix.dirname(from.path), file) : from.path;
  if (!existsSync(join(ROOT, path))) return false;
  return !anchor || anchorsOf(PAGES.find((page) => page.path === path) ?? pageAt(path)).includes(anchor);
}

test.each([...PAGES, pageAt('CHANGELOG.md'), pageAt('models/NOTICE.md')])('the links of $path resolve', (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README links to every page', () => {
  const [readme, ...pages] = PAGES;
  expect(linksOf(readme)).toEqual(expect.arrayContaining(pages.map(({ path }) => path)));
});

test.each(PAGES)('the source files that $path names exist', ({ nodes }) => {
  const paths = nodes.flatMap((node) =>
    node.type === 'inlineCode' &&
    /^(?:shared|cli|client|functions|infra|models|bench|test|examples)\/[\w./-]*$/.test(node.value)
      ? node.value
      : [],
  );
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('nothing points outside the project', () => {
  const files = [...PAGES, { path: 'package.json', text: read('package.json') }];
  expect(files.filter(({ text }) => /(?<![(\w/])\.\.\/shared/.test(text)).map(({ path }) => path)).toEqual([]);
});
