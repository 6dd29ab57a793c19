import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { peek, readBytes } from '../../base/io/bytes.js';
import { formatOf, pairedFormatOf } from '../../formats/formats.js';
import { languageOfMarker } from '../../formats/language-markers.js';
import { languageIn } from '../../formats/languages.js';
import { fileInput, isPassedOver, openDocument, readUnits } from '../../formats/open.js';
import { unreadFormatError } from '../../formats/unread-formats.js';
import { parseLanguage } from '../../language/parse-language.js';
import { Layouts, type Placing } from './layouts.js';
import { ignoreRules, listFiles, slashed } from './list-files.js';
import { matchPattern, type ProjectSettings } from './patterns.js';

export interface ProjectOptions extends ProjectSettings {
  /** The source language. The default is English. */
  from?: string;
  /** Only translations into this language. */
  to?: string;
}

export interface ProjectFile {
  path: string;
  /** Its place within the folder or pattern that it came from. A file named outright has none. */
  within?: string;
  /** For a file of one language, the file that it translates. */
  source?: string;
  from?: string;
  to?: string;
}

export interface PassedOver {
  path: string;
  /** Given if the file looks like a translation. */
  reason?: string;
}

export interface Project {
  files: ProjectFile[];
  passedOver: PassedOver[];
}

/** Tells what any file of one language is: by the project's patterns first, and then by the usual layouts. */
export function placer({ from = 'en', files = [], languages, root = '.' }: ProjectOptions) {
  const layouts = new Layouts(languageOfMarker(from) ?? parseLanguage(from), languages);
  function place(path: string): Placing {
    const within = slashed(relative(root, path));
    for (const pattern of files) {
      const match = matchPattern(pattern, within);
      if (!match) continue;
      const [source, to] = [resolve(root, match.source), pattern.to ?? layouts.languageOf(match.marker)];
      if (source === resolve(path)) return { role: 'source' };
      if (to) return existsSync(source) ? { role: 'translation', source, from, to } : { role: 'orphan', to };
    }
    return layouts.place(path);
  }
  return {
    languageOfPath: (path: string) => layouts.languageOfPath(path),
    /** A source is spelled as its translation is: from the working folder, or in full. */
    place(path: string): Placing {
      const placing = place(path);
      return 'source' in placing && !isAbsolute(path) ? { ...placing, source: relative('.', placing.source) } : placing;
    },
  };
}

/** Whether a table or a file of rows holds translations. A project has other data too. */
export async function holdsTranslations(path: string, { from, to }: ProjectOptions): Promise<boolean> {
  try {
    // Any table has two columns, so it must have a header that names them.
    for await (const { segment, error, line } of readUnits(await openDocument(fileInput(path), { from, to })))
      return (
        !error &&
        (line > 1 || formatOf(path) === 'jsonl') &&
        typeof segment.source === 'string' &&
        typeof segment.mt === 'string'
      );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return false;
}

async function whyUnread(path: string): Promise<string | undefined> {
  const [head, whole] = await peek(readBytes(path), 1);
  for await (const _chunk of whole) break;
  const refusal = unreadFormatError('it', head.toString('latin1', 0, 4096)) ?? unreadFormatError(path, '');
  return refusal?.message.replace(path, 'it');
}

const DATA_FORMATS = ['jsonl', 'csv', 'tsv', 'xlsx'];

const isWanted = (language: string, wanted?: string): boolean =>
  !wanted ||
  (/[-_]/.test(wanted)
    ? language.toLowerCase() === wanted.toLowerCase().replaceAll('_', '-')
    : languageIn(language) === languageIn(wanted));

/** The translations among some paths, each with its source and languages, and the files that are none. */
export async function pairFiles(found: readonly ProjectFile[], options: ProjectOptions = {}): Promise<Project> {
  const { place, languageOfPath } = placer(options);
  const [files, passedOver, sources]: [ProjectFile[], PassedOver[], Set<string>] = [[], [], new Set()];
  for (const file of found) {
    const { path } = file;
    const isPaired = pairedFormatOf(path) !== undefined;
    if (!isPaired && formatOf(path) && !isPassedOver(slashed(path))) {
      files.push({ ...file, to: options.to ? undefined : languageOfPath(path) });
      continue;
    }
    const placing = place(path);
    if (placing.role === 'translation' && isPaired) {
      const { source, from, to } = placing;
      sources.add(resolve(source));
      if (isWanted(to, options.to)) files.push({ ...file, source, from, to });
    } else if (placing.role === 'translation') passedOver.push({ path, reason: await whyUnread(path) });
    else if (placing.role === 'doubtful' && isPaired)
      passedOver.push({
        path,
        reason: `it may translate ${placing.source} into ${placing.to}. If so, list it under "files" in lacuna.config.json.`,
      });
    else if (placing.role === 'orphan' && isPaired)
      passedOver.push({
        path,
        reason: `no source in ${options.from ?? 'en'} was found for it. Set --from, or list it under "files" in lacuna.config.json.`,
      });
    else passedOver.push({ path });
  }
  const kept: ProjectFile[] = [];
  const isProject = files.some(({ path }) => !DATA_FORMATS.includes(formatOf(path) ?? '') || pairedFormatOf(path));
  for (const file of files) {
    const isData = isProject && !file.source && DATA_FORMATS.includes(formatOf(file.path) ?? '');
    if (isData && !(await holdsTranslations(file.path, options))) passedOver.push({ path: file.path });
    else kept.push(file);
  }
  return { files: kept, passedOver: passedOver.filter(({ path }) => !sources.has(resolve(path))) };
}

/** The files under a folder, less those that Git or the project's settings ignore. */
export async function filesUnder(folder: string, { ignore, root = '.' }: ProjectSettings): Promise<ProjectFile[]> {
  const names = await listFiles(folder, ignore ? [ignoreRules(resolve(root), ignore)] : []);
  return names.map((within) => ({ path: join(folder, within), within }));
}

/** Finds the translations under a folder, their sources and their languages. */
export const findProject = async (folder: string, options: ProjectOptions = {}): Promise<Project> =>
  pairFiles(await filesUnder(folder, options), options);
