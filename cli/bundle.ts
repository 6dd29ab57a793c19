// Part of `npm run build`. Node takes longer to find and link the command's 350 modules than to load a model and edit a
// row, so `dist/cli/main.js` is replaced by a bundle that does the same.
import { readFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { DEFINE_REQUIRE } from '../infra/bundles.js';

/** The packages of many files that every run loads. */
const INLINED = ['zod', '@exodus/bytes'];

const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
// Only a file that esbuild makes anew is executable, which a linked command must be.
for (const old of ['main.js', 'bundled']) await rm(`dist/cli/${old}`, { recursive: true, force: true });
await build({
  // The code that starts a worker looks for it in its own folder.
  entryPoints: {
    main: 'cli/main.ts',
    'bundled/worker': 'cli/threads/worker.ts',
    'bundled/serve-worker': 'cli/serve/worker.ts',
    'bundled/serve-cpu-clock': 'cli/serve/cpu-clock.ts',
  },
  chunkNames: 'bundled/[name]-[hash]',
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  external: Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !INLINED.includes(name)),
  platform: 'node',
  format: 'esm',
  target: 'node20',
  banner: { js: DEFINE_REQUIRE },
  logLevel: 'warning',
});
