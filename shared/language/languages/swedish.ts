import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const SWEDISH: LanguageProfile = {
  code: 'sv',
  scripts: 'Latn',
  abbreviations: 'dr prof ca bl.a ex dvs osv ev inkl exkl nr kl jfr pga st resp milj',
  functionWords: `en ett den det de denna detta dessa och eller men för så att som om eftersom då när medan fast än
    både samt utan i på till av från med vid över under efter före mot mellan genom hos innan sedan bland kring
    enligt åt ur inom upp ut in ner jag mig min mitt mina du dig din ditt dina han honom hans hon henne hennes vi
    oss vår vårt våra ni er ert era dem deras sig sin sitt sina man dess vem vad var hur varför vilken vilket vilka
    vars där här någon något några varje alla allt ingen inget inga är vara varit blir blev bli blivit har hade ha
    haft kan kunde kunna ska skall skulle kommer må måste bör borde får inte ej också även mycket ju nu dock inför`,
  negation: {
    words: 'inte ej icke aldrig ingen inget inga ingenting ingenstans varken nej',
    idioms: 'inte_(bara|endast|enbart|minst|desto)',
    implied: `utan o+ +(lös|lösa|löst|fri|fria|fritt) sakna* vägra* neka* förneka* förbjud* misslyck* undvik*
      knappast brist* fel* sluta*`,
    follows: true,
  },
  limits: {
    only: 'bara endast enbart blott enda uteslutande först',
    atLeast: 'minst åtminstone minimum lägst eller_(mer|fler)',
    atMost: 'högst maximalt max upp_till som_mest eller_(mindre|färre)',
    except: 'utom förutom såvida undantag* om_inte bortsett',
    always: 'alltid jämt ständigt varje_gång',
    permanently: 'permanent* för_alltid för_gott varaktig* slutgiltig* oåterkallelig*',
    never: 'aldrig',
    all: 'alla allt all hela samtliga varje allting',
    before: 'före innan förrän tidigare inför',
    after: 'efter efteråt senare sedan därefter',
    must: 'måste ska skall tvung* krävs kräver behöv* obligatorisk* nödvändig* får',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `noll, en ett, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv, tretton,
        fjorton, femton, sexton, sjutton, arton, nitton`,
      ),
      ...counting(20, 10, 'tjugo, trettio, fyrtio, femtio, sextio, sjuttio, åttio, nittio'),
      1e3: 'ettusen',
      21e3: 'tjugoettusen',
    },
    scales: {
      100: 'hundra',
      1e3: 'tusen',
      1e6: 'miljon(|er) milj mn',
      1e9: 'miljard(|er) md mdr',
      1e12: 'biljon(|er)',
    },
    ordinals: counting(1, 1, 'först(a|e), andr(a|e), tredje, fjärde, femte, sjätte, sjunde, åttonde, nionde, tionde'),
    hints: {
      0.25: 'kvart fjärdedel',
      0.5: 'halv halvt halva hälft(|en)',
      2: 'båda bägge dubbel(|t) par',
      10: 'årtionde(|n) decenni(um|er)',
      12: 'dussin',
    },
    ambiguous: 'en ett sex andra',
    compounds: true,
    endings: 'årig(|a|e) åring(|en|ar)',
    point: 'komma',
    percent: 'procent',
  },
  measures: { to: 'till', about: 'cirka omkring ungefär nästan drygt knappt över än', belowZero: 'under_noll' },
  translationRoots: 'översätt',
  typography: {
    quotes: '””’’',
  },
  lengthWeight: 0.99,
};
