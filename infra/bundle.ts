// Part of `npm run build`. The construct deploys these folders as they are, so its users need no bundler or Docker.

import { copyFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { packageFolder } from '../shared/base/package-folder.js';
import { VERSION } from '../shared/base/version.js';
import { BUNDLES, bundleFolder, DEFINE_REQUIRE } from './bundles.js';

/** Lets the code find `lacuna/package.json` inside a bundle, as it does in the package. */
const manifest = { name: 'lacuna', version: VERSION, type: 'module', exports: { './package.json': './package.json' } };

const STEMMER = fileURLToPath(import.meta.resolve('multilingual-stemmer/dist/index_bg.wasm'));

for (const bundle of BUNDLES) {
  const outdir = bundleFolder(bundle);
  await rm(outdir, { recursive: true, force: true });
  await build({
    // The source, since parts of `dist` are bundles themselves.
    entryPoints: { index: join(packageFolder, 'functions', 'handlers', `${bundle}.ts`) },
    outdir,
    bundle: true,
    // What the source imports lazily stays out of a cold start.
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    // Names stay, for stack traces and because errors are known by their classes' names.
    minifyWhitespace: true,
    minifySyntax: true,
    keepNames: true,
    lineLimit: 200,
    banner: { js: DEFINE_REQUIRE },
    // The stemmer reads its WebAssembly from its own folder.
    define: { __dirname: 'import.meta.dirname' },
    logLevel: 'warning',
  });
  await copyFile(STEMMER, join(outdir, basename(STEMMER)));
  await writeFile(join(outdir, 'package.json'), JSON.stringify(manifest));
}
