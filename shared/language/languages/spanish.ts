import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const SPANISH: LanguageProfile = {
  code: 'es',
  scripts: 'Latn',
  abbreviations: 'sr sra srta sres dr dra prof lic ing ud uds av avda núm pág págs art aprox ee ej dña sto sta tel st',
  functionWords: `el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso aquel
    aquella y e o u ni pero sino que porque si como cuando mientras aunque pues a ante bajo con contra de desde
    durante en entre hacia hasta mediante para por según sin sobre tras yo me mí mi mis tú te ti tu tus él ella ello
    ellos ellas le les se sí su sus nos nosotros nosotras nuestr(o|a|os|as) os vosotros vuestr(o|a|os|as) usted
    ustedes qué quien quién quienes cual cuál cuales cuy(o|a|os|as) donde dónde cómo cuándo aquí allí ahí cada
    tod(o|a|os|as) algún algun(o|a|os|as) ser soy eres es somos son era eran fue fueron sido siendo sea sean será
    serán sería estar estoy estás está estamos están estaba estaban estuvo esté haber he has ha hemos han había
    habían hay haya hayan habrá habría hubiera puede pueden puedes podría podrá debe deben debería no también muy ya
    tan`,
  negation: {
    words: 'no nunca jamás nada nadie ningún ninguno ninguna ningunos ningunas ni tampoco sin',
    idioms: 'no_(solo|sólo|solamente|obstante) que_nada sin_(embargo|duda)',
    implied: `in+ im(p|b)+ ir(r)+ ile* des+ falt* carec* fall* fracas* neg* nieg* rechaz* prohib* prohíb* evit*
      impid* imped* apenas error dej* poc(o|a|os|as)`,
    concord: true,
  },
  limits: {
    only: 'solo sólo solamente únicamente únic* exclusivamente apenas tan_solo nada_más',
    atLeast: 'al_menos por_lo_menos como_mínimo mínim* o_más cuando_menos',
    atMost: 'como_máximo a_lo_sumo máxim* hasta como_mucho o_menos',
    except: 'excepto salvo a_menos_que a_no_ser_que excepción menos exceptuando',
    always: 'siempre cada_vez',
    permanently: 'permanente* definitiv* para_siempre irreversible*',
    never: 'nunca jamás',
    all: 'tod(o|a|os|as) cada cualquier* totalidad enter(o|a)',
    before: 'antes anterior* previ* previamente',
    after: 'después tras luego posterior* más_tarde una_vez',
    must: `deb* (tiene|tienen|tienes|tengo|tenemos|tenía|tenían|tuvo|tendrá|tendrán|hay|habrá)_que (ha|han|has)_de
      obligatori* obligad* necesari* necesit* requier*`,
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `cero, un uno una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce,
        trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veinti(ún|uno|una), veintidós,
        veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho, veintinueve`,
      ),
      ...counting(30, 10, 'treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa'),
      ...counting(
        100,
        100,
        `cien ciento, doscient(os|as), trescient(os|as), cuatrocient(os|as), quinient(os|as),
        seiscient(os|as), setecient(os|as), ochocient(os|as), novecient(os|as)`,
      ),
    },
    scales: {
      1e3: 'mil',
      1e6: 'millón millones',
      1e9: 'millardo(|s)',
      1e12: 'billón billones',
    },
    ordinals: counting(
      1,
      1,
      `primer(|o|a|os|as), segund(o|a), tercer(|o|a), cuart(o|a), quint(o|a), sext(o|a),
        séptim(o|a), octav(o|a), noven(o|a), décim(o|a)`,
    ),
    hints: {
      0.5: 'medi(o|a) mitad',
      2: 'amb(os|as) doble par',
      3: 'triple',
      10: 'década(|s) decena',
      12: 'docena',
      15: 'quincena',
      100: 'centenar',
    },
    ambiguous: 'un uno una segundo cuarto',
    conjunctions: 'y',
    point: 'coma punto',
    percent: 'por_ciento',
  },
  measures: {
    beforeUnit: 'de_',
    to: 'a hasta',
    inDate: 'de',
    about: 'un(os|as) casi aproximadamente (cerca|alrededor|más|menos)_de',
    minus: 'menos',
    belowZero: 'bajo_cero',
  },
  translationRoots: 'tradu(c|z)',
  typography: {
    quotes: '«»“”',
  },
  lengthWeight: 0.87,
};
