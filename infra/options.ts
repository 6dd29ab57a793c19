import * as z from 'zod';
import { OPTIONS_FILE } from '../functions/batch/job.js';
import { optionsSchema } from '../functions/options.js';
import { jsonBytes } from '../functions/slices.js';
import { validate } from '../functions/validate.js';
import { InputError } from '../shared/base/errors.js';
import { strictOptions } from '../shared/base/options.js';
import { budgetSchema } from '../shared/steps/translators/budget.js';

/** They travel in each function's environment, which holds 4 KB in all. */
const DEFAULTS_BYTES = 2_500;

/** The memory with which Lambda gives one whole core. */
export const CORE_MB = 1769;
/** With less, a function has no room for the encoder beside the models. */
export const ENCODER_MEMORY_MB = 1024;
/** For the steps of a job that read its whole file. Many accounts allow a function no more. */
export const WHOLE_FILE_MEMORY_MB = 3008;

const memory = z.int().min(512).max(10_240);

export const stackOptionsSchema = strictOptions({
  /** The languages, preset, model, index and so on, for requests and jobs that name none. */
  defaults: strictOptions(optionsSchema.shape)
    .refine(
      (defaults) => jsonBytes(defaults) <= DEFAULTS_BYTES,
      `must fit in ${DEFAULTS_BYTES} bytes. Send a longer glossary with each request, or put it in a folder's ${OPTIONS_FILE}`,
    )
    .prefault({}),
  /** For each function that edits: 2,048, or the quota. Half is the budget for models and indexes. */
  memoryMb: memory.optional(),
  /** The most memory that the account lets a function have. No function then asks for more. */
  memoryQuotaMb: memory.optional(),
  /** By default, pairs with no lexicon have it. `true`, or the folder that holds it, gives it to all. */
  encoder: z.union([z.boolean(), z.string().min(1)]).optional(),
  requestsPerSecond: z.number().positive().default(50),
  burst: z.int().positive().default(100),
  /** Workers at once in one job. By default, two jobs leave the API room in a new account's concurrency of 10. */
  batchConcurrency: z.int().min(1).max(10_000).default(4),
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

/** Fills in the defaults that depend on other options. */
export function stackOptions(props: LacunaProps) {
  const options = validate(stackOptionsSchema, props, "Lacuna's options");
  const { memoryQuotaMb = 10_240, memoryMb = Math.min(2048, memoryQuotaMb) } = options;
  if (memoryMb > memoryQuotaMb) throw new InputError(`memoryMb cannot be more than memoryQuotaMb, ${memoryQuotaMb}.`);
  const hasRoom = memoryMb >= ENCODER_MEMORY_MB;
  if (options.encoder && !hasRoom)
    throw new InputError(
      `The encoder needs a memoryMb of at least ${ENCODER_MEMORY_MB}, and this stack has ${memoryMb}.`,
    );
  return { ...options, memoryMb, memoryQuotaMb, encoder: hasRoom ? options.encoder : false };
}

export type LacunaProps = z.input<typeof stackOptionsSchema>;
export type StackOptions = ReturnType<typeof stackOptions>;
