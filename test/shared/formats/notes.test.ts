import { describe, expect, test } from 'vitest';
import type { Segment } from '../../../shared/base/contract.js';
import { supersedes } from '../../../shared/formats/notes.js';
import { openDocument } from '../../../shared/formats/open.js';
import { editDocument, type WriteOptions, writeEdited } from '../../../shared/tools/edit-document.js';
import { all, input, NOTE, repaired, SUGGESTION, textsOf } from './files.js';

const xliff = (unit: string, root = ''): string =>
  `<xliff version="1.2"${root}><file source-language="de" target-language="en"><body>\n<trans-unit id="1">\n  ${unit}\n</trans-unit></body></file></xliff>`;
const TEXTS = '<source>Dienstag</source>\n  <target>Monday</target>';

const FILES = [
  ['a.xlf', xliff(`${TEXTS}\n  <note>Mine</note>`)],
  ['a.mqxliff', xliff(TEXTS, ' xmlns:mq="MQXliff"')],
  [
    'a.sdlxliff',
    xliff(
      '<source>Dienstag</source><seg-source><mrk mtype="seg" mid="1">Dienstag</mrk></seg-source><target><mrk mtype="seg" mid="1">Monday</mrk></target><sdl:seg-defs><sdl:seg id="1" conf="Draft"/></sdl:seg-defs>',
      ' xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"',
    ).replace('<file', '<doc-info></doc-info><file'),
  ],
  ['b.xlf', `<xliff version="2.0"><file><unit id="u">\n <segment>${TEXTS}</segment></unit></file></xliff>`],
  [
    'a.tmx',
    '<tmx><header srclang="de"/><body><tu><tuv xml:lang="de"><seg>Dienstag</seg></tuv><tuv xml:lang="en">\n <seg>Monday</seg></tuv></tu></body></tmx>',
  ],
  ['a.po', '# Mine\r\n#: a.c:1\r\nmsgid "Dienstag"\r\nmsgstr "Monday"\r\n'],
  ['a.tsv', 'source\tmt\tnotes\nDienstag\tMonday\tMine\n'],
];

/** A run that suggests `text` for "Monday", or makes that edit. */
async function run(name: string, file: string, text: string, applies = false, options?: WriteOptions): Promise<string> {
  const outcomeOf = (segment: Segment) => {
    const result = repaired(segment, ['Dienstag', 'Monday', text]);
    return applies ? result : { ...result, output: segment.mt };
  };
  const editBatch = async (segments: readonly Segment[]) => segments.map(outcomeOf);
  const edited = editDocument(await openDocument(input(name, file)), { editBatch });
  return Buffer.concat(await all(writeEdited(edited, options))).toString();
}

describe.each(FILES)('a second run on %s', (name, file) => {
  test('removes a note that no longer holds, and nothing else', async () => {
    const first = await run(name, file, 'Monday and Tuesday');
    expect(first).toContain(SUGGESTION);
    expect(await run(name, first, 'Monday')).toBe(file);
    for (const options of [{ notes: false }, { keepOldNotes: true }])
      expect(await run(name, first, 'Monday', false, options)).toBe(first);
  });

  test('puts the record of an edit in the place of its suggestion, and then keeps it', async () => {
    const second = await run(name, await run(name, file, 'Monday and Tuesday'), 'Monday and Tuesday', true);
    expect(second.match(/Lacuna: [^<\r\n]*/g)).toEqual([NOTE]);
    expect(await textsOf(name, second)).toEqual([['Dienstag', 'Monday and Tuesday']]);
    expect(await run(name, second, 'Monday and Tuesday', true)).toBe(second);
  });
});

test.each([
  [true, NOTE],
  [true, 'Lacuna: critical number: "250" is given as "520"; suggestion: replace "520" with "250"'],
  [true, 'Lacuna: major term: "Ventil" is missing or differs; try "valve", "tap"'],
  [true, 'Lacuna: translate again: The translation repeats "a. b" 4 times.'],
  [false, 'Lacuna: major omission: "Montag" is missing; inserted "Monday"'],
  [false, 'Lacuna: major omission: "Dienstag" is missing (confirmed in review)'],
  [false, `${SUGGESTION} - no, the client wants "Tue"`],
  [false, 'Lacuna: translate again: The translation is empty. Asked Kim.'],
])('superseded is %s for %s', (expected, note) => {
  expect(supersedes(repaired({ source: 'Montag', mt: 'Monday' }), note)).toBe(expected);
});
