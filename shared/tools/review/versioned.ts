import * as z from 'zod';
import { InputError } from '../../base/errors.js';
import { nameOf } from '../../base/io/bytes.js';
import { parseJson } from '../../base/io/json.js';
import { readText } from '../../base/io/read-text.js';

type Versioned = z.ZodObject<{ format: z.ZodLiteral<string>; version: z.ZodLiteral<number> }>;

/** Reads a JSON file that names its format and version. `what` is how a message describes such a file. */
export async function readVersioned<Schema extends Versioned>(
  path: string,
  schema: Schema,
  what: string,
  migrate = (saved: Record<string, unknown>) => saved,
): Promise<z.output<Schema>> {
  const [json, name] = [await readText(path), nameOf(path)];
  const { format, version } = schema.shape;
  const head = parseJson(z.object({ format, version: z.int() }), json, `${name} is not ${what}.`);
  if (head.version > version.value)
    throw new InputError(`${name} is from a newer release (format version ${head.version}). Update Lacuna to read it.`);
  return parseJson(z.preprocess(migrate, schema), json, `${name} is damaged.`);
}
