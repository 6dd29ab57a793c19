import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

/** From the bottom up. A layer imports only from itself and from those before it, so layers form no cycle. */
const LAYERS = ['base', 'ml', 'language', 'alignment', 'steps', 'formats', 'replace', 'pipeline', 'tools'];

const SHARED = fileURLToPath(new URL('../../shared', import.meta.url));
/** Static, type and dynamic imports, and re-exports. */
const IMPORT = /(?:from |import ?\(?)'(\.[^']+)'/g;

const layerOf = (file: string): number => LAYERS.indexOf(file.split(sep)[0]);

const imports = readdirSync(SHARED, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.c?ts$/.test(file) && layerOf(file) >= 0)
  .flatMap((file) =>
    Array.from(readFileSync(join(SHARED, file), 'utf8').matchAll(IMPORT), ([, path]) => ({
      file,
      imported: relative(SHARED, join(SHARED, dirname(file), path)),
    })),
  );

test('every folder of the core is a layer', () => {
  const folders = readdirSync(SHARED, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(LAYERS.toSorted());
});

test('no layer imports from one above it, or from outside the layers', () => {
  expect(imports.length).toBeGreaterThan(LAYERS.length);
  expect(imports.filter(({ file, imported }) => layerOf(imported) < 0 || layerOf(imported) > layerOf(file))).toEqual(
    [],
  );
});
