import { parse as parseProperties } from 'dot-properties';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { applyEdits } from '../../../shared/base/text/spans.js';
import { change, input, rewritten, textsOf, unitsOf } from './files.js';

const beside = (name: string, source: string, to = 'de') => ({ source: input(name, source), from: 'en', to });
const rows = async (name: string, source: string, target: string, to?: string) =>
  (await unitsOf(name, target, beside(name, source, to))).map(({ segment, skip, absent }) =>
    [segment.id, segment.source, segment.mt, absent ? 'missing' : (skip ?? [])].flat(),
  );
const lacking = async (name: string, source: string, target: string, to: string) =>
  (await unitsOf(name, target, beside(name, source, to))).flatMap(({ findings = [] }) =>
    findings.map(({ severity, forms }) => `${severity} ${forms?.toSorted()}`),
  );

const android = (body: string): string => `<resources xmlns:xliff="x">\n${body}\n</resources>`;
const plist = (variable: string, forms: string): string =>
  `<plist><dict><key>n</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@${variable}@</string><key>${variable}</key><dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>${forms}</dict></dict></dict></plist>`;

/** A file of each format whose first message reads: Er sagt "ja" & geht's */
const SAMPLES: [string, string][] = [
  ['a.json', '{\r\n  // Note\r\n  "a": {"b": "Er sagt \\"ja\\" \\u0026 geht\'s"}, "z": "Ende"\r\n}'],
  ['a.arb', '{"@@locale": "de", "a": "Er sagt \\"ja\\" & geht\'s", "@a": {"description": "x"}, "z": "Ende"}'],
  ['plain.yml', 'de:\n  a: Er sagt "ja"\n    & geht\'s # Note\n  z: Ende\n'],
  ['single.yml', "de:\n  a: 'Er sagt \"ja\" & geht''s'\n  z: Ende\n"],
  ['double.yml', 'de: {a: "Er sagt \\"ja\\" \\x26 geht\'s", z: Ende}\n'],
  ['folded.yml', 'de:\r\n  a: >-\r\n    Er sagt "ja"\r\n    & geht\'s\r\n  z: Ende\r\n'],
  [
    'strings.xml',
    android('<string name="a">Er  sagt\n \\"ja\\" &amp; "geht\'s"</string><string name="z">Ende</string>'),
  ],
  ['a.strings', '/* "x" = "y"; */\n"a" = "Er sagt \\"ja\\" \\U0026 geht\'s";\nz = "Ende";\n'],
  [
    'a.stringsdict',
    plist('v', '<key>one</key><string>Er sagt "ja" &amp; geht\'s</string><key>other</key><string>Ende</string>'),
  ],
  ['a.properties', '# Note\na = Er sagt \\\n   "ja" \\u0026 geht\'s\nz:Ende\n'],
  [
    'a.resx',
    '<root><data name="a"><value>Er sagt <![CDATA["ja" &]]> geht\'s</value></data><data name="z"><value>Ende</value></data></root>',
  ],
];

describe.each(SAMPLES)('%s', (name, file) => {
  const options = () => beside(name, file);

  test('is read as its platform reads it, and comes back as it was', async () => {
    expect((await textsOf(name, file, options())).map(([, mt]) => mt)).toEqual(['Er sagt "ja" & geht\'s', 'Ende']);
    for (const bytes of [Buffer.from(file), Buffer.from(`\ufeff${file}`, 'utf16le')])
      expect(await rewritten(name, bytes, () => ({ edits: [], notes: ['Note'] }), options())).toEqual(bytes);
  });

  test('an edit changes no other byte, and is located', async () => {
    const written = await rewritten(
      name,
      file,
      ({ segment, index }) => (index === 0 ? { edits: [change(segment.mt, 'ja', 'nein')] } : undefined),
      options(),
    );
    expect(written.toString()).toBe(file.replace('ja', 'nein'));
    const [{ locate, segment }] = await unitsOf(name, file, options());
    const { line = 0, column = 0 } = locate?.(segment.mt.indexOf('geht')) ?? {};
    expect(file.split('\n')[line - 1].slice(column - 1)).toMatch(/^geht/);
  });

  test('any text that is put in reads back as it was meant', async () => {
    const text = fc.string({
      unit: fc.constantFrom(...'aü"\'\\\n:#&<>]@?=-😀', ': x', ' #'),
      minLength: 1,
      maxLength: 5,
    });
    const property = fc.asyncProperty(text, fc.constantFrom(0, 2, 9, 21), async (added, at) => {
      const edits = [{ start: at, end: at, text: added }];
      const [first] = await unitsOf(name, file, options());
      fc.pre(!first.refuse?.(edits));
      const written = await rewritten(name, file, ({ index }) => (index === 0 ? { edits } : undefined), options());
      const texts = (await textsOf(name, written, options())).map(([, mt]) => mt);
      expect(texts).toEqual([applyEdits(first.segment.mt, edits), 'Ende']);
      if (name.endsWith('.yml')) expect(parseYaml(written.toString()).de.a).toBe(texts[0]);
      if (name.endsWith('.arb')) expect(JSON.parse(written.toString()).a).toBe(texts[0]);
      if (name.endsWith('.properties')) expect(parseProperties(written.toString()).a).toBe(texts[0]);
    });
    await fc.assert(property, { numRuns: 40, seed: 1 });
  });
});

test('messages pair by key, and those that are missing or empty are told apart', async () => {
  const source = 'hello=Hello {name}\nbye=Bye\nlater=Later\nnever=Never\n';
  expect(await rows('a.properties', source, 'bye=Tschüss\nold=Alt\nhello=Hallo {name}\nlater=\n')).toEqual([
    ['bye', 'Bye', 'Tschüss'],
    ['hello', 'Hello {name}', 'Hallo {name}'],
    ['later', 'Later', '', 'untranslated'],
    ['never', 'Never', '', 'missing'],
  ]);
});

test("Chrome's descriptions and placeholders are metadata, but a nested file's description is text", async () => {
  const chrome = (text: string) =>
    JSON.stringify({ a: { message: text, description: 'x', placeholders: { n: { content: '$1' } } } });
  expect(await rows('messages.json', chrome('Hi'), chrome('Hallo'))).toEqual([['a.message', 'Hi', 'Hallo']]);
  const nested = JSON.stringify({ a: { message: 'x', description: 'y' }, b: 'z' });
  expect(await rows('a.json', nested, nested)).toHaveLength(3);
});

test('what is not to be translated is neither checked nor missed', async () => {
  const source = android(
    '<string name="id" translatable="false">x1</string><string name="alias">@string/a</string><string name="a">Hi <xliff:g>%s</xliff:g></string>',
  );
  expect(await rows('strings.xml', source, android('<string name="a">"Hallo <xliff:g>%s</xliff:g>"</string>'))).toEqual(
    [['a', 'Hi %s', 'Hallo %s']],
  );
  const resx =
    '<root><data name="i" type="System.Drawing.Icon"><value>x</value></data><data name="&gt;&gt;b.Name"><value>b</value></data></root>';
  expect(await rows('a.resx', resx, resx)).toEqual([]);
});

test.each([
  ['a.json', '{"n_one": "a", "n_other": "b"}', '{"n_one": "a", "n_other": "b"}', 'ru', ['major few,many']],
  ['a.json', '{"n_one": "a", "n_other": "b"}', '{"n_other": "b"}', 'ja', []],
  ['a.json', '{"n_one": "a", "n_other": "b"}', '{"n_one": "a", "n_other": "b"}', 'fr', []],
  ['a.json', '{"n": "a", "n_plural": "b"}', '{"n_0": "a", "n_1": "b", "n_2": "c"}', 'ru', []],
  ['a.json', '{"sex": {"male": "a", "other": "b"}}', '{"sex": {"male": "a", "other": "b"}}', 'ru', []],
  ['a.json', '{"n": "a"}', '{"n": "{n, plural, =1 {a} few {b} many {c} other {d}}"}', 'ru', ['minor one']],
  ['a.json', '{"n": "a"}', '{"n": "{n, plural, =1 {a} other {d}}"}', 'de', []],
  ['a.arb', '{"n": "a"}', '{"n": "{n, plural, =1 {a} few {b} many {c} other {d}}"}', 'ru', []],
  ['a.yml', 'en:\n  n: {one: a, other: b}', 'pl:\n  n: {one: a, few: b, other: c}', 'pl', ['minor many']],
  [
    'strings.xml',
    android('<plurals name="n"><item quantity="other">a</item></plurals>'),
    android('<plurals name="n"><item quantity="one">a</item></plurals>'),
    'de',
    ['major other'],
  ],
  [
    'a.stringsdict',
    plist('x', '<key>other</key><string>a</string>'),
    plist('y', '<key>other</key><string>a</string>'),
    'cs',
    ['minor few,one'],
  ],
])('plural categories: %s %s as %s in %s', async (name, source, target, to, expected) => {
  expect(await lacking(name, source, target, to)).toEqual(expected);
  expect((await rows(name, source, target, to)).flat()).not.toContain('missing');
});

test('a string catalogue holds every language, and its key may be the source', async () => {
  const unit = (value: string) => ({ stringUnit: { state: 'translated', value } });
  const file = JSON.stringify({
    sourceLanguage: 'en',
    strings: {
      Open: { localizations: { de: unit('Öffnen'), fr: unit('Ouvrir') } },
      files: {
        localizations: {
          en: unit('%lld files'),
          de: { variations: { plural: { one: unit('Eine Datei'), other: unit('%lld Dateien') } } },
        },
      },
      Lacuna: { shouldTranslate: false },
    },
  });
  expect(
    (await unitsOf('a.xcstrings', file)).map(({ segment: { source, mt, targetLang } }) => [targetLang, source, mt]),
  ).toEqual([
    ['de', 'Open', 'Öffnen'],
    ['de', '%lld files', 'Eine Datei'],
    ['de', '%lld files', '%lld Dateien'],
    ['fr', 'Open', 'Ouvrir'],
    ['fr', '%lld files', ''],
  ]);
  expect(await unitsOf('a.xcstrings', file, { to: 'fr' })).toHaveLength(2);
});

test('an edit may not leave a format sign loose, and MessageFormat gets its apostrophes doubled', async () => {
  const [unit] = await unitsOf('a.strings', '"a" = "%d Prozent";', beside('a.strings', '"a" = "%d per cent";'));
  expect(unit.refuse?.([change(unit.segment.mt, 'Prozent', '% ')])).toBe('it would break a placeholder');
  const edit = () => ({ edits: [{ start: 0, end: 0, text: "l'été " }] });
  expect((await rewritten('a.properties', 'a={0}', edit, beside('a.properties', 'a=summer {0}'))).toString()).toBe(
    "a=l''\\u00e9t\\u00e9 {0}",
  );
});

test("an edit may not swap one of a plural's arguments for another", async () => {
  const [source, target] = [
    '{n, plural, one {{name}} other {{n} files}}',
    '{n, plural, one {{n} Datei} other {{n} Dateien}}',
  ];
  const [unit] = await unitsOf(
    'a.json',
    JSON.stringify({ a: target }),
    beside('a.json', JSON.stringify({ a: source })),
  );
  expect(unit.refuse?.([change(target, '{n}', '{name}')])).toBe('it would break a placeholder');
});

test('a YAML alias counts as present, and is checked where its anchor is', async () => {
  expect(await rows('a.yml', 'en:\n  a: {x: A}\n  b: {x: A}', 'de:\n  a: &a {x: B}\n  b: {<<: *a}')).toEqual([
    ['a.x', 'A', 'B'],
    ['b.x', 'A', 'B', 'locked'],
  ]);
});

const LAUGHS = Array.from({ length: 12 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`).join('\n');

test.each([
  ['a.json', '{\n"a": "x"\n"b": "y"}', 'a.json, line 3: it is not valid JSON: comma expected'],
  ['a.json', `{"a":${'['.repeat(50_000)}`, 'nested deeper than the limit of 100'],
  ['a.yml', 'a: x\nb: "y\n', 'a.yml, line 3: it is not valid YAML'],
  ['a.yml', `a: ${'['.repeat(50_000)}`, 'nested deeper than the limit of 100'],
  ['a.yml', `k0: &k0 x\n${LAUGHS}`, 'aliases stand for more than the limit'],
  ['a.yml', 'a: &a [*a]', 'nested deeper'],
  ['a.strings', '"a" = "x";\n"b" = "y"\n"c" = "z";', 'a.strings, line 2: an entry must read'],
  ['strings.xml', android('<string name="a">x & y</string>'), 'is not well-formed XML'],
])('a bad %s is refused with its line and cause', async (name, file, message) => {
  await expect(unitsOf(name, file, { source: { name, bytes: [Buffer.from(file)] } })).rejects.toThrow(message);
});

test('a source that shares no key is the wrong one', async () => {
  await expect(rows('a.json', '{"a": "x"}', '{"b": "y"}')).rejects.toThrow('has none of the keys');
});
