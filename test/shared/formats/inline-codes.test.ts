import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import type { Result } from '../../../shared/base/contract.js';
import { openDocument } from '../../../shared/formats/open.js';
import { createEditor } from '../../../shared/index.js';
import { editDocument, writeEdited } from '../../../shared/tools/edit-document.js';
import { all, input, unitsOf } from './files.js';

const editor = createEditor({ encoder: false });
const read = (name: string): Promise<Buffer> => readFile(new URL(`cases/${name}`, import.meta.url));

async function edit(name: string, options = {}): Promise<{ written: string; results: Result[] }> {
  const results: Result[] = [];
  const document = await openDocument(input(name, await read(name)), options);
  const edited = editDocument(document, editor, { onUnit: (_, outcome) => outcome && results.push(outcome as Result) });
  return { written: Buffer.concat(await all(writeEdited(edited))).toString(), results };
}

test.each([
  ['paired-codes-1.2.xlf', 'holds <bpt id="1">&lt;b></bpt>250<ept id="1">&lt;/b></ept> litres'],
  ['paired-codes-1.2.xlf', 'is <g id="1">closed</g> on'],
  ['paired-codes-2.0.xlf', 'is <sc id="1"/>closed<ec startRef="1"/> on'],
  ['paired-codes.tmx', 'holds <bpt i="3" x="1">&lt;b></bpt>250<ept i="3">&lt;/b></ept> litres'],
])('%s: a lost pair is one finding, and comes back whole or not at all: %s', async (name, repaired) => {
  const { written, results } = await edit(name, { from: 'fr', to: 'en' });
  expect(written).toContain(repaired);
  for (const { findings, mt, output } of results) {
    expect(findings.filter(({ text }) => text.startsWith('<'))).toHaveLength(1);
    if (output !== mt) expect(output).toMatch(/<[^<>]+>(?:250|closed|Save|car)<[^<>]+>/);
  }
});

test('XLIFF 1.2: a moved code is no issue, and adapted units are left alone', async () => {
  const { results } = await edit('merged-and-moved-1.2.xlf');
  expect(results.map(({ id }) => id)).toEqual(['px', 'moved/1', 'moved/2', 'adapt']);
  expect(results.slice(0, 3).map(({ verdict }) => verdict)).toEqual(['review', 'ok', 'ok']);
});

test('XLIFF 2: limits, protected text, and codes that moved, changed form or may go', async () => {
  const { results } = await edit('limits-and-moves-2.0.xlf');
  expect(results.filter(({ mt, output }) => mt !== output)).toEqual([]);
  const coded = results.filter(({ findings }) =>
    findings.some(({ text, severity }) => /^<|^$/.test(text) && severity !== 'minor'),
  );
  expect(coded).toEqual([]);
});

test.each([
  ['utf16', 'on Monday', 2, 3],
  ['inlinelimit', 'on Monday', 1, 2],
])('XLIFF 2: the limit of %s is kept to the character', async (id, words, fits, passes) => {
  const unit = (await unitsOf('a.xlf', await read('limits-and-moves-2.0.xlf'))).find(
    ({ segment }) => segment.id === id,
  );
  const start = unit?.segment.mt.indexOf(words) ?? 0;
  const refusals = [fits, passes].map((length) => unit?.refuse?.([{ start, end: start, text: 'x'.repeat(length) }]));
  expect(refusals).toEqual([undefined, 'it would pass the length limit']);
});

test('PO: a placeholder with no certain place is reported as itself', async () => {
  const lost = (await edit('placeholders.po')).results.flatMap(({ findings, mt, output }) =>
    findings.filter(({ text }) => text.startsWith('%')).map(({ text }) => [text, output === mt]),
  );
  expect(lost).toEqual(['%d', '%s', '%(n)d', '%2'].map((text) => [text, true]));
});
