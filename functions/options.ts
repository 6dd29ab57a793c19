import * as z from 'zod';
import { settingsSchema } from '../shared/base/contract.js';
import { replaceSettingsSchema } from '../shared/replace/settings.js';
import { nameSchema } from './library/release.js';

/** What a request or a job may choose: the editor's settings, and what to load. */
export const optionsSchema = settingsSchema.extend({
  ...replaceSettingsSchema.shape,
  model: nameSchema.nullish().describe('A pushed model, which lies over the embedded one'),
  index: nameSchema.nullish().describe('A pushed sentence index, to replace sentences from'),
  search: z.boolean().optional().describe("Look sentences up on the deployment's search server"),
});

export type Options = z.output<typeof optionsSchema>;
export type OptionsInput = z.input<typeof optionsSchema>;
