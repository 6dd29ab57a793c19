import { counting } from '../../../../shared/language/analysis/word-lists.js';
import type { LanguageProfile } from '../../../../shared/language/profile.js';

export const ESPERANTO: LanguageProfile = {
  code: 'eo',
  scripts: 'Latn',
  abbreviations: 'ekz ktp',
  functionWords: 'la kaj aŭ sed de al en por kun ke (m|v|l|ŝ|ĝ|n|il)i(|n|a) est(i|as|is|os) ne',
  negation: { words: 'ne neni(u|o|am|e)* sen', idioms: 'ne_nur', implied: 'mal+ ne+' },
  limits: {
    only: 'nur',
    atLeast: 'almenaŭ',
    atMost: 'maksimume ĝis',
    except: 'krom escepte',
    always: 'ĉiam',
    permanently: 'por_ĉiam',
    never: 'neniam',
    all: 'ĉiu*',
    before: 'antaŭ*',
    after: 'post*',
    must: 'dev(as|is|os)',
  },
  numbers: {
    cardinals: counting(0, 1, 'nul, unu, du, tri, kvar, kvin, ses, sep, ok, naŭ'),
    scales: { 10: 'dek', 100: 'cent', 1000: 'mil', 1000000: 'miliono(|j)' },
    compounds: true,
  },
  typography: { quotes: '“”‘’' },
};
