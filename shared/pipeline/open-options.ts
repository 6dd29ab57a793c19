import { memoryCache } from '../base/cache.js';
import { type Model, openModel } from '../base/models/model.js';
import { openSources } from '../replace/sources.js';
import type { EditorOptions } from './editor.js';

/** The same options with what they name opened, for many editors to share. */
export async function openOptions(options: EditorOptions): Promise<EditorOptions & { model: Model }> {
  const [model, [corpus], [search]] = await Promise.all([
    openModel(options.model),
    openSources({ ...options, search: undefined }),
    openSources({ search: options.search }),
  ]);
  return { ...options, model, corpus, search, cache: options.cache ?? memoryCache() };
}
