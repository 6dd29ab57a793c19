import * as z from 'zod';
import { resultSchema, segmentSchema, spanSchema } from '../../base/contract.js';
import { LIMITS } from '../../base/limits.js';

const highlightSchema = z.object({
  word: z.string().describe("The question's word"),
  output: spanSchema.optional().describe('Where the output has it; absent if only the source does'),
  source: spanSchema.optional().describe('The source text that says it'),
  restored: z.boolean().describe('Whether an edit put it there'),
});

const indexTermSchema = z.object({
  text: z.string(),
  kind: z.enum(['translation', 'name']),
  weight: z.number().min(0).max(1).describe('What to count it as, where a word of the output counts as 1'),
  source: spanSchema,
});

export const passageSchema = resultSchema.extend({
  highlights: z.array(highlightSchema).optional().describe('With a question'),
  terms: z.array(indexTermSchema).optional().describe('With no question: words to index beside the output'),
});

export const answerSchema = segmentSchema.extend({
  output: segmentSchema.shape.mt.optional().describe('The text that the answer is in; by default, mt'),
  answer: z
    .union([z.string().min(1).max(LIMITS.questionCharacters), spanSchema])
    .describe('A span of the output, or some text that stands in it'),
});

export const locatedAnswerSchema = answerSchema.extend({
  output: z.string(),
  sourceSpan: spanSchema
    .extend({ text: z.string() })
    .nullable()
    .describe('What the answer translates, if that is known'),
  notices: resultSchema.shape.notices,
});

export type Answer = z.infer<typeof answerSchema>;
export type LocatedAnswer = z.infer<typeof locatedAnswerSchema>;
export type Highlight = z.infer<typeof highlightSchema>;
export type IndexTerm = z.infer<typeof indexTermSchema>;
export type Passage = z.infer<typeof passageSchema>;
