// The manual's JSON and YAML, against the schema or the file that each block is an example of.
import { expect } from 'vitest';
import { parse } from 'yaml';
import type * as z from 'zod';
import { configSchema } from '../../cli/config.js';
import { documentRequestSchema } from '../../functions/http/schemas.js';
import { resultSchema } from '../../shared/base/contract.js';
import { locatedAnswerSchema, passageSchema } from '../../shared/tools/passages/contract.js';
import { read } from './pages.js';

const SCHEMAS: z.ZodType[] = [
  configSchema('.'),
  documentRequestSchema,
  resultSchema.shape.secondOpinion.unwrap().strict(),
  passageSchema.shape.terms.unwrap().element.strict(),
  passageSchema.shape.highlights.unwrap().element.strict(),
  locatedAnswerSchema.shape.sourceSpan.unwrap().strict(),
];

export function checkJson(text: string): void {
  const value = JSON.parse(text);
  expect(
    SCHEMAS.some((schema) => schema.safeParse(value).success),
    `No schema takes ${text}`,
  ).toBe(true);
}

/** Steps of a GitHub workflow, or a pre-commit configuration. */
export function checkYaml(text: string): void {
  const value = parse(text);
  const [used, known] = value.repos
    ? [value.repos[0].hooks, parse(read('.pre-commit-hooks.yaml'))].map((hooks) => hooks.map(({ id }) => id))
    : [value[0].with, parse(read('action.yml')).inputs].map(Object.keys);
  expect(known).toEqual(expect.arrayContaining(used));
}
