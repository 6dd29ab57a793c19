import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeEdits } from '../../../../shared/base/text/compose.js';
import { applyEdits, type Splice } from '../../../../shared/base/text/spans.js';
import { inOrder } from '../../../../shared/formats/mapped-text.js';

const drafts = fc.array(fc.tuple(fc.nat(3), fc.nat(2), fc.stringMatching(/^[A-C]{0,3}$/)), { maxLength: 4 });

function editsOf(text: string, steps: [number, number, string][]): Splice[] {
  let end = 0;
  return steps.map(([gap, length, written]) => {
    const start = Math.min(text.length, end + gap);
    end = Math.min(text.length, start + length);
    return { start, end, text: written };
  });
}

test('the joined edits give the text that one list after the other does', () => {
  const text = 'abcdefghijkl';
  fc.assert(
    fc.property(drafts, drafts, (first, second) => {
      const earlier = editsOf(text, first);
      const later = editsOf(applyEdits(text, earlier), second);
      const { kept, added } = composeEdits(text, earlier, later);
      expect(applyEdits(text, inOrder([...kept, ...added]))).toBe(applyEdits(applyEdits(text, earlier), later));
    }),
    { numRuns: 500 },
  );
});

test('an edit that is not touched is kept as it is, and one that is taken back is gone', () => {
  const earlier = [
    { start: 0, end: 1, text: 'One', origin: 'number' },
    { start: 6, end: 7, text: 'two', origin: 'number' },
  ];
  expect(composeEdits('1 and 2', earlier, [{ start: 8, end: 11, text: '2' }])).toEqual({
    kept: [earlier[0]],
    added: [],
  });
});
