import * as z from 'zod';
import { InputError, messageOf } from '../errors.js';

/** JSON that fits a schema. Otherwise an error of `complaint` and the cause. */
export function parseJson<Schema extends z.ZodType>(schema: Schema, json: string, complaint: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    throw new InputError(`${complaint}\n${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}

/** JSON for people to read, as a whole file. */
export const formatJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
