import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const DANISH: LanguageProfile = {
  code: 'da',
  scripts: 'Latn',
  abbreviations: 'dr hr fr prof ca bl.a eks dvs osv evt inkl ekskl mht mio mia nr kl jf pga iflg skt st kr',
  functionWords: `en et den det de denne dette disse og eller men for så at som der hvis fordi da når mens selvom om
    end både samt i på til af fra med ved over under efter før mod mellem gennem hos uden inden siden blandt omkring
    ifølge ad op ud ind ned jeg mig min mit mine du dig din dit dine han ham hans hun hende hendes vi os vores jer
    jeres dem deres sig sin sit sine man dens dets hvem hvad hvor hvornår hvordan hvorfor hvilken hvilket hvilke her
    nogen noget nogle hver alle alt ingen intet er var være været bliver blev blive blevet har havde have haft kan
    kunne skal skulle vil ville må måtte bør burde ikke også meget jo nu dog sådan`,
  negation: {
    words: 'ikke ej aldrig ingen intet ingenting hverken uden nej ingensinde',
    idioms: 'ikke_(kun|blot|bare|alene|mindst|desto) uden_for uden_tvivl',
    implied: `u(m|t|k|l|s|f|g|a|e|v|b|h|n|r|j|o|p|ø)+ +(løs|løse|løst|fri|frie|frit) mangl* nægt* afvis*
      forb(ud|yd)* fejl* mislyk* undlad* undgå* næppe knap ude`,
    follows: true,
  },
  limits: {
    only: 'kun blot bare alene udelukkende eneste først',
    atLeast: 'mindst minimum i_det_mindste eller_(mere|flere|derover)',
    atMost: 'højst maksimalt maksimum op_til op_(mod|imod) indtil eller_(mindre|færre)',
    except: 'undtagen medmindre med_mindre bortset_fra undtagelse ud_over udover',
    always: 'altid hver_gang stedse',
    permanently: 'permanent* for_altid for_evigt varig* endelig* for_bestandig uigenkaldelig*',
    never: 'aldrig ingensinde',
    all: 'alle alt al hele samtlige enhver ethvert hver hvert',
    before: 'før inden forud tidligere førend',
    after: 'efter efterfølgende bagefter senere derefter efterat',
    must: 'skal skulle må måtte nødt påkræve* kræve* nødvendig* obligatorisk*',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `nul, en et én ét, to, tre, fire, fem, seks, syv, otte, ni, ti, elleve, tolv, tretten,
        fjorten, femten, seksten, sytten, atten, nitten`,
      ),
      ...counting(20, 10, 'tyve, tredive, fyrre, halvtreds, tres, halvfjerds, firs, halvfems'),
      1.5: 'halvanden halvandet',
    },
    scales: {
      100: 'hundred(|e)',
      1e3: 'tusind(|e)',
      1e6: 'million(|er) mio',
      1e9: 'milliard(|er) mia',
      1e12: 'billion(|er)',
    },
    ordinals: counting(1, 1, 'første, anden andet, tredje, fjerde, femte, sjette, syvende, ottende, niende, tiende'),
    hints: {
      0.25: 'kvart fjerdedel',
      0.5: 'halv halvt halve halvdel(|en)',
      2: 'begge dobbelt par',
      10: 'årti(|er)',
      12: 'dusin',
    },
    ambiguous: 'en et anden andet',
    conjunctions: 'og',
    compounds: true,
    unitsFirst: true,
    endings: 'årig(|e)',
    point: 'komma',
    percent: 'procent pct',
  },
  measures: { to: 'til', about: 'cirka omkring næsten knap godt end', belowZero: 'under_(nul|frysepunktet)' },
  translationRoots: 'overs(æ|e)tt',
  typography: {
    quotes: '“”‘’',
    dottedOrdinals: true,
  },
  lengthWeight: 0.98,
};
