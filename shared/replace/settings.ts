import * as z from 'zod';
import { MAX_DISTANCE } from '../ml/vectors/vector.js';
import { indexSettingsSchema } from './corpus/settings.js';

export const REPLACERS = ['verified', 'paper'] as const;

/** Left out, the gate and the distance are the method's own. */
export const replaceSettingsSchema = indexSettingsSchema.extend({
  replacer: z.enum(REPLACERS).optional().describe('Whether matches are checked, or taken by distance alone'),
  fluencyGate: z.number().max(0).optional().describe('Only text whose log10 probability a word is lower is replaced'),
  maxDistance: z.number().min(0).max(MAX_DISTANCE).optional().describe('Only a match whose vector is nearer is taken'),
});

export type ReplaceSettings = z.infer<typeof replaceSettingsSchema>;
