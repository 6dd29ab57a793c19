import { readFile } from 'node:fs/promises';
import { glob } from 'tinyglobby';
import { expect, it } from 'vitest';
import { PROFILES } from '../../../../shared/language/languages/index.js';
import { createEditor } from '../../../../shared/pipeline/create-editor.js';
import { ESPERANTO } from './esperanto.js';

// `id` is also the name of a field, and `tr` of an element.
const CODE = `(?:${PROFILES.flatMap(({ code }) => (code === 'id' || code === 'tr' ? [] : code)).join('|')})`;
const QUOTED = `'${CODE}(?:-[A-Z]\\w+)?'`;
/** A comparison, a case, a prefix, a list of codes, or a table with codes for keys. */
const TESTS_A_CODE = new RegExp(
  [
    `[!=]== ${QUOTED}|${QUOTED} [!=]==|case ${QUOTED}|startsWith\\(${QUOTED}`,
    `\\[${QUOTED}, ${QUOTED}`,
    `(?:^ +|\\{ )(?:ar|de|en|fr|ja|zh): `,
  ].join('|'),
);

it.each([
  "if (language.code === 'de') return;",
  "['fr', 'de'].includes(code)",
  "tag.startsWith('zh')",
  'const WEIGHTS = { ja: 0.78 };',
])('would notice %s', (line) => {
  expect(line).toMatch(TESTS_A_CODE);
});

it('finds no test of a language code in shared code', async () => {
  const paths = await glob('shared/**/*.ts', { ignore: 'shared/language/languages' });
  const found = await Promise.all(
    paths.map(async (path) =>
      (await readFile(path, 'utf8'))
        .split('\n')
        .flatMap((line, at) => (TESTS_A_CODE.test(line) ? `${path}:${at + 1} ${line.trim().slice(0, 80)}` : [])),
    ),
  );
  expect(paths.length).toBeGreaterThan(100);
  expect(found.flat()).toEqual([]);
});

it('takes one file and one line in a list to add a language', async () => {
  PROFILES.push(ESPERANTO);
  const editor = createEditor({ from: 'en', to: 'eo', encoder: false });
  const kindsIn = async (source: string, mt: string): Promise<string[]> =>
    (await editor.edit({ source, mt })).findings.map(({ kind }) => kind);
  expect(await kindsIn('Take 2 tablets.', 'Prenu du tablojdojn.')).toEqual([]);
  expect(await kindsIn('Take 2 tablets.', 'Prenu kvin tablojdojn.')).toEqual(['number']);
});
