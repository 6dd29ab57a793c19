import { expect, onTestFinished, test } from 'vitest';
import { FORMATS } from '../../../shared/formats/formats.js';
import { openDocument } from '../../../shared/formats/open.js';
import { findProject } from '../../../shared/tools/project/find-project.js';
import { project } from '../../cli/project.js';
import { all, edited, input, unitsOf } from './files.js';

test('a new format takes one file and one line in the list', async () => {
  FORMATS.push({
    name: 'toy',
    extension: /\.toy$/,
    paired: 'by key',
    load: async () => (await import('./toy.js')).toy,
  });
  onTestFinished(() => void FORMATS.pop());
  const [source, target] = ['day > Montag und Dienstag\nbye > Tschüss\n', 'bye > Bye\nday > Monday\n'];
  expect(await edited('en.toy', target, { source: input('de.toy', source) })).toBe(
    'bye > Bye\nday > Monday and Tuesday\n',
  );
  const { files } = await findProject(project({ 'de.toy': source, 'en.toy': target }).folder, { from: 'de' });
  expect(files).toMatchObject([{ within: 'en.toy', from: 'de', to: 'en' }]);
});

test.each([
  ['json', '{\n  "bye": "Tschüss {user}"\n}'],
  ['properties', '# Note\nhello=Hallo\n\nbye=Tschüss {user}\n'],
  ['yaml', 'de:\n  bye: Tschüss\n'],
  ['android', '<?xml version="1.0"?>\n<resources></resources>'],
  ['strings', '"bye" = "Tschüss";'],
  ['html', '<!DOCTYPE html>\n<p>Hallo'],
  ['mdx', "import { Tabs } from '@astrojs/starlight/components';\n"],
  ['markdown', '# Hallo\n\nText\n'],
  ['srt', '1\n00:00:01,000 --> 00:00:02,000\nHallo\n'],
  ['vtt', '\ufeffWEBVTT\n'],
  ['text', 'Hallo\tWelt\n'],
  ['text', '<b>Hallo</b> {user}\n'],
  ['text', ''],
])('%s is known by its opening, though it is named as text: %j', async (format, content) => {
  expect((await openDocument(input('a.txt', content), { source: input('b.txt', content) })).format).toBe(format);
});

test.each([
  ['a.ftl', 'bye = Tschüss', 'a Fluent file'],
  ['a.ts', '<?xml version="1.0"?>\n<!DOCTYPE TS>\n<TS version="2.1">', 'lconvert'],
  ['a.docx', 'PK\x03\x04', 'pandoc'],
  ['a.de', '<?xml version="1.0"?>\n<book/>', 'XML of an unknown kind'],
  ['a.rst', 'Titel\n=====', 'reStructuredText'],
])('%s is refused by name, with or without a source', async (name, content, message) => {
  for (const source of [undefined, input(name, content)])
    await expect(unitsOf(name, content, { source })).rejects.toThrow(message);
});

test('a file of one language asks for its source, which must be in its format', async () => {
  await expect(unitsOf('de.md', 'Hallo')).rejects.toThrow('needs its source');
  await expect(unitsOf('de.yml', 'a: b', { source: input('en.json', '{}') })).rejects.toThrow('must be alike');
});

const po = (language: string, ...pairs: string[][]): string =>
  [['', `Language: ${language}\\n`], ...pairs].map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n`).join('\n');
const noticesOf = async (file: string) =>
  (await all((await openDocument(input('a.po', file))).blocks)).flatMap(({ notices = [] }) => notices);

test('sources that are keys are not checked, and one message says so', async () => {
  const file = po(
    'de',
    ['cart.empty', 'Ihr Korb ist leer.'],
    ['error_404.hint', 'Nicht da.'],
    ['example.com', 'example.com'],
  );
  expect((await unitsOf('a.po', file)).map(({ skip }) => skip)).toEqual(['key', 'key', undefined]);
  expect(await noticesOf(file)).toEqual([expect.stringContaining('keys in the place of source texts')]);
});

test('a header that names the source language for the translation gives way to the options, or is named', async () => {
  const file = po('en', ['Empty', 'Leer']);
  expect((await unitsOf('a.po', file, { from: 'en', to: 'de' }))[0].segment.targetLang).toBe('de');
  expect(await noticesOf(file)).toEqual([expect.stringContaining('The header of a.po gives en')]);
});
