// A project's own statement of where its translations are, for layouts that cannot be guessed.
import * as z from 'zod';

const PARTS: Record<string, string> = { lang: '[\\w+-]+', name: '[^/]+', path: '.+' };
const PART = /\{(lang|name|path)\}/g;

const partsOf = (pattern: string): string[] => Array.from(pattern.matchAll(PART), ([, name]) => name);

const patternSchema = z
  .strictObject({
    source: z.string(),
    translation: z.string().describe('With {lang} for the language, {name} for part of a name, {path} for folders too'),
    to: z.string().optional().describe('The language, if the path has no {lang}'),
  })
  .refine(({ translation, to }) => to || partsOf(translation).includes('lang'), 'A translation needs {lang}, or "to".')
  .refine(
    ({ source, translation }) =>
      partsOf(source).every((part) => part !== 'lang' && partsOf(translation).includes(part)),
    'A source may use only the {name} and {path} of its translation.',
  );

export const projectSettingsSchema = z.object({
  files: z.array(patternSchema).optional(),
  ignore: z.array(z.string()).optional().describe('Patterns as in .gitignore'),
  languages: z.record(z.string(), z.string()).optional().describe('What a name in a path stands for: {"tw": "zh-TW"}'),
});

export type FilePattern = z.infer<typeof patternSchema>;

export interface ProjectSettings extends z.infer<typeof projectSettingsSchema> {
  /** The folder that patterns start from. The default is the working folder. */
  root?: string;
}

/** The source and the language marker of a path that fits a pattern. */
export function matchPattern(
  { source, translation, to }: FilePattern,
  path: string,
): { source: string; marker: string } | undefined {
  const seen = new Set<string>();
  const pattern = translation.replace(/^\.\//, '').replace(/\{(lang|name|path)\}|[^\w/]/g, (found, name?: string) => {
    if (!name) return `\\${found}`;
    if (seen.has(name)) return `\\k<${name}>`;
    seen.add(name);
    return `(?<${name}>${PARTS[name]})`;
  });
  const match = new RegExp(`^${pattern}$`).exec(path);
  const parts = match?.groups ?? {};
  return match ? { source: source.replace(PART, (_, name) => parts[name]), marker: to ?? parts.lang } : undefined;
}
