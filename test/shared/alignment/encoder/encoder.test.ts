import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { alignLexically } from '../../../../shared/alignment/aligned-segment.js';
import { batched } from '../../../../shared/alignment/encoder/batches.js';
import { encoderEdges } from '../../../../shared/alignment/encoder/edges.js';
import type { Embedding } from '../../../../shared/alignment/encoder/embedding.js';
import { openEncoder } from '../../../../shared/alignment/encoder/encoder.js';
import { loadEncoder } from '../../../../shared/alignment/encoder/load.js';
import { pieceTokenizer } from '../../../../shared/alignment/encoder/pieces.js';
import { readSafetensors } from '../../../../shared/alignment/encoder/safetensors.js';
import { similarities } from '../../../../shared/alignment/encoder/similarities.js';
import { textSimilarity } from '../../../../shared/alignment/encoder/text-similarity.js';
import { limitEncoderThreads } from '../../../../shared/alignment/encoder/threads.js';
import { WINDOW, windowsOver } from '../../../../shared/alignment/encoder/windows.js';
import { loadPair } from '../../../../shared/alignment/pair.js';
import { LacunaError } from '../../../../shared/base/errors.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { StringTable } from '../../../../shared/base/models/string-table.js';
import { dot, normalised } from '../../../../shared/ml/vectors/vector.js';
import { plainBert } from './plain-bert.js';
import { DIMENSIONS, HUB_FILES, TINY, tinyEncoderFiles, VOCABULARY } from './tiny-model.js';

const files = tinyEncoderFiles();
const encoder = await openEncoder(files, 'tiny');
const pair = await loadPair(await openModel(), 'es', 'it');
const embed = (text: string, by = encoder) => by.embed(pair.source.analyse(text));
const vectorOf = ({ tokens }: Embedding, at: number) => tokens.subarray(at * DIMENSIONS, (at + 1) * DIMENSIONS);
const piecesOf = pieceTokenizer({
  table: StringTable.of(VOCABULARY.map(([piece]) => piece)).data,
  logProbabilities: Float32Array.from(VOCABULARY, ([, score]) => score),
});

describe('pieces', () => {
  it.each([
    ['the  catnip', '▁the:the ▁cat:cat nip:nip'],
    ['北京大学', '▁北京:北京 大学:大学'],
    ['ｔｈｅ\u00a0ﬁn', '▁the:ｔｈｅ ▁fi:ﬁ n:n'],
    ['e\u0301😀', '▁: é:e\u0301 😀:😀'],
    ['the🦀🦀s', '▁the:the <unk>:🦀🦀 s:s'],
    ['the\u200bold \u0001', '▁the:the ▁old:old'],
    ['<s>', '▁: <:< s:s >:>'],
  ])('cuts %j', (text, pieces) => {
    expect(
      piecesOf(text)
        .map(({ id, start, end }) => `${VOCABULARY[id][0]}:${text.slice(start, end)}`)
        .join(' '),
    ).toBe(pieces);
  });

  it('keeps offsets in order and inside any text', () => {
    const holds = (text: string) =>
      piecesOf(text).every(
        ({ start, end }, k, all) => (all[k - 1]?.start ?? 0) <= start && start <= end && end <= text.length,
      );
    fc.assert(fc.property(fc.string({ unit: 'binary' }), holds), { seed: 1 });
  });
});

it('keeps each piece from exactly one window that fits', () => {
  for (let length = 0; length < 700; length++) {
    const windows = windowsOver(length);
    expect([0, ...windows.map(({ kept }) => kept.to)]).toEqual([...windows.map(({ kept }) => kept.from), length]);
    expect(windows.filter(({ read }) => read.to - read.from > WINDOW - 2)).toEqual([]);
  }
});

describe('embed', () => {
  it("agrees with BERT in floats, and averages a word's pieces", async () => {
    const [, the, cat, nip] = plainBert([0, ...piecesOf('the catnip').map(({ id }) => id), 2]);
    const embedding = await embed('the catnip');
    [the, cat.map((value, k) => value + nip[k])].forEach((expected, at) => {
      expect(dot(vectorOf(embedding, at), normalised(Float32Array.from(expected)), 0)).toBeGreaterThan(0.999);
    });
  });

  it('gives the same bits alone and in a batch', async () => {
    const texts = ['the old ship', 'the cat', 'old catnip', 'the old cat, the ship.', 'zzz'];
    const alone = [];
    for (const text of texts) alone.push(await embed(text));
    const fresh = await openEncoder(files, 'tiny');
    expect(await Promise.all(texts.map((text) => embed(text, fresh)))).toEqual(alone);
  });

  it('gives the same bits on one thread as on several', async () => {
    const on = async (threads: number) => {
      limitEncoderThreads(threads);
      return embed('the old ship '.repeat(20), await openEncoder(files, 'tiny'));
    };
    expect(await on(1)).toEqual(await on(4));
  });

  it('reads a long sentence to its end', async () => {
    const embedding = await embed('the old ship '.repeat(300));
    for (let at = 0; at < 900; at++) expect(Math.hypot(...vectorOf(embedding, at))).toBeCloseTo(1);
  });

  it('passes over markup and empty text', async () => {
    const [tagged, plain, empty] = await Promise.all(['the <b>ship</b>', 'the ship', ''].map((text) => embed(text)));
    expect([Math.hypot(...vectorOf(tagged, 1)), vectorOf(tagged, 2), empty.tokens.length]).toEqual([
      0,
      vectorOf(plain, 1),
      0,
    ]);
  });
});

describe('batches', () => {
  const echo = () =>
    vi.fn(async (windows: readonly (readonly number[])[]) => windows.map((ids) => Float32Array.from(ids)));

  it('groups a turn by length, and reads each window once', async () => {
    const network = echo();
    const readWindow = batched(network);
    await Promise.all(
      [
        [5, 8],
        [5, 6, 7],
        [6, 7],
        [5, 8],
      ].map((ids) => readWindow(ids)),
    );
    expect(await readWindow([6, 7])).toEqual(Float32Array.of(6, 7));
    expect(network.mock.calls).toEqual([
      [
        [
          [5, 8],
          [6, 7],
        ],
      ],
      [[[5, 6, 7]]],
    ]);
  });

  it('remembers a source however many translations follow it', async () => {
    const network = echo();
    const readWindow = batched(network, 16);
    await readWindow([1], { isSource: true });
    for (let id = 2; id < 20; id++) await readWindow([id]);
    network.mockClear();
    expect([await readWindow([1]), await readWindow([2])]).toEqual([Float32Array.of(1), Float32Array.of(2)]);
    expect(network.mock.calls).toEqual([[[[2]]]]);
  });

  it('skips what nobody waits for, and goes on after a failure', async () => {
    const network = echo().mockRejectedValueOnce(new Error('out of memory'));
    const readWindow = batched(network);
    await expect(readWindow([5])).rejects.toThrow('out of memory');
    const aborted = { signal: AbortSignal.abort() };
    const outcomes = await Promise.allSettled([readWindow([6], aborted), readWindow([5], aborted), readWindow([5])]);
    expect([outcomes[0].status, outcomes[2].status, network.mock.lastCall]).toEqual(['rejected', 'fulfilled', [[[5]]]]);
  });
});

describe('links', () => {
  /** Each word is like itself alone. */
  function spelled(words: string[]): Embedding {
    const tokens = new Float32Array(words.length * DIMENSIONS).fill(0.005);
    words.forEach((word, at) => {
      tokens[at * DIMENSIONS + word.length] = 1;
    });
    return { tokens, sentence: new Float32Array(DIMENSIONS), dimensions: DIMENSIONS };
  }

  it('links words by their vectors across a reordering, and leaves a dropped one alone', async () => {
    const [source, target] = ['aaa bbbb ccccc dddddd', 'xxxx www zzzzzz'];
    const aligned = alignLexically(pair, pair.source.analyse(source), pair.target.analyse(target));
    const edges = encoderEdges(aligned, await similarities(spelled(source.split(' ')), spelled(target.split(' '))));
    expect(edges.filter(({ strength }) => strength > 0.5).map((edge) => `${edge.source}-${edge.target}`)).toEqual([
      '0-1',
      '1-0',
      '3-2',
    ]);
  });

  it('compares long texts only round the diagonal, up to both corners', async () => {
    const cosines = await similarities(spelled(Array(900).fill('a')), spelled(Array(1200).fill('a')));
    expect(
      [
        [0, 0],
        [450, 600],
        [899, 1199],
        [0, 1199],
      ].map(([i, j]) => Math.round(cosines.at(i, j))),
    ).toEqual([1, 1, 1, 0]);
  });

  it('gives each pair of tokens in the band its own cosine', async () => {
    const text = (length: number) => spelled(Array.from({ length }, (_, at) => 'a'.repeat(at % 7)));
    const holds = async (rows: number, columns: number) => {
      const [source, target] = [text(rows), text(columns)];
      const cosines = await similarities(source, target);
      for (let i = 0; i < rows; i++)
        for (const j of columns > 0 ? [cosines.first(i), cosines.first(i) + cosines.width - 1] : [])
          expect(cosines.at(i, j)).toBeCloseTo(dot(vectorOf(source, i), vectorOf(target, j)), 4);
    };
    await fc.assert(fc.asyncProperty(fc.nat(300), fc.nat(900), holds), { seed: 1, numRuns: 12 });
  });
});

describe('whole sentences', () => {
  it('agree with the mean of all the layers of BERT in floats, and weigh as much as they are long', async () => {
    const states = plainBert([0, ...piecesOf('the catnip').map(({ id }) => id), 2], TINY.layers);
    const mean = Float32Array.from(states[0], (_, k) => states.reduce((sum, state) => sum + state[k], 0));
    const [vector] = await encoder.embedSentences(pair.source.analyse('the catnip'));
    expect(dot(vector, normalised(mean)) / 3).toBeCloseTo(1, 3);
  });

  it('are compared only with the upper layers, which leave the words as they are', async () => {
    const [a, b] = ['The old ship. The cat.', 'catnip'].map((text) => pair.source.analyse(text));
    const lower = await openEncoder({ lower: files.lower }, 'tiny');
    expect(await textSimilarity(encoder, a, a)).toBeCloseTo(1);
    expect(await textSimilarity(encoder, a, b)).toBeLessThan(0.99);
    expect([await textSimilarity(lower, a, b), await lower.embed(a)]).toEqual([undefined, await encoder.embed(a)]);
  });
});

describe('bad files', () => {
  it('says how to get a missing encoder, and refuses a damaged one', async () => {
    await expect(loadEncoder('no/such/folder')).rejects.toThrow('no such file or folder. lacuna models pull');
    await expect(openEncoder({ lower: files.lower.subarray(0, -8) }, 'tiny')).rejects.toThrow('encoder.bin is damaged');
    await expect(openEncoder({ ...files, upper: files.upper.subarray(0, -8) }, 'tiny')).rejects.toThrow(
      'encoder-upper.bin is damaged',
    );
  });

  it('reads damaged safetensors, or refuses them clearly', () => {
    const damage = fc.tuple(fc.nat(400), fc.nat(255), fc.nat(HUB_FILES['model.safetensors'].length));
    const isHandled = ([at, byte, length]: number[]) => {
      const bytes = Buffer.from(HUB_FILES['model.safetensors'])
        .fill(byte, at, at + 1)
        .subarray(0, length);
      try {
        const { values, rows, columns } = readSafetensors(bytes, 'it')('embeddings.word_embeddings.weight');
        return values.length === rows * columns;
      } catch (error) {
        return error instanceof LacunaError;
      }
    };
    fc.assert(fc.property(damage, isHandled), { seed: 1 });
  });
});
