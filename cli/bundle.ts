// Part of `npm run build`. Node takes longer to find and link the command's 350 modules than to load a model and edit a
// row, so `dist/cli/main.js` is replaced by a bundle that does the same.
import { readFile, rm } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import { DEFINE_REQUIRE } from '../infra/bundles.js';

/** The packages of many files that every run loads. */
const INLINED = ['zod', '@exodus/bytes'];

const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

// The AWS SDK is no dependency, so it is bundled. Its releases from 2027 on need Node 22, and a version range cannot
// keep them out, since its packages depend on one another by open ranges.
const COMMON: BuildOptions = {
  bundle: true,
  external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  platform: 'node',
  format: 'esm',
  target: 'node20',
  mainFields: ['module', 'main'],
  banner: { js: DEFINE_REQUIRE },
  // The warning is about those later releases.
  define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
  logLevel: 'warning',
};

// Only a file that esbuild makes anew is executable, which a linked command must be.
for (const old of ['main.js', 'bundled']) await rm(`dist/cli/${old}`, { recursive: true, force: true });
await build({
  ...COMMON,
  // The code that starts a worker looks for it in its own folder.
  entryPoints: {
    main: 'cli/main.ts',
    'bundled/worker': 'cli/threads/worker.ts',
    'bundled/serve-worker': 'cli/serve/worker.ts',
    'bundled/serve-cpu-clock': 'cli/serve/cpu-clock.ts',
  },
  chunkNames: 'bundled/[name]-[hash]',
  outdir: 'dist/cli',
  splitting: true,
});
await build({ ...COMMON, entryPoints: ['client/aws-sdk.ts'], outdir: 'dist/client' });
