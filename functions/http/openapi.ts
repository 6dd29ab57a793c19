import * as z from 'zod';
import { failureSchema } from '../../shared/base/contract.js';
import { VERSION } from '../../shared/base/version.js';
import { jobIdSchema, jobSchema } from '../batch/job.js';
import {
  catalogueSchema,
  documentReplySchema,
  documentRequestSchema,
  errorSchema,
  healthSchema,
  OPERATION_NAMES,
  OPERATIONS,
  type OperationName,
  rowsSchema,
} from './schemas.js';

const ERRORS = {
  400: 'The request cannot be used',
  403: 'The request is not signed, or its signer may not call the API',
  404: 'No such model, index or job',
  413: 'The request is past a limit',
  429: 'Too many requests; try again shortly',
  500: 'A fault in Lacuna, or a damaged model',
  503: 'The request could not be started in time, or nothing can be edited; try again shortly',
};
const WAIT = { headers: { 'Retry-After': { description: 'Seconds to wait first', schema: { type: 'integer' } } } };

function jsonSchema(schema: z.ZodType): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    override: ({ jsonSchema: made }) => {
      if (made.maximum === Number.MAX_SAFE_INTEGER) delete made.maximum;
      if (made.minimum === Number.MIN_SAFE_INTEGER) delete made.minimum;
    },
  });
  return rest;
}

const json = (schema: object): object => ({ content: { 'application/json': { schema } } });

/** The OpenAPI 3.1 description, made from the schemas that validate requests. */
export function openApi(): object {
  const names = new Map<z.ZodType, string>();
  /** A schema that is used twice keeps its first name. */
  function named(name: string, schema: z.ZodType): object {
    if (!names.has(schema)) names.set(schema, name);
    return { $ref: `#/components/schemas/${names.get(schema)}` };
  }
  const object = (properties: object): object => ({ type: 'object', properties, required: Object.keys(properties) });
  const responses = (schema: object): object => ({
    200: { description: 'Done', ...json(schema) },
    ...Object.fromEntries(Object.keys(ERRORS).map((status) => [status, { $ref: `#/components/responses/${status}` }])),
  });

  function post(name: OperationName): object {
    const { summary, rows, options, row, result } = OPERATIONS[name];
    const title = name[0].toUpperCase() + name.slice(1);
    // Open, because the rows stand beside the options.
    const settings = jsonSchema(z.object(options.shape));
    const segment = named(`${title}Row`, row);
    const many = object({ [rows]: { ...jsonSchema(rowsSchema(z.unknown())), items: segment } });
    const outcome = { anyOf: [named(`${title}Result`, result), named('Failure', failureSchema)] };
    const [body, reply] = [
      { allOf: [settings, { anyOf: [many, segment] }] },
      object({ results: { type: 'array', items: outcome } }),
    ];
    const either = (rows: object, title: string, whole: z.ZodType): object =>
      name === 'edit' ? { anyOf: [rows, named(title, whole)] } : rows;
    return {
      operationId: name,
      summary,
      requestBody: { required: true, ...json(either(body, 'DocumentRequest', documentRequestSchema)) },
      responses: responses(either(reply, 'DocumentReply', documentReplySchema)),
    };
  }

  const paths = {
    ...Object.fromEntries(OPERATION_NAMES.map((name) => [`/v1/${name}`, { post: post(name) }])),
    '/v1/health': {
      get: {
        operationId: 'health',
        summary: 'Whether the API is up, without waiting for any editing',
        responses: responses(named('Health', healthSchema)),
      },
    },
    '/v1/models': {
      get: {
        operationId: 'models',
        summary: 'List models and indexes',
        responses: responses(named('Catalogue', catalogueSchema)),
      },
    },
    '/v1/jobs/{id}': {
      get: {
        operationId: 'job',
        summary: "A batch job's status",
        parameters: [{ name: 'id', in: 'path', required: true, schema: jsonSchema(jobIdSchema) }],
        responses: responses(named('Job', jobSchema)),
      },
    },
  };
  // API Gateway's own refusals have only a message.
  const refusal = json(named('Error', z.union([errorSchema, z.object({ message: z.string() })])));
  return {
    openapi: '3.1.0',
    info: { title: 'Lacuna', version: VERSION },
    security: [{ sigv4: [] }],
    paths,
    components: {
      schemas: Object.fromEntries([...names].map(([schema, name]) => [name, jsonSchema(schema)])),
      responses: Object.fromEntries(
        Object.entries(ERRORS).map(([status, why]) => [
          status,
          { description: why, ...(['429', '503'].includes(status) && WAIT), ...refusal },
        ]),
      ),
      securitySchemes: {
        sigv4: { type: 'apiKey', name: 'Authorization', in: 'header', 'x-amazon-apigateway-authtype': 'awsSigv4' },
      },
    },
  };
}
