import { loadVocabulary } from '../../analysis/vocabulary.js';
import type { LanguageProfile } from '../../profile.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { ARABIC_MEASURES, ARABIC_SIGNS } from './measures.js';
import { ARABIC_NUMBERS } from './numbers.js';

export const ARABIC: LanguageProfile = {
  code: 'ar',
  scripts: 'Arab',
  abbreviations: 'د ا م ص',
  functionWords: FUNCTION_WORD_LIST,
  lightWords: 'ال',
  politeWords: 'يرجي الرجاء رجاء',
  conjunctions: { or: 'او' },
  negation: {
    words: NEGATION_LIST,
    implied: 'ما الا (|ي|ت|ال)(مستحيل|مجهول|رفض|فشل|منع|ممنوع|فتقر|جهل|تعذر|حظر|محظور|عجز|نفي|تجنب)*',
    concord: true,
  },
  limits: {
    only: 'فقط فحسب وحد* (|ال)وحيد* حصر* سوي الا مجرد',
    atLeast: 'علي_الاقل (|ال)ادني لا_(ي|ت)قل او_اكثر',
    atMost: 'علي_الاكثر (|ال)اقصي حتي (ي|ت)صل_الي لا_(ي|ت)زيد او_اقل',
    except: 'استثناء عدا الا عدا ما_لم سوي',
    always: 'دائما دوما',
    permanently: 'نهائي* دائم* الابد',
    never: 'ابدا قط مطلقا اطلاقا',
    all: 'كل جميع* (|ال)جميع كافة',
    before: 'قبل مسبقا سابقا',
    after: 'بعد بعدما عقب لاحقا ثم',
    must: 'يجب يتعين يلزم لا_بد ينبغي ضروري* مطلوب* الزامي* علي',
  },
  numberReader: ARABIC_NUMBERS,
  measures: ARABIC_MEASURES,
  signs: ARABIC_SIGNS,
  translationRoots: 'ترجم',
  headers: { source: 'المصدر النصالاصلي', target: 'الترجمة' },
  typography: {
    quotes: '”“’‘',
    comma: '،',
    questionMark: '؟',
  },
  syntax: { joinsNext: 'و ف ب ل ك س', alsoEndsWord: 'ك' },
  featureCode: 1,
  loadScript: async (model) => model.load((await import('./transliteration.js')).arabicPart, 'ar'),
  loadModule: async (model) => (await import('./index.js')).arabic(await loadVocabulary(model, 'ar')),
  loadGrammar: async (usage) => usage && (await import('./grammar.js')).arabic(usage),
};
