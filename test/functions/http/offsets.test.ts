import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outcomeInCodePoints, rowInCodeUnits } from '../../../functions/http/offsets.js';
import type { Result } from '../../../shared/base/contract.js';

const piece = fc.string({ unit: fc.constantFrom('a', '发', '😀', '𠮷'), maxLength: 5 });
const marked = fc.tuple(piece, piece, piece).map(([before, inside, after]) => ({
  text: before + inside + after,
  units: { start: before.length, end: (before + inside).length },
  points: { start: [...before].length, end: [...(before + inside)].length },
}));

it('converts every offset by the text that it points into, and back', () => {
  fc.assert(
    fc.property(marked, marked, marked, (source, mt, output) => {
      const row = (unit: 'units' | 'points') => ({
        source: source.text,
        mt: mt.text,
        findings: [{ ...source[unit], at: mt[unit].end, target: mt[unit] }],
        insert: [{ text: 'x', source: source[unit] }],
        mine: source.units,
      });
      const result = (unit: 'units' | 'points') => {
        const links = [{ source: source[unit], output: output[unit] }];
        const terms = [{ source: source[unit] }];
        return {
          ...row(unit),
          output: output.text,
          edits: [mt[unit]],
          words: [source[unit]],
          links,
          highlights: links,
          terms,
        };
      };
      expect(outcomeInCodePoints(result('units') as unknown as Result)).toEqual(result('points'));
      expect(rowInCodeUnits(row('points'))).toEqual(row('units'));
    }),
  );
});

it('leaves rows of any other shape for validation to report', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (findings, insert) => {
      expect(rowInCodeUnits({ source: 1, findings, insert })).toEqual({ source: 1, findings, insert });
    }),
  );
});
