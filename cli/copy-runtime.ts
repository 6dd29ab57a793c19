// Part of `npm run build`. Puts ONNX Runtime's CPU binaries in the package, without the script that fetches GPU ones.
import { cp, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { RUNTIME, RUNTIME_FOLDER } from '../shared/alignment/encoder/runtime.js';

const PARTS = { [RUNTIME]: ['package.json', 'dist', 'bin'], 'onnxruntime-common': ['package.json', 'dist/cjs'] };
/** GPU libraries, which load only on request, a second copy of the macOS library, and what only developers read. */
const UNUSED = /^(DirectML|dxil|dxcompiler)\.dll$|_providers_|\.\d+\.\d+\.\d+\.dylib$|\.(map|d\.ts)$/;

await rm(RUNTIME_FOLDER, { recursive: true, force: true });
for (const [name, parts] of Object.entries(PARTS)) {
  for (const part of parts) {
    await cp(join('node_modules', name, part), join(RUNTIME_FOLDER, name, part), {
      recursive: true,
      dereference: true,
      filter: (path) => !UNUSED.test(basename(path)),
    });
  }
}
