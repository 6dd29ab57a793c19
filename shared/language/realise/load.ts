import type { Model } from '../../base/models/model.js';
import { loadLanguage } from '../index.js';
import { createRealiser } from './create-realiser.js';
import { type Grammar, PLAIN_GRAMMAR } from './grammar.js';
import type { Realiser } from './realiser.js';
import { type Usage, usagePart } from './usage.js';

const GRAMMARS = new Map<string, (usage: Usage) => Promise<Grammar>>([
  ['ar', async (usage) => (await import('../languages/arabic/grammar.js')).arabic(usage)],
  ['de', async (usage) => (await import('../languages/german/grammar/index.js')).german(usage)],
  ['en', async (usage) => (await import('../languages/english/grammar/index.js')).english(usage)],
  ['fr', async (usage) => (await import('../languages/french/grammar/index.js')).french(usage)],
]);

/** A language with no rules of its own gets spacing, case and punctuation. */
export async function loadRealiser(model: Model, code: string): Promise<Realiser> {
  const [language, usage] = await Promise.all([loadLanguage(model, code), model.load(usagePart, code)]);
  const grammar =
    code === 'zh'
      ? (await import('../languages/chinese/grammar.js')).CHINESE
      : usage && (await GRAMMARS.get(code)?.(usage));
  const plain = code === 'ja' ? { ...PLAIN_GRAMMAR, marks: { comma: '、', stop: '。' } } : PLAIN_GRAMMAR;
  return createRealiser(language, grammar ?? plain, usage);
}
