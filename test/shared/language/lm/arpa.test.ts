import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../shared/base/errors.js';
import { readArpa } from '../../../../shared/language/lm/arpa.js';
import { languageModelPart } from '../../../../shared/language/lm/backoff-model.js';
import type { LanguageModel } from '../../../../shared/language/lm/language-model.js';

const ARPA = String.raw`Written by some toolkit

\data\
ngram 1=7
ngram 2=3
ngram 3=2

\1-grams:
-99	<s>	-0.5
-1	</s>
-3	<UNK>
-1	The	-0.1
-0.7	the	-0.3
-1.2	cat	-0.2
-1.4	sat	-0.4

\2-grams:
-0.2	<s> The	-0.25
-0.6	the cat	-0.15
-0.9	The cat

\3-grams:
-0.1	<s> The cat
-0.3	the cat sat

\end\
`;

const read = async (text: string): Promise<LanguageModel> =>
  languageModelPart.load(await readArpa(text.split('\n'), 'my.arpa'));

describe('readArpa', () => {
  it.each([
    ['a stored trigram', 'the cat', -0.1],
    ['the likelier of two spellings', 'sat the cat', -0.6],
    ['a trigram whose suffix was pruned', 'the cat sat', -0.3],
    ['that suffix', 'cat sat', -0.2 - 1.4],
    ['two backoffs', 'the sat', -0.25 - 0.3 - 1.4],
    ['a word as the sum of its spellings', 'sat the', -0.4 + Math.log10(10 ** -1 + 10 ** -0.7)],
    ['an unknown word', 'dog', -0.5 - 3],
  ])('scores %s', async (_, text, expected) => {
    const model = await read(ARPA);
    const ids = model.encode(text.split(' '));
    expect(model.logProbability(ids, ids.length - 2)).toBeCloseTo(expected, 1.7);
  });

  it('reads CRLF line ends and spaces for tabs', async () => {
    const [clean, saved] = await Promise.all([read(ARPA), read(ARPA.replaceAll('\n', '\r\n').replaceAll('\t', ' '))]);
    expect(saved.score(saved.encode(['the', 'cat']))).toBe(clean.score(clean.encode(['the', 'cat'])));
  });

  it.each([
    ['\\data\\', '', 'my.arpa is not an ARPA language model'],
    ['\\end\\', '', 'my.arpa is cut off'],
    ['ngram 2=3', 'ngram 2=4', 'promises 4 2-grams, but there are 3'],
    ['ngram 2=3', 'ngram two', 'line 5: expected "ngram 2=COUNT"'],
    ['-1.2\tcat', 'often\tcat', 'line 14: expected a log probability'],
    ['-1.2\tcat', '0.3\tcat', '0.3 is not a log probability'],
    ['the cat sat', 'the cat ran', '"ran", which is not among its 1-grams'],
    ['\\3-grams:', '\\4-grams:', 'expected "\\3-grams:"'],
  ])('names the fault when %s becomes "%s"', async (right, wrong, message) => {
    await expect(read(ARPA.replace(right, wrong))).rejects.toThrow(message);
  });

  it('either refuses a damaged file or gives finite scores', async () => {
    const damage = fc.asyncProperty(
      fc.nat(ARPA.length),
      fc.nat(12),
      fc.string({ maxLength: 4 }),
      async (at, cut, text) => {
        const model = await read(ARPA.slice(0, at) + text + ARPA.slice(at + cut)).catch((error: Error) => error);
        if (model instanceof Error) expect(model).toBeInstanceOf(InputError);
        else expect(Number.isFinite(model.score(model.encode(['the', 'cat', 'sat', '7'])))).toBe(true);
      },
    );
    await fc.assert(damage, { numRuns: 400 });
  });
});
