import type { Outcome, Segment } from '../../shared/base/contract.js';
import { InputError } from '../../shared/base/errors.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { CallOptions, EditorOptions } from '../../shared/pipeline/editor.js';
import { createLocator } from '../../shared/tools/passages/locate.js';
import { createPassageEditor } from '../../shared/tools/passages/passages.js';
import type { OperationName, RequestOptions } from './schemas.js';

type Run = (rows: Segment[], call: CallOptions) => Promise<Outcome[]>;

/** The core's call for each operation. The core checks each row itself. */
export const RUNNERS: Record<OperationName, (options: EditorOptions, request: RequestOptions) => Run> = {
  edit: (options) => createEditor(options).editBatch,
  detect: (options) => createEditor(options).detect,
  insert: (options) => createEditor(options).insert,
  replace(options) {
    if (options.corpus || options.search) return createEditor(options).replace;
    throw new InputError('Replacement needs human sentences. Name an "index", or start lacuna serve with --corpus.');
  },
  passages(options, { question }) {
    const edit = createPassageEditor(options);
    return (rows, call) => edit(rows, { ...call, question });
  },
  // Its results are rows too, but with no verdict.
  locate: (options) => createLocator(options) as unknown as Run,
};
