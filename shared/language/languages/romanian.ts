import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const ROMANIAN: LanguageProfile = {
  code: 'ro',
  scripts: 'Latn',
  abbreviations: 'dl dna dr prof ing nr str art pag aprox ex sf bd mil mld alin',
  functionWords: `un o unui unei niște unor cel cea cei cele celor al a ai ale lui acest(|a|ui|ei|e|ea|or)
    aceast(ă|a) acești acel acea asta și sau ori nici dar iar însă ci că să dacă deoarece fiindcă când deși ca cum
    decât de la în din pe cu pentru prin spre către despre după fără între sub peste până asupra dintre printre într
    dintr printr eu mă m mi îmi mie meu mea mei mele tu te îți ți tău ta el ea ei ele îl îi l i le lor se s își său
    sa săi sale noi ne nostru noastră noștri noastre voi vă v dvs dumneavoastră care ce cine cărui cărei căror unde
    aici acolo fiecare tot toată toți toate fi fie fost sunt este e ești suntem sunteți era erau fiind am are avem
    aveți au avea va vor vom veți ar aș poate pot puteți putea trebuie nu n mai foarte deja
    ceea precum privind împotriva potrivit aceștia astfel`,
  negation: {
    words: 'nu n niciodată nimic nimeni nici niciun nicio niciunul niciuna niciunui niciunei nicăieri deloc fără',
    idioms: 'nu_(numai|doar) fără_îndoială',
    implied: 'ne+ in+ im(p|b)+ ile* lips* eșu* refuz* interzi* resping* evit* împiedic* abia eroare puțin*',
    concord: true,
  },
  limits: {
    only: 'doar numai exclusiv singur* unic* decât abia',
    atLeast: 'cel_puțin minim* măcar sau_mai_mul*',
    atMost: 'cel_mult maxim* până_la sau_mai_puțin*',
    except: 'excepți* în_afar(ă|a) decât_dacă dacă_nu exceptând',
    always: 'întotdeauna totdeauna mereu de_fiecare_dată',
    permanently: 'permanen* definitiv* pentru_totdeauna ireversibil*',
    never: 'niciodată nicicând',
    all: 'tot toat* toți tuturor totul fiecare fiecăr* orice întreg* întreag*',
    before: 'înainte* anterior* prealabil mai_devreme',
    after: 'după ulterior* apoi mai_târziu în_urma',
    must: 'trebui* obligatori* obligat* necesar* nevoie necesit*',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `zero, un unu una o, doi două, trei, patru, cinci, șase, șapte, opt, nouă, zece,
        unsprezece, doisprezece douăsprezece, treisprezece, (pai|patru)sprezece, cincisprezece, (șai|șase)sprezece, șaptesprezece,
        optsprezece, nouăsprezece`,
      ),
      ...counting(20, 10, 'douăzeci, treizeci, patruzeci, cincizeci, (șai|șase)zeci, șaptezeci, optzeci, nouăzeci'),
    },
    scales: {
      100: 'sută sute',
      1e3: 'mie mii',
      1e6: 'milion milioane mil',
      1e9: 'miliard(|e) mld',
      1e12: 'trilion trilioane',
    },
    ordinals: counting(
      1,
      1,
      `prim(|ul|a|ii|ele|ului|ei), doilea doua, treilea treia, patrulea patra, cincilea
        cincea, șaselea șasea, șaptelea șaptea, optulea opta, nouălea noua, zecelea zecea`,
    ),
    hints: {
      0.25: 'sfert',
      0.5: 'jumătate',
      2: 'ambii ambele amândoi amândouă dublu pereche',
      10: 'deceni(u|i)',
      12: 'duzină',
    },
    ambiguous: 'un una o nouă noua mie opta',
    conjunctions: 'și de',
    beforeScale: 'de',
    point: 'virgulă',
    percent: 'la_sută procente',
  },
  measures: { beforeUnit: 'de_', to: 'la', about: 'aproximativ aproape peste', belowZero: 'sub_zero' },
  translationRoots: 'traduc',
  typography: {
    quotes: '„”«»',
  },
  lengthWeight: 0.85,
};
