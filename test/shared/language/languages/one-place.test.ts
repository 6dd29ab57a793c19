import { readFile } from 'node:fs/promises';
import { glob } from 'tinyglobby';
import { expect, it } from 'vitest';
import { spellings } from '../../../../shared/language/analysis/word-lists.js';
import { PROFILES } from '../../../../shared/language/languages/index.js';
import { createEditor } from '../../../../shared/pipeline/create-editor.js';
import { ESPERANTO } from './esperanto.js';

// `id` is also the name of a field, and `tr` of an element.
const CODE = `(?:${PROFILES.flatMap(({ code }) => (code === 'id' || code === 'tr' ? [] : code)).join('|')})`;
const COMMENT = /^\s*\/?\*.*|(?:^|\s)\/\/ .*/;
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

/** The lines of shared code, less their comments, that a test holds for. */
async function linesWhere(test: (line: string, path: string) => boolean): Promise<string[]> {
  const paths = await glob('shared/**/*.ts', { ignore: 'shared/language/languages' });
  const found = await Promise.all(
    paths.map(async (path) =>
      (await readFile(path, 'utf8'))
        .split('\n')
        .flatMap((line, at) =>
          test(line.replace(COMMENT, ''), path) ? `${path}:${at + 1} ${line.trim().slice(0, 80)}` : [],
        ),
    ),
  );
  expect(paths.length).toBeGreaterThan(100);
  return found.flat();
}

it('finds no test of a language code in shared code', async () => {
  expect(await linesWhere((line) => TESTS_A_CODE.test(line))).toEqual([]);
});

/** Two letters of a script other than Latin, a Chinese character, or a word with an accent. */
const FOREIGN_WORD = /(?:(?![\p{sc=Latin}\p{sc=Common}])\p{L}){2}|\p{sc=Han}(?<!〇)|[a-z]{2}[à-öø-ž]|[à-öø-ž][a-z]{2}/u;
const LISTED = new Set(
  PROFILES.flatMap(({ functionWords, limits, measures: { units, currencies, ...measures } = {} }) =>
    spellings(
      [functionWords, ...[limits, units, currencies, measures].flatMap((lists = {}) => Object.values(lists))].join(' '),
    ),
  ).filter((word) => word.length > 2),
);
/** Two words of the profiles side by side among a pattern's choices. */
const choosesWords = (line: string): boolean =>
  Array.from(line.matchAll(/(?=(?<![\w\\])([a-z]+)\|([a-z]+))/g)).some(([, a, b]) => LISTED.has(a) && LISTED.has(b));
const holdsWords = (line: string): boolean => FOREIGN_WORD.test(line) || choosesWords(line);

/** These fold a script's letters, read the names that users give languages, or read the syntax of a format. */
const NOT_OF_TEXTS = /numbers\/fold|review\/search|parse-language|train\/cedict/;

it.each(['/hundred|مليون/', "text === '第'", '/(?:about|nearly) $/', "'kälte'"])(
  'would notice the words in %s',
  (line) => {
    expect(holdsWords(line)).toBe(true);
  },
);

it("finds no language's words in shared code", async () => {
  expect(await linesWhere((line, path) => !NOT_OF_TEXTS.test(path) && holdsWords(line))).toEqual([]);
});

it('takes one file and one line in a list to add a language', async () => {
  PROFILES.push(ESPERANTO);
  const editor = createEditor({ from: 'en', to: 'eo', encoder: false });
  const kindsIn = async (source: string, mt: string): Promise<string[]> =>
    (await editor.edit({ source, mt })).findings.map(({ kind }) => kind);
  expect(await kindsIn('Take 2 tablets.', 'Prenu du tablojdojn.')).toEqual([]);
  expect(await kindsIn('Take 2 tablets.', 'Prenu kvin tablojdojn.')).toEqual(['number']);
});
