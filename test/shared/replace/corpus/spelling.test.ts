import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Language } from '../../../../shared/language/language.js';
import { spellingLikeness } from '../../../../shared/replace/corpus/spelling.js';

const text = fc
  .array(fc.stringMatching(/^[abc]{1,6}$/), { minLength: 1, maxLength: 12 })
  .map((words) => words.join(' '));
const trigrams = (words: string): Set<string> => new Set(Array.from(words, (_, at) => ` ${words} `.slice(at, at + 3)));

test("likeness is Dice's coefficient of the trigrams, whatever was compared before", () => {
  const property = fc.property(text, fc.array(text), (query, others) => {
    const own = trigrams(query);
    const dice = (theirs: Set<string>): number =>
      (2 * [...theirs].filter((gram) => own.has(gram)).length) / (own.size + theirs.size);
    const likeness = spellingLikeness(query, { spaced: true } as Language);
    expect(others.map(likeness)).toEqual(others.map(trigrams).map(dice));
  });
  fc.assert(property, { seed: 1 });
});
