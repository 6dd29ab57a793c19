import type { Model } from '../base/models/model.js';
import { createLanguage } from './analysis/create-language.js';
import type { Language } from './language.js';
import { loadModule } from './languages/modules.js';
import { taggerPart } from './tagger/tagger.js';

export { parseLanguage } from './parse-language.js';
export { simplifyTag } from './simplify-tag.js';

/** `code` is as `parseLanguage` gives it. Each language is loaded once for a model. */
export function loadLanguage(model: Model, code: string): Promise<Language> {
  return model.keep(`language.${code}`, async () =>
    createLanguage(code, ...(await Promise.all([loadModule(model, code), model.load(taggerPart, code)]))),
  );
}
