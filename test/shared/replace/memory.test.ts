import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Result } from '../../../shared/base/contract.js';
import { openModel } from '../../../shared/base/models/model.js';
import { describeResult, notesOf, supersedes } from '../../../shared/formats/notes.js';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../../shared/pipeline/editor.js';
import { entriesWithSource } from '../../../shared/replace/corpus/entries.js';
import { sourceKey } from '../../../shared/replace/corpus/source-key.js';
import { loadPrecision } from '../../../shared/steps/proof.js';
import { readCases } from '../pipeline/cases.js';
import { corpus, entriesOf } from './corpus/corpus.js';

const model = await openModel();
const editor = (options: EditorOptions) => createEditor({ model, from: 'en', to: 'de', ...options });

test.each(readCases('memory'))('$id: $expect', async ({ memory, memorySources, want, ...row }) => {
  const entries = memory.map((text: string, at: number) => ({ text, source: memorySources?.[at] }));
  expect((await editor({ corpus: corpus(...entries) }).edit(row)).output).toBe(want ?? row.mt);
});

describe('an entry whose source is the segment’s', () => {
  test.each([
    ['Save the file.', 'save  the FILE'],
    ['Open “My files”, then wait…', 'Open "My files" then wait...'],
    ['Don’t take 5mg', "Don't take 5 mg"],
    ['请保存 文件。', '请保存文件'],
  ])('%s is %s', (a, b) => expect(sourceKey(a)).toBe(sourceKey(b)));

  test.each([
    ['Turn it on', 'Turn it off'],
    ['Delete the file.', 'Delete the file?'],
    ['Store at 5 °C', 'Store at -5 °C'],
    ['Take 1.5 mg', 'Take 15 mg'],
    ['Take .5 mg', 'Take 5 mg'],
    ['Up to 5 mW', 'Up to 5 MW'],
    ['Learn C', 'Learn C++'],
    ['a part', 'apart'],
    ['.', '!'],
  ])('%s is not %s', (a, b) => expect(sourceKey(a)).not.toBe(sourceKey(b)));

  test('is found again, also in an index that has no table of keys', () => {
    const source = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text.trim() !== '');
    const property = fc.property(source, (text) => {
      const entries = entriesOf(['Other', { source: text, text: 'Eins' }]);
      for (const data of [entries, { ...entries, bySourceKey: undefined }])
        expect(entriesWithSource(data, text)).toMatchObject([{ text: 'Eins' }]);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['de', 'Behalten Sie die Quittung.', 'Bitte den Beleg gut aufheben!'],
    ['es', 'Mantenga el recibo.', 'Guarde el tique.'],
    ['sw', 'Weka risiti.', 'Hifadhi stakabadhi.'],
  ])('is taken in %s, however well the translation reads', async (to, mt, text) => {
    const options = { to, fluencyGate: -99, corpus: corpus({ source: 'KEEP the  receipt.', text }) };
    expect(await editor(options).edit({ source: 'Keep the receipt.', mt })).toMatchObject({
      output: text,
      verdict: 'edited',
      findings: [{ kind: 'memory', suggestions: [text] }],
      edits: [{ kind: 'replace', finding: 0, confidence: expect.closeTo((await loadPrecision(model)).memory, 3) }],
    });
  });

  // biome-ignore format: a case reads better in one line
  test.each([
    ['ends as its own source does', 'File name:', 'Name der Datei:', 'File name.', 'Dateiname.', 'Dateiname:'],
    ['may convert a unit', 'Drive 10 miles.', 'Fahren Sie 10 Meilen.', 'Drive 10 miles.', 'Fahren Sie 16 km.', 'Fahren Sie 16 km.'],
    ['may not lose a placeholder', 'Hello {name}', 'Hallo {name}', 'Hello {name}', 'Guten Tag', 'Hallo {name}'],
    ['may not change a number', 'Wait 25 days.', 'Warten Sie 25 Tage.', 'Wait 25 days.', 'Bitte 52 Tage warten.', 'Warten Sie 25 Tage.'],
    ['is another where a comma ends a negation', 'No, more tea.', 'Nein, mehr Tee.', 'No more tea.', 'Kein Tee mehr.', 'Nein, mehr Tee.'],
  ])('%s', async (_, source, mt, remembered, text, output) => {
    expect((await editor({ corpus: corpus({ source: remembered, text }) }).edit({ source, mt })).output).toBe(output);
  });

  test('comes in the script of the target', async () => {
    const options = { to: 'zh-TW', corpus: corpus({ source: 'Send the invoice.', text: '请寄发票。' }) };
    expect((await editor(options).edit({ source: 'Send the invoice.', mt: '發送發票。' })).output).toBe('請寄發票。');
  });

  test('of several, the exact and latest wins, unless the translation is one of them', async () => {
    const entries = [
      { source: 'Cancel', text: 'Stornieren' },
      { source: 'Cancel', text: 'Abbrechen' },
      { source: 'CANCEL', text: 'ABBRUCH' },
    ];
    const rows = ['Absagen', 'Stornieren'].map((mt) => ({ source: 'Cancel', mt }));
    expect(await editor({ corpus: corpus(...entries) }).editBatch(rows)).toMatchObject([
      { output: 'Abbrechen' },
      { output: 'Stornieren', verdict: 'ok' },
    ]);
  });

  const row = { source: 'Keep the receipt.', mt: 'Behalten Sie die Quittung.' };
  const memory = corpus({ source: row.source, text: 'Beleg aufheben.' });

  test('is only suggested where the user has not made it automatic', async () => {
    for (const options of [{ repair: ['number'] }, { minConfidence: 1 }] satisfies EditorOptions[])
      expect(await editor({ corpus: memory, ...options }).edit(row)).toMatchObject({
        output: row.mt,
        verdict: 'review',
        findings: [{ kind: 'memory', suggestions: ['Beleg aufheben.'] }],
      });
  });

  test('is put in by detect and then insert', async () => {
    const steps = editor({ corpus: memory });
    expect(await steps.insert((await steps.detect([row])) as Result[])).toMatchObject([{ output: 'Beleg aufheben.' }]);
  });
});

describe('a match that is not proved', () => {
  const row = { source: 'Turn notifications on', mt: 'Benachrichtigungen einschalten' };
  const text = 'Benachrichtigungen ausschalten';
  const finding = {
    kind: 'memory',
    severity: 'minor',
    text: row.source,
    target: { start: 0, end: row.mt.length },
    suggestions: [text],
  };

  test.each(['editBatch', 'detect', 'replace'] as const)('is a finding of %s', async (call) => {
    for (const source of [undefined, 'Turn notifications off'])
      expect(await editor({ corpus: corpus({ text, source }) })[call]([row])).toMatchObject([
        { output: row.mt, verdict: 'review', edits: [], findings: [finding] },
      ]);
  });

  test('is left alone by insert', async () => {
    const steps = editor({ corpus: corpus(text) });
    expect(await steps.insert((await steps.detect([row])) as Result[])).toMatchObject([{ output: row.mt }]);
  });

  test('has a note that a later run knows for its own', async () => {
    const result = await editor({ corpus: corpus(text) }).edit(row);
    expect(describeResult(result)).toEqual([`minor memory: "${row.mt}" is like a human sentence; try "${text}"`]);
    expect(supersedes(result, notesOf(result)[0])).toBe(true);
  });

  test('is not reported if it is about something else, or if the corpus has the translation too', async () => {
    for (const lines of [['Wir senden Ihnen Benachrichtigungen über neue Rechnungen'], [text, row.mt]])
      expect(await editor({ corpus: corpus(...lines) }).edit(row)).toMatchObject({ verdict: 'ok', findings: [] });
  });
});
