// Compiles the manual's programs against the built package, as a reader's project would.
import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ENGINES } from './own-files.js';
import { type Block, ROOT } from './pages.js';

/** A file name that tells the block's place in a compiler's error. */
export const nameOf = ({ place }: Block): string => place.replace(/\W+/g, '-');

/** A block that opens with a path is a new file of Lacuna's own, and imports from beside that path. */
function sourceOf({ text }: Block): string {
  const [, path] = /^\/\/ (shared\/\S+\.ts)\n/.exec(text) ?? [];
  const beside = (_: string, imported: string): string =>
    `from './node_modules/lacuna/dist/${posix.join(posix.dirname(path), imported)}'`;
  return path ? text.replace(/from '(\.[^']+)'/g, beside) : text;
}

/** Gives the compiler's complaints. */
export function compile(programs: readonly Block[], folder: string): Promise<string> {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/lacuna'));
  for (const name of ['@types', 'aws-cdk-lib'])
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  const compilerOptions = { target: 'es2023', module: 'nodenext', types: ['node'], strict: true, skipLibCheck: true };
  const files = {
    'package.json': '{"type": "module"}',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'engines.ts': ENGINES,
    ...Object.fromEntries(programs.map((program) => [`${nameOf(program)}.ts`, sourceOf(program)])),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return new Promise((resolve) =>
    execFile(join(ROOT, 'node_modules/.bin/tsc'), { cwd: folder }, (error, output) =>
      resolve(output || (error?.message ?? '')),
    ),
  );
}
