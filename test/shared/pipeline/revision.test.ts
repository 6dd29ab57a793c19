import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, joinSplices } from '../../../shared/base/text/spans.js';
import { TextRevision } from '../../../shared/pipeline/revision.js';

const edit = (start, end, text, kind = 'insert') => ({ kind, start, end, text, confidence: 1, origin: 'test' });

test('edits of edited text become ordered edits of the original', () => {
  const step = fc.tuple(fc.nat(40), fc.nat(5), fc.string({ maxLength: 5 }));
  fc.assert(
    fc.property(fc.string({ maxLength: 20 }), fc.array(step, { maxLength: 8 }), (original, steps) => {
      let [revision, expected] = [new TextRevision(original), original];
      for (const [at, length, text] of steps) {
        const start = at % (expected.length + 1);
        const next = edit(start, Math.min(expected.length, start + length), text);
        expected = applyEdits(expected, [next]);
        revision = revision.with(next);
      }
      expect(revision.text).toBe(expected);
      const offsets = revision.edits.flatMap(({ start, end }) => [start, end]);
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    }),
    { numRuns: 2000 },
  );
});

test('text from a corpus is closed, and the rest is open', () => {
  const revision = new TextRevision('One two. Three four.', [edit(0, 8, 'Uno.', 'replace')]);
  expect([2, 4, 10].map((at) => revision.isClosed({ start: at, end: at }))).toEqual([true, true, false]);
});

test.each([
  ['an article and the word after it', 'a car', [edit(0, 1, 'an'), edit(2, 2, 'old ')], 1],
  ['splices with a tag between them', '<b>Ships</b>', [edit(0, 0, '38 '), edit(3, 4, 's')], 2],
])('%s make the right number of edits', (_, text, splices, count) => {
  const joined = joinSplices(text, splices);
  expect(joined).toHaveLength(count);
  expect(applyEdits(text, joined)).toBe(applyEdits(text, splices));
});
