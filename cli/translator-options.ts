import { Option } from 'commander';
import { InputError } from '../shared/base/errors.js';
import type { EditorOptions } from '../shared/pipeline/editor.js';

export interface TranslatorFlags {
  translator?: string;
  translatorModel?: string;
}

/** These send text away, so no settings file may hold them. */
export const translatorOptions = (): Option[] => [
  new Option('--translator <url>', 'an OpenAI-compatible endpoint, or amazon; dropped clauses are sent to it'),
  new Option('--translator-model <name>', "the endpoint's model; its key is read from LACUNA_TRANSLATOR_KEY"),
];

export async function translatorOf(flags: TranslatorFlags): Promise<EditorOptions['translator']> {
  const { translator: url, translatorModel: model } = flags;
  if (url === undefined || url === 'amazon') {
    if (model !== undefined) throw new InputError('--translator-model needs --translator with an address.');
    return url && (await import('../client/amazon-translator.js')).amazonTranslator();
  }
  if (!model) throw new InputError('--translator takes amazon, or an address together with --translator-model.');
  return { url, model };
}
