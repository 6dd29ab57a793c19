import { Option } from 'commander';
import { InputError } from '../shared/base/errors.js';
import type { EditorOptions } from '../shared/pipeline/editor.js';
import { parseCount } from './parsers.js';

export interface TranslatorFlags {
  translator?: string;
  translatorModel?: string;
  translatorCalls?: number;
  translatorCharacters?: number;
}

/** These send text away, so no settings file may hold them. */
export const translatorOptions = (): Option[] => [
  new Option('--translator <url>', 'an OpenAI-compatible endpoint, or amazon; faulty sentences are sent to it'),
  new Option('--translator-model <name>', "the endpoint's model; its key is read from LACUNA_TRANSLATOR_KEY"),
  new Option('--translator-calls <count>', 'the most requests to send it in this run').argParser(parseCount),
  new Option('--translator-characters <count>', 'the most characters of yours to send it').argParser(parseCount),
];

export function translatorBudgetOf(flags: TranslatorFlags): EditorOptions['translatorBudget'] {
  const { translator, translatorCalls: calls, translatorCharacters: characters } = flags;
  if (calls === undefined && characters === undefined) return undefined;
  if (!translator) throw new InputError('A budget of calls or characters needs --translator.');
  return { calls, characters };
}

export async function translatorOf(flags: TranslatorFlags): Promise<EditorOptions['translator']> {
  const { translator: url, translatorModel: model } = flags;
  if (url === undefined || url === 'amazon') {
    if (model !== undefined) throw new InputError('--translator-model needs --translator with an address.');
    return url && (await import('../client/amazon-translator.js')).amazonTranslator();
  }
  if (!model) throw new InputError('--translator takes amazon, or an address together with --translator-model.');
  return { url, model };
}
