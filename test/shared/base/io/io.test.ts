import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { writeAtomically } from '../../../../shared/base/io/atomic.js';
import { gunzipped } from '../../../../shared/base/io/bytes.js';
import { splitLines } from '../../../../shared/base/io/lines.js';
import { all } from '../../formats/files.js';

test('a failed write leaves the old file, and nothing beside it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lacuna-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'out'), 'good');
  function* failing(): Generator<string> {
    yield 'half';
    throw new Error('stopped');
  }
  await expect(writeAtomically(join(folder, 'out'), failing())).rejects.toThrow('stopped');
  expect([readdirSync(folder), readFileSync(join(folder, 'out'), 'utf8')]).toEqual([['out'], 'good']);
});

test('a cut-off gzip file is named as such', async () => {
  await expect(all(gunzipped([gzipSync('text').subarray(0, 15)], 'a.gz'))).rejects.toThrow(
    'a.gz is a damaged or cut-off gzip file',
  );
});

test('lines and their ends make up the text, however it is chunked', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: fc.constantFrom('a', '\r', '\n') })), async (chunks) => {
      const lines = (await all(splitLines(chunks))).flat();
      expect(lines.map(({ text, end }) => text + end).join('')).toBe(chunks.join(''));
      expect(lines).toEqual((await all(splitLines([chunks.join('')]))).flat());
    }),
  );
});
