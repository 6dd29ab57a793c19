import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../shared/base/errors.js';
import { STANDARD_STREAM } from '../shared/base/io/bytes.js';
import { readText } from '../shared/base/io/read-text.js';
import { groupBy } from '../shared/base/text/groups.js';
import { DETAILS_SUFFIX, parseJobDetails } from '../shared/formats/amazon-translate.js';
import type { FormatOptions } from '../shared/formats/document.js';
import { formatOf, pairedFormatOf } from '../shared/formats/formats.js';
import { isPassedOver } from '../shared/formats/open.js';
import type { PassedOver, Project, ProjectFile, ProjectOptions } from '../shared/tools/project/find-project.js';
import { tell } from './terminal.js';

export type FoundFile = ProjectFile;

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
export const isInside = (path: string, folder: string): boolean =>
  `${resolve(path)}${sep}`.startsWith(join(resolve(folder), sep));

async function match(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  // Excel keeps a lock file, ~$NAME, beside an open workbook.
  return (await glob(pattern, { expandDirectories: false, ignore: ['**/node_modules/**', '**/~$*'] })).sort();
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
      if (!source && pairedFormatOf(targetFile)) {
        throw new InputError(
          `${folder} is the output of Amazon Translate, whose files lack their sources. Add --source with the job's input folder.`,
        );
      }
      listed.set(join(dirname(name), '..', targetFile), { source, from, to });
    }
  }
  return listed;
}

const discovery = () => import('../shared/tools/project/find-project.js');

const NAMED = 5;

function tellPassedOver(place: string, passedOver: readonly PassedOver[]): void {
  for (const [reason, files] of groupBy(passedOver, (file) => file.reason)) {
    const names = files.slice(0, NAMED).map(({ path }) => (reason ? path : relative(place, path)));
    const list = `${names.join(', ')}${files.length > NAMED ? `, and ${files.length - NAMED} more` : ''}`;
    tell(reason ? `lacuna: passing over ${list}: ${reason}` : `lacuna: passing over other files in ${place}: ${list}.`);
  }
}

/** Files whose sources stand at the same places in another folder, or where Amazon Translate's details say. */
async function besideSources(
  found: FoundFile[],
  listed: Map<string, Partial<FoundFile>>,
  sources: string | undefined,
  options: ProjectOptions,
): Promise<Project> {
  const project: Project = { files: [], passedOver: [] };
  for (const { path, within = '' } of found) {
    const { source = sources && join(sources, within), from, to } = listed.get(join(within)) ?? {};
    if (pairedFormatOf(within) && source && (existsSync(source) || formatOf(within) === 'text'))
      project.files.push(await withLanguages({ path, within, source, from, to }, options));
    else if (!pairedFormatOf(within) && formatOf(within) && !isPassedOver(within))
      project.files.push({ path, within, from, to });
    else project.passedOver.push({ path });
  }
  return project;
}

async function inFolder(folder: string, options: FindOptions): Promise<FoundFile[]> {
  const { source: sources } = options;
  if (sources && !(await isFolder(sources)))
    throw new InputError(`${folder} is a folder, so --source must be one too.`);
  const { filesUnder, pairFiles } = await discovery();
  const all = await filesUnder(folder, options);
  const listed = await translatedFiles(
    folder,
    all.map(({ within = '' }) => within),
    sources,
  );
  const found = all.filter(({ path }) => !path.endsWith(DETAILS_SUFFIX));
  const { files, passedOver } =
    sources || listed.size > 0 ? await besideSources(found, listed, sources, options) : await pairFiles(found, options);
  tellPassedOver(folder, passedOver);
  if (files.length === 0)
    throw new InputError(
      `${folder} has no files in a format that Lacuna reads, or none that it can pair with a source.`,
    );
  return files;
}

/** A pair of files takes the languages that the flags leave open from its paths. */
async function withLanguages(file: FoundFile, options: ProjectOptions): Promise<FoundFile> {
  const { path, source = path, from = options.from, to = options.to } = file;
  if (from && to) return { ...file, from, to };
  const { languageOfPath, place } = (await discovery()).placer(options);
  const placing = place(path);
  const usual = placing.role === 'translation' && resolve(placing.source) === resolve(source) ? placing : undefined;
  return { ...file, from: from ?? usual?.from ?? languageOfPath(source), to: to ?? usual?.to ?? languageOfPath(path) };
}

/** A file of one language that is named without its source finds it by the usual layouts. */
async function outright(path: string, options: FindOptions): Promise<FoundFile> {
  const { source, format, sourceOptional } = options;
  if (source) return withLanguages({ path, source }, options);
  const paired = pairedFormatOf(path);
  if (!paired || (format && format !== paired.name) || (sourceOptional && paired.name === 'text')) return { path };
  const { placer, holdsTranslations } = await discovery();
  const placing = placer(options).place(path);
  // Rows are saved as .json too, and tables as .txt.
  if (placing.role !== 'translation' || (formatOf(path) && (await holdsTranslations(path, options)))) return { path };
  return { path, source: placing.source, from: options.from ?? placing.from, to: options.to ?? placing.to };
}

async function matching(pattern: string, options: FindOptions): Promise<FoundFile[]> {
  const paths = await match(pattern);
  if (paths.length === 0) throw new InputError(`No file matches ${pattern}.`);
  const base = dirname(`${pattern.slice(0, pattern.search(/[*?[{]/))}x`);
  return Promise.all(paths.map(async (path) => ({ ...(await outright(path, options)), within: relative(base, path) })));
}

export interface FindOptions extends ProjectOptions, Pick<FormatOptions, 'format' | 'sourceOptional'> {
  /** The file or folder that the translations translate. */
  source?: string;
}

/** Expands folders and patterns, and pairs each file of one language with its source. */
export async function findFiles(paths: readonly string[], options: FindOptions = {}): Promise<FoundFile[]> {
  const { source } = options;
  if (source && paths.length > 1) throw new InputError('--source goes with one file or folder of translations.');
  const files = new Map<string, FoundFile>();
  for (const path of paths) {
    const found = path === STANDARD_STREAM ? undefined : await stat(path).catch(() => undefined);
    const isPattern = !found && !source && /[*?[{]/.test(path);
    const named = found?.isDirectory()
      ? await inFolder(path, options)
      : isPattern
        ? await matching(path, options)
        : [await outright(path, options)];
    for (const file of named) files.set(resolve(file.path), file);
  }
  // A pattern such as locales/*.json names the source too.
  for (const file of [...files.values()])
    if (file.source && resolve(file.source) !== resolve(file.path) && !files.get(resolve(file.source))?.source)
      files.delete(resolve(file.source));
  return [...files.values()];
}

/** Where a file's output goes within an output folder. */
export const placeOf = ({ path, within }: FoundFile): string => within ?? basename(path);
