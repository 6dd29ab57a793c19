import * as z from 'zod';
import { InputError } from '../../shared/base/errors.js';
import type { OptionsInput } from '../options.js';
import { isObject, validate } from '../validate.js';
import { OPERATIONS, type OperationName, type RequestOptions, rowsSchema } from './schemas.js';

export interface Request {
  options: RequestOptions;
  /** Not yet checked: a bad row fails alone. */
  rows: unknown[];
}

const anyRows = rowsSchema(z.unknown());

export function parseRequest(name: OperationName, body: unknown, defaults: OptionsInput): Request {
  const { rows: list, options: schema } = OPERATIONS[name];
  if (!isObject(body) || !(list in body || 'mt' in body)) {
    throw new InputError(`The request must be an object such as {"${list}": [{"source": "…", "mt": "…"}]}.`);
  }
  const { [list]: rows, ...fields } = list in body ? body : asList(body, list, schema);
  // Passages have a preset of their own, which only the request itself changes.
  const inherited = name === 'passages' ? { ...defaults, preset: undefined } : defaults;
  return {
    rows: validate(anyRows, rows, `"${list}"`),
    options: validate(schema, { ...inherited, ...fields }, 'The request'),
  };
}

/** One segment may stand at the top of the request, beside the options. */
function asList(body: object, list: string, options: z.ZodObject): Record<string, unknown> {
  const fields = (areOptions: boolean): object =>
    Object.fromEntries(Object.entries(body).filter(([key]) => Object.hasOwn(options.shape, key) === areOptions));
  return { ...fields(true), [list]: [fields(false)] };
}
