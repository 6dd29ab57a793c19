import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const DUTCH: LanguageProfile = {
  code: 'nl',
  scripts: 'Latn',
  abbreviations: 'dr prof mr mevr dhr ir ing drs ca bijv bv nr blz resp incl excl evt mln mld st jl',
  functionWords: `de het een 't deze dit die dat en of maar want dus omdat als toen terwijl hoewel dan zodat indien
    noch in op aan van voor met te ten ter naar bij uit over onder door om tot tegen tussen na sinds zonder tijdens
    volgens binnen per vanaf via af toe ik me mij mijn jij je jou jouw u uw hij hem zijn zij ze haar wij we ons onze
    jullie hen hun zich men wie wat waar wanneer hoe waarom welk welke er hier daar elk elke ieder iedere alle geen
    waarin waarop waarbij waarmee daarom ervan erop ben bent is was waren geweest word wordt worden werd werden
    geworden heb hebt heeft hebben had hadden gehad kan kun kunt kunnen kon konden zal zult zullen zou zouden moet
    moeten moest moesten mag mogen niet ook zeer heel al nog wel zo toch nadat voordat zoals echter achter`,
  negation: {
    words: 'niet geen nooit niets niks niemand nergens noch zonder nee geenszins',
    idioms: 'niet_(alleen|enkel|slechts) zonder_(meer|twijfel)',
    implied: `on(a|b|e|g|h|j|k|l|m|n|o|p|r|s|t|v|w|z)+ ondu* ondo* +(loos|loze|vrij|vrije) ontbr* weiger*
      verb(od|ied)* misluk* ontken* vermijd* nauwelijks amper gebrek* fout*`,
    follows: true,
  },
  limits: {
    only: 'alleen slechts enkel uitsluitend enige maar pas louter',
    atLeast: 'minstens minimaal minimum ten_minste tenminste op_zijn_minst zeker of_meer',
    atMost: 'hoogstens maximaal maximum ten_hoogste hooguit tot of_minder',
    except: 'behalve tenzij uitgezonderd uitzondering afgezien',
    always: 'altijd steeds telkens immer',
    permanently: 'permanent* definitie* voorgoed blijvend* voor_altijd onherroepelijk*',
    never: 'nooit nimmer',
    all: 'alle alles al allemaal allen elk elke ieder* hele gehele heel',
    before: 'voor vóór voordat alvorens eerder vooraf* tevoren',
    after: 'na nadat daarna later achteraf erna',
    must: 'moet* moest* dien(t|en) verplicht* vereist* nodig noodzakelijk* mag mogen',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `nul, een één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf,
        dertien, veertien, vijftien, zestien, zeventien, achttien, negentien`,
      ),
      ...counting(20, 10, 'twintig, dertig, veertig, vijftig, zestig, zeventig, tachtig, negentig'),
      1.5: 'anderhal(f|ve)',
    },
    scales: {
      100: 'honderd',
      1e3: 'duizend',
      1e6: 'miljoen mln',
      1e9: 'miljard mld',
      1e12: 'biljoen',
    },
    ordinals: counting(1, 1, 'eerste, tweede, derde, vierde, vijfde, zesde, zevende, achtste, negende, tiende'),
    hints: {
      0.25: 'kwart',
      0.5: 'half halve helft',
      2: 'beide(|n) dubbel(|e) paar',
      10: 'decenni(um|a)',
      12: 'dozijn',
    },
    ambiguous: 'een acht',
    conjunctions: 'en ën',
    compounds: true,
    unitsFirst: true,
    endings: 'maal jarig(|e) tal',
    point: 'komma',
    percent: 'procent',
  },
  measures: { to: 'tot', about: "ongeveer zo'n bijna ruim rond dan", minus: 'min', belowZero: 'onder_nul' },
  translationRoots: 'vertal',
  typography: {
    quotes: '‘’‘’',
  },
  lengthWeight: 0.84,
  neighbours: { af: 'nie baie hierdie vir sal ek jy hulle julle gesê kry asseblief lêer daardie moenie sê' },
};
