import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { SentencePair } from '../../../../../shared/tools/train/aligner/cell-counts.js';
import { PairTable } from '../../../../../shared/tools/train/aligner/pair-table.js';
import { addSimilarSpellings } from '../../../../../shared/tools/train/aligner/spelling.js';
import { alignWords, LINKED } from '../../../../../shared/tools/train/aligner/word-aligner.js';

const pairOf = (source: number[], target: number[]): SentencePair => ({
  source: Int32Array.from(source),
  target: Int32Array.from(target),
  weight: 1,
});

const sureLinks = (corpus: SentencePair[], priors = new PairTable()): string[] =>
  alignWords(corpus, priors).map((links) =>
    links.flatMap(({ source, target, strength }) => (strength >= LINKED ? `${source}-${target}` : [])).join(' '),
  );

const sentences = fc.sample(fc.uniqueArray(fc.nat(29), { minLength: 4, maxLength: 4 }), { seed: 1, numRuns: 300 });

test.each([
  ['the same order', (words: number[]) => words, '0-0 1-1 2-2 3-3'],
  ['the opposite order', (words: number[]) => words.toReversed(), '0-3 1-2 2-1 3-0'],
  ['a particle that translates nothing', ([a, b, c, d]: number[]) => [a, b, 30, c, d], '0-0 1-1 2-3 3-4'],
])('learns a language with %s', (_, translate, expected) => {
  const found = sureLinks(sentences.map((words) => pairOf(words, translate(words))));
  expect(found.filter((links) => links === expected).length).toBeGreaterThan(0.95 * sentences.length);
});

test('follows spelling against word order', () => {
  const corpus = [pairOf([0, 1], [0, 1])];
  const priors = new PairTable();
  addSimilarSpellings(priors, corpus, ['économie', 'nationale'], ['national', 'economy']);
  expect(sureLinks(corpus, priors)).toEqual(['0-1 1-0']);
});

test('gives links inside the sentences, with strengths that are probabilities', () => {
  const sentence = fc.array(fc.nat(8), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(fc.array(fc.tuple(sentence, sentence), { maxLength: 5 }), (pairs) =>
      alignWords(
        pairs.map(([source, target]) => pairOf(source, target)),
        new PairTable(),
      ).every((links, at) =>
        links.every(
          ({ source, target, strength }) =>
            source < pairs[at][0].length && target < pairs[at][1].length && strength <= 1.0001,
        ),
      ),
    ),
    { seed: 1, numRuns: 50 },
  );
});

test('aligns the longest sentence allowed without underflow', () => {
  const words = Array.from({ length: 200 }, (_, at) => at);
  const priors = new PairTable();
  for (const word of words) priors.add(word, word, 1);
  expect(sureLinks([pairOf(words, words)], priors)).toEqual([words.map((word) => `${word}-${word}`).join(' ')]);
});
