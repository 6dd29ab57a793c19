import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const HUNGARIAN: LanguageProfile = {
  code: 'hu',
  scripts: 'Latn',
  abbreviations: 'dr prof id ifj pl kb ill ún vö ld u sz krt tel özv st',
  functionWords: `a az egy és s meg vagy de hanem hogy mert ha amikor míg bár mint is sem se pedig tehát így úgy
    azonban illetve valamint alatt felett fölött mellett között előtt után mögött szerint miatt nélkül ellen által
    számára részére során óta felé körül keresztül belül át el ki be fel le én te ő mi ti ők ön önök engem őt őket
    nekem neki nekünk nekik vele velük rá róla benne maga magát ez ezt azt ezek azok ennek annak ebben abban ezzel
    azzal erre arra ezen azon ezért azért e aki akik akit ami amit amely amelyek amelyet amelyben ahol ahogy mely
    mit miért hol hogyan itt ott minden van vannak vagyok vagyunk volt voltak lesz lesznek lenne lett legyen lenni
    volna fog fogja fognak lehet kell nem ne nincs már még nagyon majd olyan ilyen mivel miután ban ben
    arról attól amelynek hozzá közül akkor`,
  negation: {
    words: `nem ne sem se nincs nincsen nincsenek sincs sincsenek soha sosem sohasem semmi* senki* sehol sehogy
      nélkül mégsem`,
    idioms: 'nem_(csak|csupán) kétség_nélkül',
    implied: `+(tlan|tlen|talan|telen)* +mentes* nélkül* hiány* til(os|t)* megtilt* elutasít* tagad* hib(a|á)*
      kudarc* alig* kerül* elkerül* megtagad*`,
    concord: true,
    follows: true,
  },
  limits: {
    only: 'csak csupán kizárólag mindössze egyetlen egyedül* pusztán',
    atLeast: 'legalább minim* legkevesebb vagy_több',
    atMost: 'legfeljebb maxim* akár vagy_kevesebb +ig',
    except: 'kivéve hacsak kivétel* kívül eltekintve',
    always: 'mindig mindenkor állandóan folyton',
    permanently: 'végleg* örökre tartós* állandó* visszavonhatatlan*',
    never: 'soha sosem sohasem sose',
    all: 'mind* összes* egész* valamennyi* teljes* bármely*',
    before: 'előtt* mielőtt korábban előbb előzetes* megelőző*',
    after: 'után* miután később azután követően aztán múlva majd',
    must: 'kell* muszáj köteles* kötelező* szükség* szabad',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `nulla, egy, kettő két kett, három hárm, négy, öt, hat, hét het, nyolc, kilenc, tíz
        tizen`,
      ),
      ...counting(20, 10, 'húsz huszon, harminc, negyven, ötven, hatvan, hetven, nyolcvan, kilencven'),
      1.5: 'másfél',
    },
    scales: {
      100: 'száz',
      1e3: 'ezer ezr',
      1e6: 'millió',
      1e9: 'milliárd mrd',
      1e12: 'billió',
    },
    ordinals: counting(
      1,
      1,
      `első, második, harmadik, negyedik, ötödik, hatodik, hetedik, nyolcadik, kilencedik,
        tizedik`,
    ),
    hints: {
      0.25: 'negyed',
      0.5: 'fél fele felét',
      2: 'mindkét mindkettő dupla pár',
      10: 'évtized',
      12: 'tucat',
    },
    ambiguous: 'egy hat hét het',
    compounds: true,
    endings: `t at et ot öt an en on ön ban ben ra re nak nek val vel ról ről ból ből tól től ig hoz hez höz nál nél
      szor szer ször as es os ös s éves`,
    point: 'egész',
    percent: 'százalék(|a|os|kal|ot|ra|át)',
  },
  measures: { about: 'körülbelül kb. mintegy közel majdnem csaknem mint', minus: 'mínusz' },
  translationRoots: 'fordít',
  typography: {
    quotes: '„”»«',
    dottedOrdinals: true,
  },
  syntax: { commaBeforeClauses: true },
  lengthWeight: 0.87,
};
