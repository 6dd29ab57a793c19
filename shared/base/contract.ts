// What goes in and what comes out. These schemas give the types, the validation and the OpenAPI file.
import * as z from 'zod';
import { LIMITS } from './limits.js';

const offset = z.int().nonnegative();
const probability = z.number().min(0).max(1);
const segmentText = z
  .string()
  .max(LIMITS.segmentCharacters, `is longer than the limit of ${LIMITS.segmentCharacters} characters`);

export const spanSchema = z.object({ start: offset, end: offset });

export const segmentSchema = z.looseObject({
  id: z.union([z.string(), z.number()]).nullish(),
  source: segmentText,
  mt: segmentText,
  sourceLang: z.string().nullish(),
  targetLang: z.string().nullish(),
  alternatives: z.array(segmentText).max(LIMITS.alternatives).nullish().describe("Other engines' translations"),
});

export const SEVERITIES = ['minor', 'major', 'critical'] as const;
export const FINDING_KINDS = [
  'omission',
  'number',
  'name',
  'negation',
  'markup',
  'term',
  'addition',
  'alternative',
  'memory',
  'untranslated',
  'plural',
  'structure',
  'script',
] as const;

const findingSchema = spanSchema.extend({
  kind: z.enum(FINDING_KINDS),
  text: z.string().describe('The source between start and end'),
  at: offset.optional().describe('Where the missing text belongs in mt'),
  target: spanSchema.optional().describe('The text of mt that differs from the source, or was added'),
  link: z.string().optional().describe('The address of a link or image that the translation lacks'),
  forms: z.array(z.string()).optional().describe('The plural categories that the translation lacks'),
  severity: z.enum(SEVERITIES),
  confidence: probability,
  suggestions: z.array(z.string()),
  suggestionOnly: z
    .boolean()
    .optional()
    .describe('Its suggestions are not proved, or not allowed, so no edit makes them'),
});

const editSchema = spanSchema.extend({
  kind: z.enum(['insert', 'substitute', 'replace']),
  text: z.string(),
  confidence: probability,
  origin: z.string().describe('Where the text came from'),
  finding: offset.optional().describe('The index of the finding that this edit repairs'),
});

const secondOpinionSchema = z.object({
  calls: offset.describe('Requests that were sent to the translator for this segment'),
  characters: offset.describe("The segment's and the glossary's characters in them"),
  turnedDown: z.array(z.object({ source: spanSchema, origin: z.string(), text: z.string(), reason: z.string() })),
});

export const resultSchema = segmentSchema.extend({
  output: z.string(),
  verdict: z.enum(['ok', 'edited', 'review', 'retranslate']),
  reason: z.string().optional().describe('Why all of mt was rejected'),
  risk: probability,
  signature: z.string(),
  findings: z.array(findingSchema),
  edits: z.array(editSchema),
  notices: z.array(z.string()).optional().describe('What could not be checked or looked up'),
  secondOpinion: secondOpinionSchema.optional(),
  words: z.array(spanSchema.extend({ score: probability })).optional(),
  links: z.array(z.object({ source: spanSchema, output: spanSchema })).optional(),
});

/** A row that could not be processed. It keeps whatever fields it came with. */
export const failureSchema = z.looseObject({
  error: z.object({ message: z.string(), line: z.int().optional(), retry: z.boolean().optional() }),
});

/** A segment with the text to put into it: findings from detection, or the caller's own words. */
export const insertionSchema = segmentSchema.extend({
  findings: z.array(findingSchema).optional(),
  insert: z.array(z.object({ text: segmentText.min(1), source: spanSchema.optional() })).optional(),
});

/** Entries that share a source are all accepted, and the first is preferred. One with no languages fits any pair. */
const termSchema = z.object({
  source: segmentText.min(1),
  target: segmentText.min(1),
  sourceLang: z.string().optional(),
  targetLang: z.string().optional(),
});

/** A row for replacement alone, which needs no source. */
export const translationSchema = segmentSchema.extend({ source: segmentText.nullish() });

export const settingsSchema = z.object({
  from: z.string().optional().describe('The source language of rows that name none'),
  to: z.string().optional().describe('The target language of rows that name none'),
  preset: z.enum(['safe', 'adequacy']).default('safe'),
  mode: z.enum(['apply', 'suggest']).default('apply'),
  minConfidence: probability.optional().describe('An edit with less confidence is only a suggestion'),
  repair: z
    .array(z.enum(FINDING_KINDS))
    .optional()
    .describe('The kinds of finding that may be repaired; by default, all'),
  explain: z.boolean().default(false),
  detector: z.enum(['learned', 'rule']).default('learned'),
  inserter: z.enum(['ranker', 'bayes', 'rule']).default('ranker'),
  glossary: z.array(termSchema).optional(),
  doNotTranslate: z.array(segmentText.min(1)).optional().describe('Text that a translation must keep as it is'),
});

/** UTF-16 offsets; `end` is exclusive. */
export type Span = z.infer<typeof spanSchema>;
export type Segment = z.infer<typeof segmentSchema>;
export type Severity = (typeof SEVERITIES)[number];
export type Finding = z.infer<typeof findingSchema>;
export type Edit = z.infer<typeof editSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type Insertion = z.infer<typeof insertionSchema>;
export type Term = z.infer<typeof termSchema>;
export type Translation = z.infer<typeof translationSchema>;
export type Settings = z.infer<typeof settingsSchema>;
export type Outcome = Result | Failure;

export const isFailure = (outcome: Outcome): outcome is Failure => outcome.error !== undefined;
