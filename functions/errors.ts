import { InputError } from '../shared/base/errors.js';

/** A model, index, job or route that does not exist. */
export class NotFoundError extends InputError {}
