import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { type Run, runFiles } from '../run-files.js';
import { CacheFolder } from './cache/folder.js';
import { runCached } from './cache/run-cached.js';
import type { Checker } from './gather.js';

export interface CheckerFlags {
  threads: number;
  cache?: string | false;
}

export function checkerOf(options: EditorOptions, { threads, cache }: CheckerFlags): Checker {
  const editorOf = async (opened: EditorOptions): Promise<Run['editor']> =>
    (await import('../threads/pool.js')).threadedEditor(opened, threads);
  // The web and a translator may answer otherwise next time.
  if (cache === false || options.search || options.translator)
    return async (files, run) => runFiles(files, { ...run, editor: await editorOf(options) });
  return (files, run) => runCached(files, run, new CacheFolder(cache), options, editorOf);
}
