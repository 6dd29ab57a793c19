import { ModelError } from '../../base/errors.js';
import type { Storable } from '../../base/models/container.js';
import { type Model, type PartKind, partName } from '../../base/models/model.js';
import { type Vocabulary, vocabularyPart } from '../analysis/vocabulary.js';
import type { LanguageModule } from '../module.js';
import { charactersPart } from './chinese/characters.js';

/** Without its data a module would cut and stem words otherwise than the lexicons expect. */
async function required<Data extends Storable, Loaded>(
  model: Model,
  part: PartKind<Data, Loaded>,
  code: string,
): Promise<Loaded> {
  const loaded = await model.load(part, code);
  if (!loaded) throw new ModelError(`The model has no ${partName(part, code)}, so it is damaged.`);
  return loaded;
}

const MODULES = new Map<string, (vocabulary: Vocabulary, model: Model) => Promise<LanguageModule>>([
  ['ar', async (vocabulary) => (await import('./arabic/index.js')).arabic(vocabulary)],
  ['de', async (vocabulary) => (await import('./german/index.js')).german(vocabulary)],
  ['en', async (vocabulary) => (await import('./english/index.js')).english(vocabulary)],
  ['fr', async (vocabulary) => (await import('./french/index.js')).french(vocabulary)],
  [
    'zh',
    async (vocabulary, model) =>
      (await import('./chinese/index.js')).chinese(vocabulary, await required(model, charactersPart, 'zh')),
  ],
]);

export async function loadModule(model: Model, code: string): Promise<LanguageModule> {
  const create = MODULES.get(code);
  if (!create) return (await import('./generic.js')).generic(code);
  return create(await required(model, vocabularyPart, code), model);
}
