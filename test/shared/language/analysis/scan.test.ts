import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scan } from '../../../../shared/language/analysis/scan.js';

function runsOf(text: string): [string, number, string][] {
  const runs: [string, number, string][] = [];
  scan(text, (...run) => runs.push(run));
  return runs;
}

const PIECES = ['a', 'Word', 'UNK', 'www', 'U.S.', 'é', '字', '5', '%s', '{x}', '<b>', '@b.org', '-', '.', ',', ' '];

// A word before a space takes a short cut, and one before a tab does not.
test('words are cut alike before a space and before a tab', () => {
  const word = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));
  const property = fc.property(word, fc.constantFrom('a', 'UNK', 'UNKa', 'x'.repeat(101)), (lead, last) => {
    expect(runsOf(`${lead}${last} b`)).toEqual(runsOf(`${lead}${last}\tb`));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
