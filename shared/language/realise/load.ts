import type { Model } from '../../base/models/model.js';
import { loadLanguage } from '../index.js';
import { createRealiser } from './create-realiser.js';
import { plainGrammar } from './grammar.js';
import type { Realiser } from './realiser.js';
import { usagePart } from './usage.js';

/** A language with no rules of its own gets spacing, case and punctuation. */
export async function loadRealiser(model: Model, code: string): Promise<Realiser> {
  const [language, usage] = await Promise.all([loadLanguage(model, code), model.load(usagePart, code)]);
  const { profile } = language;
  return createRealiser(language, (await profile.loadGrammar?.(usage)) ?? plainGrammar(profile.typography), usage);
}
