import * as z from 'zod';
import { type Settings, settingsSchema } from '../base/contract.js';
import { InputError } from '../base/errors.js';
import { strictOptions } from '../base/options.js';
import { replaceSettingsSchema } from '../replace/settings.js';
import { budgetSchema } from '../steps/translators/budget.js';
import type { EditorOptions } from './editor.js';

const plainSchema = settingsSchema.extend(replaceSettingsSchema.shape);
const checkedOnOpening = z.unknown().optional();

/** The options that name something to open. */
const RESOURCES: Record<Exclude<keyof EditorOptions, keyof typeof plainSchema.shape>, z.ZodType> = {
  model: checkedOnOpening,
  encoder: checkedOnOpening,
  loadEncoder: checkedOnOpening,
  cache: checkedOnOpening,
  translator: checkedOnOpening,
  translatorBudget: budgetSchema.optional(),
  corpus: checkedOnOpening,
  search: checkedOnOpening,
  encoding: z.string().optional(),
  question: z.string().optional(),
};

const optionsSchema = strictOptions({ ...plainSchema.shape, ...RESOURCES });

export function parseSettings(options: EditorOptions): Settings {
  const { data, error } = optionsSchema.safeParse(options);
  if (error) throw new InputError(`The editor's options cannot be used.\n${z.prettifyError(error)}`);
  return data;
}

/** The editor's own among a wider set of options, such as a request's or a job's. */
export const editorOptionsIn = (options: object): EditorOptions =>
  Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(optionsSchema.shape, name)));
