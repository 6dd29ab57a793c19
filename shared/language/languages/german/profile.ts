import { loadVocabulary } from '../../analysis/vocabulary.js';
import type { LanguageProfile } from '../../profile.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { GERMAN_MEASURES, GERMAN_SIGNS } from './measures.js';
import { GERMAN_NUMBERS } from './numbers.js';

export const GERMAN: LanguageProfile = {
  code: 'de',
  scripts: 'Latn',
  abbreviations: 'dr prof hr fr st nr ca bzw vgl ggf evtl inkl sog mio mrd abs abb bd str tel mr mrs jh al',
  functionWords: FUNCTION_WORD_LIST,
  lightWords: 'der die das den dem des ein eine einen einem einer eines dass',
  politeWords: 'bitte',
  conjunctions: { and: 'sowie' },
  negation: {
    words: NEGATION_LIST,
    implied: `un+ +(los|frei)(|e|em|en|er|es) kaum fehl* verb(ot|iet)* *weiger* scheiter* vermeid* verhinder*
      mangel* statt anstatt wenig* erst`,
    follows: true,
  },
  limits: {
    only: 'nur lediglich ausschließlich einzig* allein bloß erst',
    atLeast: 'mindestens wenigstens zumindest mindest* minimum oder_mehr ab',
    atMost: 'höchstens maximal* höchst* bis_zu bis oder_weniger',
    except: 'außer ausser es_sei_denn ausgenommen ausnahme sofern abgesehen wenn_nicht',
    always: 'immer stets jedes_mal jederzeit',
    permanently: 'dauerhaft* endgültig* permanent* für_immer unwiderruflich*',
    never: 'nie niemals',
    all: 'all(|e|em|en|er|es) jed(e|em|en|er|es) sämtlich* ganz* gesamt*',
    before: 'vor bevor vorher zuvor ehe davor vorab früher',
    after: 'nach nachdem danach später anschließend nachher',
    must: 'muss* muß* müss* erforderlich* notwendig* nötig verpflichtet pflicht* darf dürfen',
  },
  numberReader: GERMAN_NUMBERS,
  measures: GERMAN_MEASURES,
  signs: GERMAN_SIGNS,
  translationRoots: 'übersetz',
  headers: {
    source: 'quelle quelltext ausgangstext',
    mt: 'maschinelleubersetzung',
    target: 'ziel zieltext ubersetzung',
    notes: 'kommentar(|e)',
    term: 'begriff',
  },
  typography: {
    quotes: '„“‚‘',
    dottedOrdinals: true,
    capitalisesNouns: true,
  },
  syntax: { closedCompounds: true, commaBeforeClauses: true, articles: 'der die das ein eine' },
  lengthWeight: 0.87,
  featureCode: 2,
  loadModule: async (model) => (await import('./index.js')).german(await loadVocabulary(model, 'de')),
  loadGrammar: async (usage) => usage && (await import('./grammar/index.js')).german(usage),
};
