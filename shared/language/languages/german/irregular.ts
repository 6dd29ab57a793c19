import { lemmaTable } from '../../analysis/word-lists.js';

/** Forms to be taken as they stand. */
export const FORMS = lemmaTable(`
  sein bin bist ist sind seid war warst waren wart wäre wären sei seien gewesen,
  haben habe hast hat habt hatte hattest hatten hätte hättest hätten gehabt,
  werden werde wirst wird werdet wurde wurden würde würdest würden worden geworden,
  können kann kannst könnt konnte konnten könnte könntest könnten, müssen muss musst müsst musste mussten müsste müssten,
  dürfen darf darfst durfte durften dürfte dürften, wollen will willst wollt wollte wollten,
  sollen soll sollst sollte solltest sollten, mögen mag magst mochte mochten möchte möchtest möchten,
  wissen weiss weisst wisst wusste wussten gewusst, tun tue tut tust tat getan, gut besser bessere besseren beste besten
  bester bestes, hoch hohe hohen hoher hohes hohem höher höhere höheren höchste höchsten, der die das den dem des`);

/** The changed roots of strong and mixed verbs, which take prefixes and personal endings. */
export const ROOTS = lemmaTable(`
  befehlen befiehl befahl befohl, beginnen begann begonn, beissen biss, biegen bog, bieten bot, binden band bund,
  bitten bat, bleiben blieb, brechen brich brach broch, brennen brann, bringen bracht brachte, denken dacht dachte,
  dringen drang drung, empfehlen empfiehl empfahl empfohl, essen iss ass gess, fahren fähr fuhr, fallen fäll fiel,
  fangen fäng fing, finden fand fund, fliegen flog, fliehen floh, fliessen floss, frieren fror, geben gib gab gäb,
  gehen ging gang, gelingen gelang gelung, gelten gilt galt golt, geniessen genoss, geschehen geschieh geschah,
  gewinnen gewann gewonn, giessen goss, gleichen glich, graben gräb grub, greifen griff, halten hält hielt,
  hängen hing, heben hob, heissen hiess, helfen hilf half holf, kennen kannt kannte, klingen klang klung, kommen kam käm,
  laden läd lud, lassen läss liess, laufen läuf lief, leiden litt, leihen lieh, lesen lies las, liegen lag,
  meiden mied, messen miss, nehmen nimm nahm nomm, nennen nann nannte, raten rät riet, reissen riss, reiten ritt,
  rennen rann rannte, rufen rief, schaffen schuf, scheiden schied, scheinen schien, schieben schob, schiessen schoss,
  schlafen schläf schlief, schlagen schläg schlug, schliessen schloss, schneiden schnitt, schreiben schrieb,
  schreien schrie, schweigen schwieg, schwimmen schwamm schwomm, schwinden schwand schwund, sehen sieh sah,
  senden sandt sandte, singen sang sung, sinken sank sunk, sitzen sass sess, sprechen sprich sprach sproch,
  springen sprang sprung, stechen stich stach stoch, stehen stand stünd, stehlen stiehl stohl, steigen stieg,
  sterben stirb starb storb, stossen stöss stiess, streichen strich, streiten stritt, tragen träg trug,
  treffen triff traf troff, treiben trieb, treten tritt trat, trinken trank trunk, trügen trog, vergessen vergiss vergass,
  verlieren verlor, wachsen wächs wuchs, waschen wäsch wusch, weichen wich, weisen wies, wenden wandt wandte,
  werben wirb warb worb, werfen wirf warf worf, wiegen wog, ziehen zog, zwingen zwang zwung`);
