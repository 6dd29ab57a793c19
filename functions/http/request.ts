import * as z from 'zod';
import { isTooDeep } from '../../shared/base/depth.js';
import { InputError } from '../../shared/base/errors.js';
import { unknownOption } from '../../shared/base/options.js';
import { staleFields } from '../../shared/base/rows.js';
import type { OptionsInput } from '../options.js';
import { isObject, validate } from '../validate.js';
import { OPERATIONS, type OperationName, type RequestOptions, rowsSchema } from './schemas.js';

export interface Request {
  options: RequestOptions;
  /** Not yet checked: a bad row fails alone. */
  rows: unknown[];
  /** Those of the rows that have lost a field, which was nested too deeply to be sent back. */
  tooDeep: Set<unknown>;
}

const anyRows = rowsSchema(z.unknown());

export function parseRequest(name: OperationName, body: unknown, defaults: OptionsInput): Request {
  const { rows: list, options: schema, row } = OPERATIONS[name];
  if (!isObject(body) || !(list in body || 'mt' in body)) {
    throw new InputError(`The request must be an object such as {"${list}": [{"source": "…", "mt": "…"}]}.`);
  }
  const { [list]: rows, ...fields } = list in body ? body : asList(body, list, schema, row);
  const tooDeep = new Set<unknown>();
  function shallow(given: unknown): unknown {
    if (!isTooDeep(given)) return given;
    const fields = Object.entries(isObject(given) ? given : {});
    const kept = Object.fromEntries(fields.filter(([, value]) => !isTooDeep([value])));
    tooDeep.add(kept);
    return kept;
  }
  return {
    rows: validate(anyRows, rows, `"${list}"`).map(shallow),
    tooDeep,
    options: validate(schema, { ...defaults, ...fields }, 'The request'),
  };
}

/** One segment may stand at the top of the request, beside the options. There, a field of its own could be a misspelt option. */
function asList(body: object, list: string, options: z.ZodObject, row: z.ZodObject): Record<string, unknown> {
  const known = [...Object.keys(options.shape), ...Object.keys(row.shape)];
  const unknown = Object.keys(body).find((key) => !known.includes(key) && !staleFields(body).includes(key));
  if (unknown !== undefined)
    throw new InputError(`${unknownOption(unknown, known)}. A segment with fields of its own goes in "${list}".`);
  const fields = (areOptions: boolean): object =>
    Object.fromEntries(Object.entries(body).filter(([key]) => Object.hasOwn(options.shape, key) === areOptions));
  return { ...fields(true), [list]: [fields(false)] };
}
