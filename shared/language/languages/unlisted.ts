import { wordSet } from '../analysis/word-lists.js';
import { type LanguageProfile, LIMIT_MEANINGS } from '../profile.js';

/** CLDR gives a language one likely script. These have a choice. */
const CHOICES = Object.entries({ 'sr bs uz kk az mn': 'Latn Cyrl', 'ku ms ha': 'Latn Arab', pa: 'Guru Arab' });
const UNSPACED_SCRIPTS = wordSet('Hani Laoo Khmr Mymr');

/** What CLDR alone tells of a language. */
export function unlistedProfile(code: string): LanguageProfile {
  const likely = (new Intl.Locale(code).maximize().script ?? '').replace(/^Han[st]$/, 'Hani');
  return {
    code,
    scripts: CHOICES.find(([codes]) => wordSet(codes).has(code))?.[1] ?? likely,
    unspaced: UNSPACED_SCRIPTS.has(likely),
    abbreviations: 'dr dra mr mrs prof sr sra srta st sig ул гг им',
    functionWords: '',
    negation: { words: '', implied: '' },
    limits: Object.fromEntries(LIMIT_MEANINGS.map((limit) => [limit, ''])) as LanguageProfile['limits'],
    typography: { quotes: '“”‘’', stop: likely === 'Laoo' ? '' : undefined },
  };
}

/** Without these, any text in Arabic script would be taken for Arabic. */
export const UNLISTED_FUNCTION_WORDS: Record<string, string> = {
  fa: 'در به از که این را با است برای آن یک خود تا بر هم شده می های بود شد من ما',
  ur: 'کے میں کی ہے اور سے کا کو نے پر یہ ہیں کہ بھی تھا نہیں ایک لیے',
};

/** Those of Esperanto, Slovak and Bengali. */
export const UNLISTED_TRANSLATION_ROOTS = 'traduk preklad অনুবাদ';
