import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const PORTUGUESE: LanguageProfile = {
  code: 'pt',
  scripts: 'Latn',
  abbreviations: 'sr sra srta dr dra prof profa eng av pág art aprox ex exmo sto sta tel nº',
  functionWords: `o a os as um uma uns umas ao aos à às do da dos das no na nos nas num numa pelo pela pelos pelas
    (|d|n)(este|esta|estes|estas|isto|esse|essa|esses|essas|isso|aquele|aquela|aquilo) e ou nem mas porém que porque
    se como quando enquanto embora pois ante após até com contra de desde durante em entre para perante por sem sob
    sobre eu me mim meu minha meus minhas tu te ti teu tua (|d|n)(ele|ela|eles|elas) lhe lhes lo la los las si seu
    sua seus suas nós noss(o|a|os|as) vos você vocês quem qual quais cuj(o|a|os|as) onde aqui ali lá cada
    tod(o|a|os|as) algum alguma alguns algumas ser sou é somos são era eram foi foram sido sendo seja sejam será
    serão seria for estar estou está estamos estão estava estavam esteve esteja ter tenho tem temos têm tinha tinham
    tenha terá teria há havia pode podem poderia poderá deve devem deveria vai vão não também muito já tão`,
  negation: {
    words: 'não nunca jamais nada ninguém nenhum nenhuma nenhuns nem tampouco sem',
    idioms: 'não_(só|apenas|somente|obstante) sem_dúvida',
    implied: `in+ im(p|b)+ irr+ ile* des+ falt* carec* falh* fracass* neg* recus* rejeit* proib* proíb* evit* imped*
      mal erro deix* pouc(o|a|os|as)`,
    concord: true,
  },
  limits: {
    only: 'só apenas somente unicamente únic* exclusivamente',
    atLeast: 'pelo_menos ao_menos no_mínimo mínim* ou_mais',
    atMost: 'no_máximo máxim* até quando_muito ou_menos',
    except: 'exceto excepto salvo a_menos_que a_não_ser exceção excepção menos',
    always: 'sempre',
    permanently: 'permanente* definitiv* para_sempre irreversíve*',
    never: 'nunca jamais',
    all: 'tod(o|a|os|as) tudo cada qualquer quaisquer totalidade inteir(o|a)',
    before: 'antes anterior* prévi* previamente',
    after: 'depois após posterior* mais_tarde seguir seguida',
    must: `dev* (tem|têm|tenho|temos|tens|tinha|teve|terá|terão)_(que|de) obrigatóri* obrigad* necessári* precis*
      exig* requer*`,
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `zero, um uma, dois duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze,
        treze, catorze quatorze, quinze, dez(e|a)sseis, dez(e|a)ssete, dezoito, dez(e|a)nove`,
      ),
      ...counting(20, 10, 'vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa'),
      ...counting(
        100,
        100,
        `cem cento, duzent(os|as), trezent(os|as), quatrocent(os|as), quinhent(os|as),
        seiscent(os|as), setecent(os|as), oitocent(os|as), novecent(os|as)`,
      ),
    },
    scales: {
      1e3: 'mil',
      1e6: 'milhão milhões mi',
      1e9: 'bilhão bilhões bi',
      1e12: 'trilhão trilhões bilião biliões',
    },
    ordinals: counting(
      1,
      1,
      `primeir(o|a|os|as), segund(o|a|os|as), terceir(o|a|os|as), quart(o|a|os|as),
        quint(o|a|os|as), sext(o|a|os|as), sétim(o|a|os|as), oitav(o|a|os|as), non(o|a|os|as), décim(o|a|os|as)`,
    ),
    hints: {
      0.5: 'mei(o|a) metade',
      2: 'amb(os|as) dobro dupl(o|a) par',
      3: 'triplo',
      10: 'década(|s) dezena',
      12: 'dúzia',
      15: 'quinzena',
      100: 'centena',
    },
    ambiguous: 'um uma segund(o|a|os) quart(o|a|os) quinta sexta mi bi',
    conjunctions: 'e',
    point: 'vírgula',
    percent: 'por_cento',
  },
  measures: {
    beforeUnit: 'de_',
    to: 'a até',
    inDate: 'de',
    about: '(cerca|mais|menos)_de quase aproximadamente',
    minus: 'menos',
    belowZero: 'abaixo_de_zero negativos',
  },
  translationRoots: 'tradu(ç|z)',
  typography: {
    quotes: '“”‘’',
  },
  lengthWeight: 0.93,
};
