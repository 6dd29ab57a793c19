// The API's requests and replies. They give the validation, the client's types and the OpenAPI file.
import * as z from 'zod';
import {
  failureSchema,
  insertionSchema,
  resultSchema,
  segmentSchema,
  translationSchema,
} from '../../shared/base/contract.js';
import { LIMITS } from '../../shared/base/limits.js';
import { strictOptions } from '../../shared/base/options.js';
import { FORMAT_NAMES } from '../../shared/formats/formats.js';
import { answerSchema, locatedAnswerSchema, passageSchema } from '../../shared/tools/passages/contract.js';
import { namedReleaseSchema } from '../library/release.js';
import { optionsSchema } from '../options.js';

const requestOptions = strictOptions({
  ...optionsSchema.shape,
  offsets: z.enum(['utf16', 'codePoints']).default('utf16').describe('The unit of every offset, in and out'),
});

const passageOptions = strictOptions({
  ...requestOptions.shape,
  question: z.string().max(LIMITS.questionCharacters).optional().describe('In the target language'),
});

const onSegments = { rows: 'segments', options: requestOptions, row: segmentSchema, result: resultSchema } as const;

/** Each is `POST /v1/<name>`. `rows` names the request's list. */
export const OPERATIONS = {
  edit: { ...onSegments, summary: 'Run the whole pipeline' },
  detect: { ...onSegments, summary: 'Find what was dropped, and edit nothing' },
  insert: { ...onSegments, row: insertionSchema, summary: 'Repair findings, or place your own words' },
  replace: {
    ...onSegments,
    row: translationSchema,
    summary: 'Swap sentences and clauses for human ones from an index',
  },
  passages: {
    rows: 'passages',
    options: passageOptions,
    row: segmentSchema,
    result: passageSchema,
    summary: 'Restore and highlight what bears on a question, or list extra terms to index',
  },
  locate: {
    ...onSegments,
    rows: 'passages',
    row: answerSchema,
    result: locatedAnswerSchema,
    summary: "Find the source text behind a span of a translation, such as a reader's answer",
  },
} as const;

export type OperationName = keyof typeof OPERATIONS;
export const OPERATION_NAMES = Object.keys(OPERATIONS) as OperationName[];

type Operation<Name extends OperationName> = (typeof OPERATIONS)[Name];
export type RowOf<Name extends OperationName> = z.input<Operation<Name>['row']>;
export type OptionsOf<Name extends OperationName> = z.input<Operation<Name>['options']>;
export type OutcomeOf<Name extends OperationName> = z.output<Operation<Name>['result'] | typeof failureSchema>;
/** The options of any request, after validation. */
export type RequestOptions = z.output<typeof passageOptions>;

export const rowsSchema = <Row extends z.ZodType>(row: Row): z.ZodArray<Row> =>
  z.array(row).max(LIMITS.requestSegments, `more than the limit of ${LIMITS.requestSegments} in one request`);

/** What `POST /v1/edit` takes in the place of segments. */
export const documentRequestSchema = strictOptions({
  ...requestOptions.shape,
  document: z.strictObject({
    mt: z.string().describe('The whole translated file'),
    source: z.string().optional().describe('The whole source file, unless the translated one holds it'),
    name: z.string().max(1024).optional().describe("The translated file's name, whose extension tells its format"),
    format: z.enum(FORMAT_NAMES).optional(),
  }),
});
export type DocumentRequest = z.input<typeof documentRequestSchema>;

export const documentReplySchema = z.object({
  format: z.string(),
  output: z.string().describe('The translated file with its edits'),
  results: z.array(z.looseObject({ line: z.int() })).describe('A result, a failure or a skipped segment for each unit'),
  notices: z.array(z.string()),
});
export type DocumentReply = z.infer<typeof documentReplySchema>;

export const catalogueSchema = z.object({
  version: z.string().describe('Of the model that a request gets when it names none'),
  pairs: z.array(z.string()).describe('The directions that it knows, such as zh-en'),
  models: z.array(namedReleaseSchema),
  indexes: z.array(namedReleaseSchema),
});
export type Catalogue = z.infer<typeof catalogueSchema>;

export const healthSchema = z.object({
  status: z.literal('ok'),
  version: z.string().describe('Of Lacuna'),
  workers: z.int().optional().describe('Under lacuna serve, the worker processes that are ready'),
  running: z.int().optional().describe('Under lacuna serve, the requests that they are working on'),
  waiting: z.int().optional().describe('Under lacuna serve, the requests in the queue'),
});
export type Health = z.infer<typeof healthSchema>;

export const errorSchema = z.object({ error: failureSchema.shape.error });
