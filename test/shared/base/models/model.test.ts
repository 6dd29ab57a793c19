import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ModelError } from '../../../../shared/base/errors.js';
import { pack, unpack } from '../../../../shared/base/models/container.js';
import { Model } from '../../../../shared/base/models/model.js';
import { packPart, saveParts } from '../../../../shared/base/models/save.js';
import { folderStore } from '../../../../shared/base/models/store.js';
import { StringTable } from '../../../../shared/base/models/string-table.js';

const PART = { kind: 'sample', load: (data) => data };

async function saved(data) {
  const folder = mkdtempSync(join(tmpdir(), 'lacuna-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await saveParts(folder, [packPart(PART, 'a', data)]);
  const file = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.bin')),
  );
  return { folder, file, load: async () => (await Model.open(folderStore(folder))).load(PART, 'a') };
}

test('typed arrays come back as they went in, at any depth', async () => {
  const data = { name: '词', nested: [{ weights: Float32Array.of(0.5, -2) }], ids: Uint16Array.of(1, 2, 3) };
  expect(await (await saved(data)).load()).toEqual(data);
});

test('a later store overrides an earlier one, and changes the version', async () => {
  const [first, second] = [await saved({ value: 1 }), await saved({ value: 2 })];
  const [plain, layered] = await Promise.all([
    Model.open(folderStore(first.folder)),
    Model.open(folderStore(first.folder), folderStore(second.folder)),
  ]);
  expect(await layered.load(PART, 'a')).toEqual({ value: 2 });
  expect(layered.version).not.toBe(plain.version);
});

test.each([
  ['a file cut short', ({ file }) => writeFileSync(file, readFileSync(file).subarray(0, 50)), /damaged/],
  ['a missing file', ({ file }) => rmSync(file), /missing, so the model is damaged/],
  ['a broken manifest', ({ folder }) => writeFileSync(join(folder, 'manifest.json'), '{'), /damaged/],
  ['a newer format', ({ folder }) => writeFileSync(join(folder, 'manifest.json'), '{"format":99}'), /newer Lacuna/],
  ['no manifest', ({ folder }) => rmSync(join(folder, 'manifest.json')), /no model/],
])('%s is named as such', async (_, spoil, message) => {
  const model = await saved({ ids: Uint32Array.of(1, 2, 3) });
  spoil(model);
  await expect(model.load()).rejects.toThrow(message);
});

test('a changed or cut file is refused, or reads as it did', () => {
  const data = { ids: Uint32Array.of(7, 8, 9), name: 'x' };
  const whole = pack('sample', data);
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), fc.boolean(), (at, flip, cut) => {
      const bytes = new Uint8Array(whole);
      bytes[at] ^= flip;
      let read: unknown;
      try {
        read = unpack('sample', cut ? bytes.subarray(0, at) : bytes, 'The file');
      } catch (error) {
        return error instanceof ModelError;
      }
      expect(read).toEqual(data);
    }),
    { numRuns: 1000 },
  );
});

test('a string table finds its own strings and no others', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit: 'grapheme' }), { minLength: 1 }), ([absent, ...strings]) => {
      const table = StringTable.of(strings);
      expect(strings.map((text) => table.text(table.id(text)))).toEqual(strings);
      expect(table.id(absent)).toBe(-1);
    }),
  );
});
