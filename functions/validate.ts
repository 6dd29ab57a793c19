import type { z } from 'zod';
import { InputError, LimitError, messageOf } from '../shared/base/errors.js';

const SHOWN_ISSUES = 3;

/** `name` is what the error calls the value. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, name: string): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const issues = error.issues.slice(0, SHOWN_ISSUES);
  const causes = issues.map(({ path, message }) => [path.join('.'), message.slice(0, 300)].filter(Boolean).join(': '));
  const Kind = issues.some((issue) => issue.code === 'too_big' && issue.origin === 'array') ? LimitError : InputError;
  throw new Kind(`${name} cannot be used. ${causes.join('; ')}.`);
}

export function parseJson(bytes: ArrayBuffer | Uint8Array, name: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new InputError(`${name} is not JSON in UTF-8: ${messageOf(error)}.`);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
