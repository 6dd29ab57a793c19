export type { BatchJob as Job } from '../functions/batch/job.js';
export type { Catalogue } from '../functions/http/schemas.js';
export { isFailure } from '../shared/base/contract.js';
export { amazonTranslator } from './amazon-translator.js';
export { type Client, createClient } from './client.js';
export { ApiError, type ClientOptions, type Credentials } from './transport.js';
