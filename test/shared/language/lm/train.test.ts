import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pack } from '../../../../shared/base/models/container.js';
import { languageModelPart } from '../../../../shared/language/lm/backoff-model.js';
import type { LanguageModel } from '../../../../shared/language/lm/language-model.js';
import { type LanguageModelOptions, trainLanguageModel } from '../../../../shared/language/lm/train.js';
import { START, UNKNOWN } from '../../../../shared/language/lm/vocabulary.js';
import { seededRandom } from '../../../../shared/ml/random.js';

const train = (lines: string[], options?: LanguageModelOptions): LanguageModel =>
  languageModelPart.load(
    trainLanguageModel(
      lines.map((line) => line.split(' ')),
      options,
    ),
  );

const scoreOf = (model: LanguageModel, line: string): number => model.score(model.encode(line.split(' ')));

/** Sentences in which a word mostly follows from the one before. */
function chainedSentences(count: number): string[][] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    let word = 0;
    return Array.from({ length: 8 }, () => {
      word = (word * 7 + Math.floor(random() ** 6 * 900) + 1) % 900;
      return `w${word}`;
    });
  });
}

describe('trainLanguageModel', () => {
  const sentences = chainedSentences(2000);

  it.each([
    ['whole', {}],
    ['pruned', { maxBytes: 70_000 }],
    ['pruned, with a cut vocabulary', { maxBytes: 30_000 }],
    ['of unigrams', { order: 1 }],
  ])('gives probabilities that sum to one: %s', (_, options) => {
    const data = trainLanguageModel(sentences, options);
    const model = languageModelPart.load(data);
    const contexts = [[], ['unseen'], ['w5', 'w5'], ...sentences.slice(0, 12).map((words, i) => words.slice(0, i % 7))];
    const errors = contexts.map((context) => {
      const ids = model.encode(context).slice(0, -1);
      let sum = 0;
      for (let id = 0; id < data.unigrams.probability.length; id++) {
        const words = id === UNKNOWN ? data.unknownWords : 1;
        if (id !== START) sum += words * 10 ** model.logProbability([...ids, id], ids.length);
      }
      return Math.abs(sum - 1);
    });
    // Quantisation moves a sum a little. A fingerprint collision, one look-up in 16,000, can spoil the odd context.
    expect(errors.filter((error) => error > 0.015).length).toBeLessThanOrEqual(contexts.length / 5);
  });

  it('matches Kneser-Ney worked by hand', () => {
    const model = train(['a b', 'a b', 'a c'], { order: 2 });
    // Continuation counts are a 1, b 1, c 1, </s> 2; discounts 0.5 and 1 leave half for 7 words.
    const unigram = 0.5 / 5 + 0.5 / 7;
    expect(10 ** model.unigram(model.id('b'))).toBeCloseTo(unigram, 5);
    expect(10 ** model.logProbability(model.encode(['a', 'b']), 2)).toBeCloseTo(1 / 3 + 0.5 * unigram, 2);
  });

  it('uses four words of context', () => {
    const model = train(['one a b c two', 'three a b c four']);
    expect(scoreOf(model, 'one a b c two')).toBeGreaterThan(scoreOf(model, 'one a b c four') + 0.1);
  });

  it('keeps within its size budget, and uses most of it', () => {
    const { length } = pack('lm', trainLanguageModel(sentences, { maxBytes: 100_000 }));
    expect(length).toBeLessThanOrEqual(100_000);
    expect(length).toBeGreaterThan(75_000);
  });

  it.each([
    ['12', '3,400.5'],
    ['<b>', '{name}'],
    ['<b>', '<s>'],
    ['%s', 'https://example.org/a'],
  ])('scores %s and %s as one word', (a, b) => {
    const model = train(['pay 7 <i> now']);
    expect(model.knows(a)).toBe(true);
    expect(model.id(a)).toBe(model.id(b));
  });

  it('scores a range as the sum of its words', () => {
    const model = languageModelPart.load(trainLanguageModel(sentences));
    fc.assert(
      fc.property(fc.constantFrom(...sentences.slice(0, 50)), fc.nat(7), fc.nat(8), (words, swapped, skipped) => {
        const ids = model.encode(words.with(swapped, 'w3'));
        const each = ids.map((_, at) => model.logProbability(ids, at)).slice(1 + skipped);
        expect(model.score(ids, 1 + skipped)).toBeCloseTo(
          each.reduce((a, b) => a + b),
          6,
        );
      }),
    );
  });

  it('refuses an empty corpus', () => {
    expect(() => trainLanguageModel([[]])).toThrow('no text');
  });
});
