import { lemmaTable, wordList } from '../../analysis/word-lists.js';

// Forms that are more often another word (bois, lit, vit, avions, partie) are left out.
const FORMS = lemmaTable(`
  être suis es est sommes êtes sont étais était étions étiez étaient été étant fus fut furent fût sois soit soyons
    soyez soient serai seras sera serons serez seront serais serait serions seriez seraient,
  avoir ai as a avons avez ont avais avait aviez avaient eu eue eus eues eut eurent eût ayant aie aies ait ayons ayez
    aient aurai auras aura aurons aurez auront aurais aurait aurions auriez auraient,
  aller vais vas va vont aille aillent irai iras ira irons irez iront irais irait iraient allons allez allé allée allés
    allais allait allaient allant, falloir faut fallait fallu faudra faudrait faille,
  naître né née nés nées naît naissent naquit, mourir meurs meurt meurent meure mourut mourra mourait mouraient mourant,
  pouvoir peux peut puisse puisses puissent puissions puissiez pu put purent, savoir sais sait su sut sache sachez sachant,
  devoir dois doit doivent doive dû dut devons devez devais devait devions deviez devaient,
  vouloir veux veut veuille veuillez, valoir vaut valu vaudra vaudrait, voir vois voit voient vu vus voyons voyez
    voyais voyait voyaient voyant, faire fais fait faits faite faites font fit firent, dire dis dit dite dits dites dirent,
  lire lis lu lue lus lues, boire boit bu boivent buvez buvait buvons, croire crois croit croient cru croyez croyons
    croyais croyait croyaient, vivre vivent vivons vivez vivais vivait vivaient vécu vécue vécus vécut, plaire plaît plu,
  prévoir prévoit prévoient prévu prévue prévus prévues, élire élu élue élus élues élit, rire rit ri rient,
  le la les l', de d' du des, un une, ce c' cet cette ces, je j', me m', te t', se s', ne n', que qu', à au aux,
  jusque jusqu', lorsque lorsqu', puisque puisqu', oeil yeux, travail travaux, beau bel belle belles beaux,
  nouveau nouvel nouvelle nouvelles nouveaux, vieux vieil vieille vieilles, tout tous toute toutes, blanc blanche blanches,
  long longue longues, public publique publiques, faux fausse fausses, doux douce douces, frais fraîche fraîches`);

const PRESENT = 'e es ent ons ez ais ait ions iez aient ant';
const FUTURE = 'ai as a ons ez ont ais ait ions iez aient';
const AGREED = '- e s es';

const forms = (root: string, endings: string): string[] => wordList(endings).map((end) => root + end.replace('-', ''));

/** Each family's infinitive ending, then the endings of its forms. They hold after any prefix. */
const FAMILIES: [string, ...string[][]][] = [
  [
    'enir',
    forms('ien', 's t ne nes nent'),
    forms('iendr', FUTURE),
    forms('enu', AGREED),
    forms('in', 't rent'),
    forms('en', 'ons ez ais ait aient ant'),
  ],
  ['prendre', forms('pren', `d ds ne nent ${PRESENT}`), forms('pri', 's se ses t rent')],
  ['mettre', forms('met', '- s'), forms('mett', PRESENT), forms('mi', 's se ses t rent')],
  ['faire', forms('fai', 's t te ts tes'), forms('fais', PRESENT), forms('fass', PRESENT), forms('fer', FUTURE)],
  ['dire', forms('di', 't te ts tes'), forms('dis', PRESENT)],
  ['lire', forms('lis', 'ent ez ais ait aient ant')],
  ['crire', forms('cri', 's t te ts tes vit'), forms('criv', PRESENT)],
  ['uire', forms('ui', 's t te ts tes sit'), forms('uis', PRESENT)],
  ['aître', forms('a', 'is ît it'), forms('aiss', PRESENT), forms('u', `${AGREED} t`)],
  ['cevoir', forms('çoi', 's t ve vent'), forms('çu', `${AGREED} t`), forms('cev', PRESENT), forms('cevr', FUTURE)],
  ['indre', forms('in', 's t te ts tes'), forms('ign', `it ${PRESENT}`)],
  ['rir', forms('ert', AGREED), forms('r', PRESENT)],
  ['pouvoir', forms('pouv', PRESENT), forms('pourr', FUTURE), ['peuvent']],
  ['vouloir', forms('voul', `u ut ${PRESENT}`), forms('voudr', FUTURE), ['veulent']],
  ['savoir', forms('sav', 'ent ons ez ais ait ions iez aient'), forms('saur', FUTURE)],
  ['devoir', forms('devr', FUTURE)],
  ['voir', forms('verr', FUTURE)],
  ['soudre', forms('solu', AGREED), forms('solv', PRESENT), ['sout']],
  ['suivre', forms('sui', 't vi vie vis vies vit'), forms('suiv', PRESENT)],
  ['dre', forms('d', `- s u ue us ues it ${PRESENT}`), forms('dr', FUTURE)],
  ['ttre', forms('t', '- s'), forms('tt', `u ue us ues ${PRESENT}`), forms('ttr', FUTURE)],
  ['ure', forms('u', `t ${AGREED} ent ant`)],
];

const INFINITIVE_ENDINGS = new Map<string, string[]>();
for (const [infinitive, ...endings] of FAMILIES) {
  for (const ending of endings.flat()) {
    INFINITIVE_ENDINGS.set(ending, [...(INFINITIVE_ENDINGS.get(ending) ?? []), infinitive]);
  }
}

export const listedLemma = (word: string): string | undefined => FORMS.get(word);

/** The infinitives that a word would be a form of, if they exist; those that explain most of it come first. */
export const possibleInfinitives = (word: string): string[] =>
  [...word].flatMap((_, at) => (INFINITIVE_ENDINGS.get(word.slice(at)) ?? []).map((end) => word.slice(0, at) + end));
