import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Segment } from '../../../shared/base/contract.js';
import { openDocument } from '../../../shared/formats/open.js';
import { editDocument } from '../../../shared/tools/edit-document.js';
import { all, change, edited, input, NOTE, repaired, rewritten, textsOf, unitsOf } from './files.js';

const ENTRY = 'msgid "Dienstag"\nmsgstr ""\n"\\"On\\" Mon"\n"day\\n"\n';
const EDITED = ENTRY.replace('day', 'day and Tuesday');

test.each([
  ['', `# ${NOTE}\n#, fuzzy\n`],
  ['# Hi\n#: a.c:1\n#, c-format\n', `# Hi\n# ${NOTE}\n#: a.c:1\n#, fuzzy, c-format\n`],
  ['#| msgid "Montag"\n', `# ${NOTE}\n#, fuzzy\n#| msgid "Montag"\n`],
  ['#, fuzzy\n#~ msgid "a"\n#~ msgstr "b"\n\n', `#, fuzzy\n#~ msgid "a"\n#~ msgstr "b"\n\n# ${NOTE}\n#, fuzzy\n`],
])('an edited entry under %j is fuzzy and has a comment', async (before, after) => {
  expect(await edited('a.po', before + ENTRY)).toBe(after + EDITED);
  expect(await edited('a.po', (before + ENTRY).replaceAll('\n', '\r\n'))).toBe(
    (after + EDITED).replaceAll('\n', '\r\n'),
  );
});

test('the header gives the language and the encoding', async () => {
  const po =
    'msgid ""\nmsgstr ""\n"Language: de_DE\\n"\n"Content-Type: text/plain; charset=ISO-8859-1\\n"\n\nmsgid "Size"\nmsgstr "Größe"';
  expect(await unitsOf('a.po', Buffer.from(po, 'latin1'))).toMatchObject([
    { line: 7, segment: { mt: 'Größe', sourceLang: 'en', targetLang: 'de_DE' } },
  ]);
});

test.each([
  [1, 'many'],
  [2, 'one! many'],
  [6, 'many! one! many! many many many'],
])('each of %i plural forms has its source', async (count, expected) => {
  const forms = Array.from({ length: count }, (_, form) => `msgstr[${form}] "x"\n`).join('');
  const units = await unitsOf('a.po', `msgid "one"\nmsgid_plural "many"\n${forms}`);
  expect(units.map(({ segment, countImplied }) => segment.source + (countImplied ? '!' : '')).join(' ')).toBe(expected);
});

test('the form for one number may leave it out', async () => {
  const po = 'msgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] "Datei"\nmsgstr[1] "Dateien"\n';
  const editBatch = async (rows: readonly Segment[]) => rows.map((row) => repaired(row, ['%d', 'Datei', '%d Datei']));
  const blocks = await all(editDocument(await openDocument(input('a.po', po)), { editBatch }));
  expect(blocks.flatMap(({ outcomes }) => outcomes)).toMatchObject([{ verdict: 'ok' }, { verdict: 'edited' }]);
});

test.each([
  ['Ada <ada@example.org>', ['person', 'draft']],
  ['FULL NAME <EMAIL@ADDRESS>', [undefined, 'draft']],
  ['Amazon Translate', [undefined, 'draft']],
])('entries translated by %s', async (translator, origins) => {
  const po = `msgid ""\nmsgstr "Last-Translator: ${translator}\\n"\n\n${ENTRY}\n#, fuzzy\n${ENTRY}`;
  expect((await unitsOf('a.po', po)).map(({ origin }) => origin)).toEqual(origins);
});

test('a bad entry is named and the others are edited', async () => {
  const bad = 'msgid "a"\nmsgstr "say "hi""\n\nmsgid "no translation"\n\n';
  expect((await unitsOf('a.po', bad + ENTRY)).map(({ line, error }) => error && line)).toEqual([2, 4, undefined]);
  expect(await edited('a.po', bad + ENTRY)).toContain(EDITED);
});

test.each([
  ['Done', 'Done 5%', 'format string'],
  ['\n', '\nnow', 'line break'],
])('%j may not become %j', async (old, text, cause) => {
  const po = '#, c-format\nmsgid "Fertig\\n"\nmsgstr "Done\\n"\n';
  await expect(rewritten('a.po', po, ({ segment }) => ({ edits: [change(segment.mt, old, text)] }))).rejects.toThrow(
    cause,
  );
});

test('any text can be put in, and any lines come back whole', async () => {
  const line = fc.constantFrom('msgid "a"', 'msgstr "b"', '"c\\', '"d"', '# e', '#~ f', '', 'msgstr[1] ""', 'g');
  await fc.assert(
    fc.asyncProperty(fc.array(line), fc.string({ unit: fc.constantFrom(...'a"\\\n\t中') }), async (lines, text) => {
      expect(String(await rewritten('a.po', lines.join('\n'), () => undefined))).toBe(lines.join('\n'));
      const written = await rewritten('a.po', 'msgid "a"\nmsgstr "bc"', () => ({
        edits: [{ start: 1, end: 1, text }],
      }));
      expect(await textsOf('a.po', written)).toEqual([['a', `b${text}c`]]);
    }),
  );
});
