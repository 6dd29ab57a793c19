import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** Patterns as in .gitignore, and the folder that they start from. */
export interface IgnoreRules {
  folder: string;
  rules: Ignore;
}

export const slashed = (path: string): string => path.replaceAll(sep, '/');

export const ignoreRules = (folder: string, patterns: string | readonly string[]): IgnoreRules => ({
  folder,
  rules: ignore().add(patterns),
});

async function rulesIn(folder: string): Promise<IgnoreRules[]> {
  const text = await readFile(join(folder, '.gitignore'), 'utf8').catch(() => '');
  return text ? [ignoreRules(folder, text)] : [];
}

/** The rules of the folders above, up to the top of the repository. Outside a repository there are none. */
async function rulesAbove(folder: string): Promise<IgnoreRules[]> {
  const rules: IgnoreRules[] = [];
  for (let at = folder; !existsSync(join(at, '.git')); at = dirname(at)) {
    if (dirname(at) === at) return [];
    rules.unshift(...(await rulesIn(dirname(at))));
  }
  return rules;
}

/** The last rule that speaks of a path decides, as in Git. */
const isIgnored = (all: readonly IgnoreRules[], path: string, isFolder: boolean): boolean =>
  all.reduce((ignored, { folder, rules }) => {
    const within = slashed(relative(folder, path));
    if (!ignore.isPathValid(within)) return ignored;
    const verdict = rules.test(isFolder ? `${within}/` : within);
    return verdict.ignored || (ignored && !verdict.unignored);
  }, false);

/** Hidden files, installed packages, and the lock file that Excel keeps beside an open workbook. */
const NEVER_INPUT = /^(?:\.|node_modules$|~\$)/;

/** The files under a folder that Git does not ignore, in order, by their paths within it. */
export async function listFiles(root: string, further: readonly IgnoreRules[] = []): Promise<string[]> {
  const top = resolve(root);
  const files: string[] = [];
  async function walk(folder: string, inherited: readonly IgnoreRules[], above: readonly string[]): Promise<void> {
    const real = await realpath(folder);
    // A link may lead back to a folder above it.
    if (above.includes(real)) return;
    const rules = [...inherited, ...(await rulesIn(folder))];
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      const found = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
      if (!found || NEVER_INPUT.test(entry.name) || isIgnored([...rules, ...further], path, found.isDirectory()))
        continue;
      if (found.isDirectory()) await walk(path, rules, [...above, real]);
      else if (found.isFile()) files.push(slashed(relative(top, path)));
    }
  }
  // A folder that is named outright is read, though Git ignores it.
  const inherited = (await rulesAbove(top)).filter((rules) => !isIgnored([rules], top, true));
  await walk(top, inherited, []);
  return files.sort();
}
