import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const ITALIAN: LanguageProfile = {
  code: 'it',
  scripts: 'Latn',
  abbreviations: 'sig sigg sig.ra dott prof ing avv on sen art pag pagg es ca tel mln mld st',
  functionWords: `il lo la i gli le l' un uno una un' (de|a|da|ne|su)(l|llo|lla|i|gli|lle|ll') col quest(o|a|i|e|')
    quel quell(o|a|i|e|') quei quegli ciò e ed o oppure né ma però che perché se come quando mentre anche sebbene
    poiché quindi di d' a ad da in con su per tra fra senza contro verso durante presso dopo sotto sopra io me mi m'
    mio mia miei mie tu te ti t' tuo tua tuoi tue lui lei egli esso essa essi loro li si s' sé suo sua suoi sue noi
    ci c' ce nostr(o|a|i|e) voi vi vostr(o|a|i|e) ne chi cui quale quali dove dov' com' cos' qui lì là ogni
    tutt(o|a|i|e|') alcun(|o|a|i|e) qualche essere sono è siamo siete era erano fu furono stat(o|a|i|e) sia siano
    sarà saranno sarebbe fosse sta stanno viene vengono avere aver ho hai ha abbiamo avete hanno aveva avevano abbia
    avrà avrebbe può possono puoi potrebbe deve devono dovrebbe non molto già così`,
  elisions: 'l un d c m t s n v dell all dall nell sull coll quest quell nessun tutt dov com cos anch senz',
  negation: {
    words: "non no mai niente nulla nessun nessuno nessuna nessun' né neanche nemmeno neppure senza",
    idioms: 'non_(solo|soltanto|solamente|appena) senza_dubbio',
    implied: `in+ im(p|b|m)+ irr+ ill* dis+ s(conosc|consigl|prov)* manc* fall* neg* rifiut* viet* divieto evit*
      imped* priv(o|a|i|e) assen* errore poc(o|a|hi|he) smett* smess*`,
    concord: true,
  },
  limits: {
    only: 'solo soltanto solamente unicamente unic* esclusivamente appena sol(a|i|e)',
    atLeast: 'almeno minim* come_minimo o_più perlomeno quantomeno',
    atMost: 'al_massimo massim* fino_a* al_più o_meno',
    except: 'tranne eccetto salvo a_meno_che a_meno_di eccezione fuorché esclus*',
    always: 'sempre ogni_volta',
    permanently: 'permanente* definitiv* per_sempre irreversibil*',
    never: 'mai',
    all: 'tutt* ogni ciascun* qualsiasi qualunque inter(o|a)',
    before: 'prima precedent* precedenza anticipo',
    after: 'dopo poi successiv* in_seguito più_tardi una_volta',
    must: `dev* dobbiamo dov(ete|rà|ranno|rai|eva|evano|uto|rebbe) debba* bisogna* occorre* obbligatori* necessari*
      richie*`,
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `zero, un uno una, due, tre tré, quattro, cinque, sei, sette, otto, nove, dieci, undici,
        dodici, tredici, quattordici, quindici, sedici, diciassette, diciotto, diciannove`,
      ),
      ...counting(
        20,
        10,
        `vent(i|), trent(a|), quarant(a|), cinquant(a|), sessant(a|), settant(a|), ottant(a|),
        novant(a|)`,
      ),
    },
    scales: {
      100: 'cent(o|)',
      1e3: 'mille mila',
      1e6: 'milion(e|i) mln',
      1e9: 'miliard(o|i) mld',
      1e12: 'bilion(e|i)',
    },
    ordinals: counting(
      1,
      1,
      `prim(o|a|i|e), second(o|a|i|e), terz(o|a|i|e), quart(o|a|i|e), quint(o|a|i|e),
        sest(o|a|i|e), settim(o|a|i|e), ottav(o|a|i|e), non(o|a|i|e), decim(o|a|i|e)`,
    ),
    hints: {
      0.5: 'mezz(o|a) metà',
      2: 'entramb(i|e) doppi(o|a) paio coppia',
      3: 'triplo',
      10: 'decenni(|o) decina',
      12: 'dozzina',
      100: 'centinaio',
    },
    ambiguous: 'un uno una sei venti cent prima second(o|i)',
    compounds: true,
    endings: 'enne enni',
    point: 'virgola',
    percent: 'per_cento percento',
  },
  measures: {
    beforeUnit: "di_ d'",
    to: 'a',
    about: 'quasi oltre (più|meno)_di',
    minus: 'meno',
    belowZero: 'sotto_(|lo_)zero',
  },
  translationRoots: 'traduz',
  typography: {
    quotes: '«»“”',
  },
  lengthWeight: 0.84,
};
