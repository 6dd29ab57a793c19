// What each format does with a person's edits.
import { expect, test } from 'vitest';
import type { Revision } from '../../../shared/formats/document.js';
import { rewritten, textsOf } from './files.js';

const xliff = (target: string, root = '', rest = ''): string =>
  `<xliff version="1.2" ${root}><file source-language="de" target-language="en"><body><trans-unit id="1"><source>Ja</source>${target}${rest}</trans-unit></body></file></xliff>`;
const po = (comments: string, msgstr = 'Yes'): string => `${comments}msgid "Ja"\nmsgstr "${msgstr}"\n`;

const revised = async (name: string, content: string, review: Revision['review'], text = 'Oh '): Promise<string> =>
  String(await rewritten(name, content, () => ({ edits: [{ start: 0, end: 0, text }], review })));

test.each([
  ['', 'settled', ''],
  ['', 'open', ''],
  ['#, fuzzy\n#| msgid "Jo"\n', 'settled', ''],
  ['#, fuzzy\r\n', 'settled', ''],
  ['# Kept\n#, fuzzy, c-format\n', 'settled', '# Kept\n#, c-format\n'],
  ['#, fuzzy\n', 'open', '#, fuzzy\n'],
] as const)('a PO entry with %j that is %s', async (before, review, after) => {
  expect(await revised('a.po', po(before), review)).toBe(po(after, 'Oh Yes'));
});

test('a fuzzy plural stays so while another of its forms is open', async () => {
  const entry = '#, fuzzy\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\n';
  const written = await rewritten('a.po', entry, ({ index }) =>
    index === 0 ? { edits: [{ start: 0, end: 1, text: 'e' }], review: 'settled' } : { edits: [], review: 'open' },
  );
  expect(String(written)).toBe(entry.replace('"c"', '"e"'));
});

test.each([
  ['a.xlf', xliff('<target state="needs-review-translation">Yes</target>'), 'state="translated"'],
  ['a.mqxliff', xliff('<target>Yes</target>', 'xmlns:mq="MQXliff"'), 'mq:status="ManuallyConfirmed"'],
  [
    'a.xlf',
    '<xliff version="2.0" srcLang="de" trgLang="en"><file><unit id="1"><segment subState="lacuna:needs-review"><source>Ja</source><target>Yes</target></segment></unit></file></xliff>',
    'subState="lacuna:corrected"',
  ],
  [
    'a.tmx',
    '<tmx><body><tu><tuv xml:lang="de"><seg>Ja</seg></tuv><tuv xml:lang="en"><prop type="x-lacuna-state">needs-review</prop><seg>Yes</seg></tuv></tu></body></tmx>',
    '"en"><seg>',
  ],
])('%s counts a settled unit as translated, and an open one not', async (name, content, mark) => {
  expect(await revised(name, content, 'settled')).toContain(mark);
  expect(await revised(name, content, 'open')).not.toContain(mark);
});

test.each([
  ['a.po', po('', '')],
  ['a.xlf', xliff('<target/>')],
  ['a.xlf', xliff('<target state="new"></target>')],
  ['a.csv', 'source,mt\nJa,\n'],
])('a person can fill in an empty translation: %s %#', async (name, content) => {
  expect(await textsOf(name, await revised(name, content, 'settled', '"Yes" & <no'))).toEqual([['Ja', '"Yes" & <no']]);
  await expect(revised(name, content, undefined)).rejects.toThrow(/untranslated/);
});
