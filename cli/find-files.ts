import { stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../shared/base/errors.js';
import { STANDARD_STREAM } from '../shared/base/io/bytes.js';
import { readText } from '../shared/base/io/read-text.js';
import { DETAILS_SUFFIX, parseJobDetails } from '../shared/formats/amazon-translate.js';
import { formatOf, isPassedOver } from '../shared/formats/open.js';
import { tell } from './terminal.js';

export interface FoundFile {
  path: string;
  /** Its place within the folder or pattern that it came from. A file named outright has none. */
  within?: string;
  /** For plain text, the file that it translates. */
  source?: string;
  from?: string;
  to?: string;
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
export const isInside = (path: string, folder: string): boolean =>
  `${resolve(path)}${sep}`.startsWith(join(resolve(folder), sep));

async function match(pattern: string, cwd?: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  // Excel keeps a lock file, ~$NAME, beside an open workbook.
  return (await glob(pattern, { cwd, expandDirectories: false, ignore: ['**/node_modules/**', '**/~$*'] })).sort();
}

/** The files that the details of Amazon Translate jobs list, by their place in the folder. */
async function translatedFiles(
  folder: string,
  names: string[],
  sources?: string,
): Promise<Map<string, Partial<FoundFile>>> {
  const listed = new Map<string, Partial<FoundFile>>();
  for (const name of names.filter((one) => one.endsWith(DETAILS_SUFFIX))) {
    for (const { sourceFile, targetFile, from, to } of parseJobDetails(await readText(join(folder, name)), name)) {
      if (!targetFile) {
        tell(`lacuna: Amazon Translate did not translate ${sourceFile} into ${to}.`);
        continue;
      }
      const source = sources && join(sources, sourceFile);
      if (source && !isInside(source, sources))
        throw new InputError(`${name} names a file outside ${sources}: ${sourceFile}.`);
      if (!source && formatOf(targetFile) === 'text') {
        throw new InputError(
          `${folder} is the output of Amazon Translate, whose text files lack their sources. Add --source with the job's input folder.`,
        );
      }
      listed.set(join(dirname(name), '..', targetFile), { source, from, to });
    }
  }
  return listed;
}

async function inFolder(folder: string, sources?: string): Promise<FoundFile[]> {
  if (sources && !(await isFolder(sources)))
    throw new InputError(`${folder} is a folder, so --source must be one too.`);
  const names = await match('**/*', folder);
  const listed = await translatedFiles(folder, names, sources);
  const candidates = names.filter((name) => !name.endsWith(DETAILS_SUFFIX));
  const files = candidates.flatMap((within): FoundFile[] => {
    const format = formatOf(within);
    if (!format || isPassedOver(within) || (format === 'text' && !sources)) return [];
    const { source = sources && join(sources, within), from, to } = listed.get(join(within)) ?? {};
    return [{ path: join(folder, within), within, source: format === 'text' ? source : undefined, from, to }];
  });
  if (files.length === 0) throw new InputError(`${folder} has no files in a format that Lacuna reads.`);
  const others = candidates.filter((name) => !files.some(({ within }) => within === name));
  if (others.length > 0)
    tell(
      `lacuna: passing over other files in ${folder}: ${others.slice(0, 5).join(', ')}${others.length > 5 ? `, and ${others.length - 5} more` : ''}.`,
    );
  return files;
}

async function matching(pattern: string): Promise<FoundFile[]> {
  const paths = await match(pattern);
  if (paths.length === 0) throw new InputError(`No file matches ${pattern}.`);
  const base = dirname(`${pattern.slice(0, pattern.search(/[*?[{]/))}x`);
  return paths.map((path) => ({ path, within: relative(base, path) }));
}

/** Expands folders and patterns. `source` is the file or folder that plain text translates. */
export async function findFiles(paths: readonly string[], source?: string): Promise<FoundFile[]> {
  if (source && paths.length > 1) throw new InputError('--source goes with one file or folder of translations.');
  const files = new Map<string, FoundFile>();
  for (const path of paths) {
    const found = path === STANDARD_STREAM ? undefined : await stat(path).catch(() => undefined);
    const isPattern = !found && !source && /[*?[{]/.test(path);
    const named = found?.isDirectory()
      ? await inFolder(path, source)
      : isPattern
        ? await matching(path)
        : [{ path, source }];
    for (const file of named) files.set(resolve(file.path), file);
  }
  return [...files.values()];
}

/** Where a file's output goes within an output folder. */
export const placeOf = ({ path, within }: FoundFile): string => within ?? basename(path);
