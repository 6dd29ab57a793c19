import type { Model } from '../base/models/model.js';
import { createLanguage } from './analysis/create-language.js';
import type { Language } from './language.js';
import { profileOf } from './languages/index.js';
import type { LanguageModule } from './module.js';
import type { LanguageProfile } from './profile.js';
import { taggerPart } from './tagger/tagger.js';

export { parseLanguage } from './parse-language.js';
export { simplifyTag } from './simplify-tag.js';

export const loadModule = async (model: Model, profile: LanguageProfile): Promise<LanguageModule> =>
  profile.loadModule?.(model) ?? (await import('./analysis/listed-module.js')).listedModule(profile);

/** `code` is as `parseLanguage` gives it, and `tag` as `languageTag` does. Each is loaded once for a model. */
export function loadLanguage(model: Model, code: string, tag = code): Promise<Language> {
  return model.keep(`language.${tag}`, async () => {
    if (tag !== code) return (await loadLanguage(model, code)).withTag(tag);
    const profile = profileOf(code);
    return createLanguage(profile, ...(await Promise.all([loadModule(model, profile), model.load(taggerPart, code)])));
  });
}
