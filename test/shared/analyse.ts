import { openModel } from '../../shared/base/models/model.js';
import { loadLanguage } from '../../shared/language/index.js';
import type { Analysis } from '../../shared/language/language.js';

const model = await openModel();

/** Analyses a source and its translation. `pair` is such as `de-en`. */
export async function analysePair(pair: string, source: string, target: string): Promise<[Analysis, Analysis]> {
  const [from, to] = await Promise.all(pair.split('-').map((code) => loadLanguage(model, code)));
  return [from.analyse(source), to.analyse(target)];
}
