import { loadVocabulary } from '../../analysis/vocabulary.js';
import type { LanguageProfile } from '../../profile.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { FRENCH_MEASURES, FRENCH_SIGNS } from './measures.js';
import { FRENCH_NUMBERS } from './numbers.js';

export const FRENCH: LanguageProfile = {
  code: 'fr',
  scripts: 'Latn',
  abbreviations: 'mm mme mlle dr pr st ste cf ex env av bd fig pp janv févr oct nov déc',
  functionWords: FUNCTION_WORD_LIST,
  lightWords: "le la les l' un une des du de d' que qu'",
  politeWords: 'veuillez',
  negation: {
    words: NEGATION_LIST,
    implied: `in+ im(p|m|b)+ irr+ ill+ dés+ mé(c|f)+ manqu* refus* interdi* ignor* absen* échou* échec évit* empêch*
      peu faute peine cess* ni(e|é|er|ent)`,
    concord: true,
    follows: true,
  },
  limits: {
    only: "seulement uniquement seul(|e|s|es) exclusivement unique juste (ne|n')_*(|_*|_*_*|_*_*_*)_(que|qu')",
    atLeast: 'au_moins minimum minimal* du_moins ou_plus',
    atMost: "au_plus maximum maximal* jusqu'à ou_moins",
    except: 'sauf à_moins excepté hormis exception à_part',
    always: 'toujours chaque_fois',
    permanently: 'définitivement définiti* permanen* pour_toujours à_jamais irréversibl*',
    never: 'jamais',
    all: 'tout tous toute toutes chaque chacun(|e) ensemble enti(er|ère) totalité',
    before: 'avant auparavant préalable* plus_tôt',
    after: 'après ensuite suite plus_tard puis une_fois',
    must: `doi(s|t|vent|ve) dev(ez|ons|ra|ront|rez|ait|aient) dû faut faudra fallait obligatoire* oblig* nécessaire*
      requis* tenu(|e|s|es)`,
  },
  numberReader: FRENCH_NUMBERS,
  measures: FRENCH_MEASURES,
  signs: FRENCH_SIGNS,
  translationRoots: 'tradu(c|i)',
  headers: {
    source: '(texte|terme)source',
    mt: 'traductionautomatique',
    target: '(|texte|terme)cible traduction',
    notes: 'commentaire(|s)',
    term: 'terme',
  },
  typography: {
    quotes: '«»«»',
    spacedHighMarks: true,
  },
  syntax: {
    termsStandAlone: true,
    articles: "le la l' les un une",
    predeterminers: 'tout toute toutes tous',
    relatives: 'qui que',
  },
  lengthWeight: 0.87,
  featureCode: 3,
  loadModule: async (model) => (await import('./index.js')).french(await loadVocabulary(model, 'fr')),
  loadGrammar: async (usage) => usage && (await import('./grammar/index.js')).french(usage),
};
