import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { SingularValueDecomposition } from 'ml-matrix';
import { afterAll, expect, test } from 'vitest';
import { InputError } from '../../../../shared/base/errors.js';
import { StringTable } from '../../../../shared/base/models/string-table.js';
import { seededRandom } from '../../../../shared/ml/random.js';
import { VECTOR_KINDS } from '../../../../shared/ml/vectors/kinds.js';
import { trainLsi } from '../../../../shared/ml/vectors/lsi.js';
import { heaviestWords, tfidfWeights } from '../../../../shared/ml/vectors/tfidf.js';
import { distance, MAX_DISTANCE, VECTOR_NAMES } from '../../../../shared/ml/vectors/vector.js';
import { readWordVectors } from '../../../../shared/ml/vectors/word2vec-file.js';

const WEIGHTING = { idf: () => 1, tfidfFloor: 0, alpha: 0.7 };
const random = seededRandom(1);

/** Sentences on four topics, each with forty words of its own. */
const SAMPLE = Array.from({ length: 400 }, (_, k) =>
  [0, 1].map(() => Array.from({ length: 6 }, () => `${'abcd'[k % 4]}${Math.floor(40 * random())}`)),
);
const run = (topic: string, from: number): string[] => Array.from({ length: 8 }, (_, k) => `${topic}${from + k}`);

test.each(VECTOR_NAMES)(
  '%s puts a text nearest to itself, and near those that share its words or its topic',
  async (name) => {
    const kind = VECTOR_KINDS[name];
    const embed = kind.embedder(await kind.train(() => SAMPLE, WEIGHTING), WEIGHTING);
    const [same, overlapping, topical, other] = [run('a', 0), run('a', 2), run('a', 20), run('b', 0)].map((words) =>
      distance(embed([run('a', 0)]).whole(), embed([words]).whole()),
    );
    expect(same).toBeCloseTo(0, 2);
    expect(overlapping).toBeLessThan(other);
    // TF-IDF alone learns nothing of which words go together.
    if (name === 'tfidf') expect(topical).toBe(other);
    // A paragraph vector holds what a word's neighbours do not tell, and here they tell the topic.
    else if (name === 'seg-sen') expect(overlapping).toBeLessThan(topical);
    else expect(topical).toBeLessThan(other);
    expect(distance(embed([[]]).whole(), embed([run('a', 0)]).whole())).toBe(MAX_DISTANCE);
  },
);

test('the lower alpha is, the more a clause is moved by the rest of its sentence', async () => {
  const kind = VECTOR_KINDS['seg-sen'];
  const trained = await kind.train(() => SAMPLE.slice(0, 120), WEIGHTING);
  const [low, high] = [0.2, 0.9].map((alpha) => {
    const embed = kind.embedder(trained, { ...WEIGHTING, alpha });
    return distance(embed([run('a', 0), run('b', 0)]).clause(0), embed([run('a', 0), run('c', 0)]).clause(0));
  });
  expect(low).toBeGreaterThan(high);
});

test('TF-IDF drops words under the floor but never all, and keeps the twenty heaviest', () => {
  const weigh = (text: string) => tfidfWeights([...text], { ...WEIGHTING, tfidfFloor: 0.2 });
  expect(weigh('aaaaaaab')).toEqual([['a', 0.875]]);
  expect(weigh('abcdefgh')).toHaveLength(8);
  const terms = Array.from({ length: 30 }, (_, k) => String(k + 1));
  expect(heaviestWords(terms, { ...WEIGHTING, idf: Number }).map(([term]) => term)).toEqual(terms.slice(10).reverse());
});

test("LSI's first topic is the one that a full SVD finds", () => {
  const sample = SAMPLE.slice(0, 100).filter((_, k) => k % 4 === 0);
  const { words, values, dimensions } = trainLsi(sample, WEIGHTING);
  const table = new StringTable(words);
  const matrix = sample.map((sentence) => {
    const counts = Array.from(
      { length: table.size },
      (_, id) => sentence.flat().filter((term) => term === table.text(id)).length,
    );
    return counts.map((count) => count / Math.hypot(...counts));
  });
  const exact = new SingularValueDecomposition(matrix, { autoTranspose: true }).rightSingularVectors.getColumn(0);
  expect(Math.abs(exact.reduce((sum, value, id) => sum + value * values[id * dimensions], 0))).toBeCloseTo(1, 3);
});

const folder = mkdtempSync(join(tmpdir(), 'lacuna-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return readWordVectors(join(folder, name), (word) => word.toLowerCase());
}

const floats = (...values: number[]): Buffer => Buffer.from(new Float32Array(values).buffer);
const BINARY = Buffer.concat([
  Buffer.from('2 2\ncat '),
  floats(1, 2),
  Buffer.from('\ndog '),
  floats(3, 4),
  Buffer.from('\n'),
]);

test.each([
  ['a.vec', '3 2\r\ncat 1 2 \r\nCat 9 9\r\ndog 3 4\r\n'],
  ['a.bin', BINARY],
])('the word2vec file %s loads', async (name, content) => {
  const { words, values } = await read(name, content);
  expect([new StringTable(words).id('dog'), [...values]]).toEqual([1, [1, 2, 3, 4]]);
});

test.each([
  ['a.vec', 'cat 1 2\n', /first line/],
  ['a.vec', '1 2\ncat 1\n', /1 numbers, not 2/],
  ['a.vec', '1 2\ncat 1 x\n', /no number/],
  ['a.bin', BINARY.subarray(0, -4), /cut off/],
])('a bad %s is refused (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('a damaged word2vec file loads or gets a message', async () => {
  const property = fc.asyncProperty(
    fc.nat(BINARY.length - 1),
    fc.nat(255),
    fc.constantFrom('a.bin', 'a.vec'),
    async (at, byte, name) => {
      const outcome = await read(name, Uint8Array.from(BINARY).with(at, byte)).catch((error: unknown) => error);
      expect(outcome instanceof InputError || !(outcome instanceof Error)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
