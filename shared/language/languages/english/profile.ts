import { loadVocabulary } from '../../analysis/vocabulary.js';
import type { LanguageProfile } from '../../profile.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { ENGLISH_MEASURES, ENGLISH_SIGNS } from './measures.js';
import { ENGLISH_NUMBERS } from './numbers.js';

export const ENGLISH: LanguageProfile = {
  code: 'en',
  scripts: 'Latn',
  abbreviations: `mr mrs ms dr prof st mt jr sr gen col lt sgt capt gov sen rep rev hon messrs vs cf al approx fig
    figs vol pp inc ltd co corp dept ave jan feb aug sep sept oct nov dec`,
  numberAbbreviations: 'no nos art ch sec p',
  functionWords: FUNCTION_WORD_LIST,
  lightWords: "a an the of 's that do does",
  politeWords: 'please',
  negation: {
    words: NEGATION_LIST,
    idioms: "never_more look_no_further none_the_less no_small why_(do_n't|not)",
    implied: `un+ in+ im(p|m|b)+ irr+ ill+ dis+ non* +(less|lessly|free) free fail* lack* refus* den(y|ies|ied|ying)
      reject* ignor* wrong* miss(ing|ed) absen* avoid* prevent* prohibit* forbid* ban(|s|ned) hardly barely scarcely
      rarely seldom few little stop* instead error declin* yet until off rather`,
  },
  limits: {
    only: 'only solely exclusively merely just sole alone',
    atLeast: 'at_least minimum no_(less|fewer)_than or_(more|above|higher|older|later)',
    atMost: 'at_most up_to maximum no_more_than not_more_than or_(less|fewer)',
    except: 'unless except excepting excluding apart_from other_than exception',
    always: 'always every_time',
    permanently: 'permanently permanent forever for_good irreversibl* irrevocabl*',
    never: 'never',
    all: 'all every each everything everyone everybody entire whole',
    before: 'before prior_to beforehand earlier ahead_of',
    after: 'after afterwards afterward following later once',
    must: 'must (have|has|had)_to need(|s|ed)_to required mandatory obliged shall',
  },
  numberReader: ENGLISH_NUMBERS,
  measures: ENGLISH_MEASURES,
  signs: ENGLISH_SIGNS,
  translationRoots: 'translat',
  headers: { term: 'term' },
  typography: {
    quotes: '“”‘’',
    titleCase: true,
    alwaysCapital: 'I',
  },
  syntax: {
    genderless: true,
    termsStandAlone: true,
    openCompounds: true,
    subjectFirst: true,
    serialComma: true,
    articles: 'the a an',
    predeterminers: 'all both such half',
    complementisers: 'that',
    possessives: "'s",
    relatives: 'that who whose',
    contractions: "n't 't 's 're 've 'll 'd 'm",
  },
  featureCode: 4,
  loadModule: async (model) => (await import('./index.js')).english(await loadVocabulary(model, 'en')),
  loadGrammar: async (usage) => usage && (await import('./grammar/index.js')).english(usage),
};
