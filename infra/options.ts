import * as z from 'zod';
import { OPTIONS_FILE } from '../functions/batch/job.js';
import { optionsSchema } from '../functions/options.js';
import { jsonBytes } from '../functions/slices.js';
import { strictOptions } from '../shared/base/options.js';
import { budgetSchema } from '../shared/steps/translators/budget.js';

/** They travel in each function's environment, which holds 4 KB in all. */
const DEFAULTS_BYTES = 2_500;

export const stackOptionsSchema = strictOptions({
  /** The languages, preset, model, index and so on, for requests and jobs that name none. */
  defaults: strictOptions(optionsSchema.shape)
    .refine(
      (defaults) => jsonBytes(defaults) <= DEFAULTS_BYTES,
      `must fit in ${DEFAULTS_BYTES} bytes. Send a longer glossary with each request, or put it in a folder's ${OPTIONS_FILE}`,
    )
    .prefault({}),
  /** For each function that edits. Half is the budget for models and indexes; 1,769 buys one whole core. */
  memoryMb: z.int().min(1024).max(10_240).default(2048),
  /** By default, pairs with no lexicon have it. `true`, or the folder that holds it, gives it to all. */
  encoder: z.union([z.boolean(), z.string().min(1)]).optional(),
  requestsPerSecond: z.number().positive().default(50),
  burst: z.int().positive().default(100),
  /** Workers at once in one job. */
  batchConcurrency: z.int().min(1).max(10_000).default(40),
  cacheDays: z.int().positive().default(30),
  /** A SearXNG server to look sentences up in. Setting it sends translations there. */
  searchUrl: z.url({ protocol: /^https?$/ }).optional(),
  /** Sends faulty sentences to Amazon Translate for a second opinion, which is charged by the character. */
  translator: z.literal('amazon').optional(),
  /** The most that one request, or one chunk of a job, may send to it. */
  translatorBudget: budgetSchema.optional(),
  /** An SNS topic that hears of every alarm. */
  alarmTopicArn: z.string().optional(),
});

export type LacunaProps = z.input<typeof stackOptionsSchema>;
export type StackOptions = z.output<typeof stackOptionsSchema>;
