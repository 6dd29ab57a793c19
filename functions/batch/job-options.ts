import * as z from 'zod';
import { InputError } from '../../shared/base/errors.js';
import { strictOptions } from '../../shared/base/options.js';
import { formatOptionsSchema } from '../../shared/formats/document.js';
import { optionsSchema } from '../options.js';
import { isObject, validate } from '../validate.js';
import { OPTIONS_FILE } from './job.js';

const jobOptionsSchema = strictOptions({
  // A stack uses the encoder as it was deployed to.
  ...formatOptionsSchema.omit({ encoder: true }).shape,
  ...optionsSchema.shape,
  notes: z.boolean().default(true),
});
export type JobOptions = z.output<typeof jobOptionsSchema>;

/** A folder's name is text, so `true` and `0.5` are read as JSON. */
function typed(name: keyof JobOptions, text: string): unknown {
  if (jobOptionsSchema.shape[name].safeParse(text).success) return text;
  return /^(?:true|false|null|\d+(?:\.\d+)?)$/.test(text) ? JSON.parse(text) : text;
}

/** `zh-en` or `preset=adequacy`. Any other name, such as the locale `en-us` or `date=2026`, is only a folder. */
function optionsInName(folder: string, pairs: readonly string[]): object {
  const pair = folder.toLowerCase();
  if (pairs.includes(pair)) return { from: pair.split('-')[0], to: pair.split('-')[1] };
  const [, name = '', text] = /^(\w+)=(.*)$/.exec(folder) ?? [];
  return Object.hasOwn(jobOptionsSchema.shape, name) ? { [name]: typed(name as keyof JobOptions, text) } : {};
}

/** Goes down the key's folders, each overriding those above it: first by its name, then by its options file. */
export async function jobOptions(
  key: string,
  defaults: object,
  pairs: readonly string[],
  readOptionsFile: (key: string) => Promise<unknown>,
): Promise<JobOptions> {
  const folders = key.split('/').slice(0, -1);
  let options = defaults;
  for (let depth = 0; depth <= folders.length; depth++) {
    const file = [...folders.slice(0, depth), OPTIONS_FILE].join('/');
    const listed = (await readOptionsFile(file)) ?? {};
    if (!isObject(listed)) throw new InputError(`${file} must hold a JSON object.`);
    options = { ...options, ...optionsInName(folders[depth - 1] ?? '', pairs), ...listed };
  }
  return validate(jobOptionsSchema, options, "The job's options");
}
