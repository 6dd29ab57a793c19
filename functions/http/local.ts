import { modelledPairs } from '../../shared/alignment/pair.js';
import { InputError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { openOptions } from '../../shared/pipeline/open-options.js';
import { editorOptionsIn } from '../../shared/pipeline/settings.js';
import { NotFoundError } from '../errors.js';
import { optionsSchema } from '../options.js';
import type { Backend } from './backend.js';

/** The API with no AWS: one model and one corpus, opened once, and a cache in memory. */
export async function localBackend(given: EditorOptions, onFault: Backend['onFault']): Promise<Backend> {
  const opened = await openOptions(given);
  const { model, corpus, search, encoder, loadEncoder, translator, translatorBudget, cache } = opened;
  // Wrong defaults are refused now, and not by every request.
  await createEditor(opened).editBatch([]);
  return {
    defaults: optionsSchema.parse({ ...given, model: undefined, search: search !== undefined }),
    async open(options) {
      const name = options.model ?? options.index;
      if (name)
        throw new NotFoundError(`This server has nothing named "${name}". Start it with --model or --corpus instead.`);
      if (options.search && !search) throw new InputError('This server has no search server. Start it with --search.');
      return {
        ...editorOptionsIn(options),
        model,
        corpus,
        encoder,
        loadEncoder,
        translator,
        translatorBudget,
        search: options.search ? search : undefined,
        cache,
      };
    },
    catalogue: async () => ({ version: model.version, pairs: modelledPairs(model), models: [], indexes: [] }),
    job: async () => undefined,
    millisecondsLeft: () => LIMITS.requestSeconds * 1000,
    onFault,
  };
}
