import { expect, test } from 'vitest';
import { createEditor } from '../../../shared/pipeline/create-editor.js';
import { corpus } from './corpus/corpus.js';

test.each([
  ['es', 'en', 'Guarde el recibo.', 'Keep the the receipt receipt.', 'Please keep the receipt.'],
  ['en', 'es', 'Keep the receipt.', 'Guarde el el recibo recibo.', 'Guarde el recibo.'],
])('from %s into %s, a human sentence is only suggested', async (from, to, source, mt, text) => {
  const editor = createEditor({ from, to, corpus: corpus({ text, source }) });
  for (const [result] of [await editor.editBatch([{ source, mt }]), await editor.replace([{ source, mt }])]) {
    expect(result).toMatchObject({ output: mt, verdict: 'review', edits: [{ kind: 'replace', text }] });
    expect(result.notices).toContainEqual(expect.stringMatching(/only suggested.*Spanish/));
  }
});
