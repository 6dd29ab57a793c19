import { around, forEachJoin, is, type Realisation, rewrite, type Word } from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { type FrenchGender, genderOf } from './gender.js';

/** Words whose h, or first vowel, allows no elision. */
const ASPIRATE =
  /^(?:ha(?:[cilmnrstuv]|sard|ï)(?<!hall(?=u)|harm|hal(?=e|o))|hâ|hér(?:os|au|is)|heurt|hi(?:b|ér|d)|ho(?:c|ll|m(?=a)|ng|nt|rd|rs|u|t)|hu(?:it|r|tt|b)|onz|oui$)/;

export const startsWithVowel = ({ norm, kind, name }: Word): boolean =>
  kind === 'word' && (/^[aeiouàâéèêîôûœ]|^y$|^yeux$/.test(norm) || (norm[0] === 'h' && !name)) && !ASPIRATE.test(norm);

const table = (pairs: string): Map<string, string> =>
  new Map(pairs.split(', ').map((pair) => pair.split('/') as [string, string]));

const BEFORE_VOWEL = table(
  "le/l', la/l', de/d', que/qu', ne/n', je/j', me/m', te/t', se/s', jusque/jusqu', lorsque/lorsqu', du/de l', au/à l', " +
    "dela/de l', àla/à l', ce/cet, ma/mon, ta/ton, sa/son, beau/bel, nouveau/nouvel, vieux/vieil",
);
const BEFORE_CONSONANT = table(
  "d'/de, qu'/que, n'/ne, j'/je, m'/me, t'/te, s'/se, c'/ce, jusqu'/jusque, lorsqu'/lorsque, cet/ce, bel/beau, nouvel/nouveau, vieil/vieux",
);
const CONTRACTIONS = table('de le/du, de les/des, à le/au, à les/aux, de des/de, de du/de');

/** The gender of the noun that a determiner belongs to. */
function genderAfter(realisation: Realisation, determiner: Word, usage: Usage): FrenchGender | undefined {
  const noun = around(realisation, determiner).right.find((word) => !is(word, 'ADJ', 'ADV', 'NUM'));
  return noun && genderOf(noun.norm, usage);
}

function elide(left: Word, right: Word): void {
  if (/^(?:beau|nouveau|vieux)$/.test(left.norm) && !is(right, 'NOUN')) return;
  const form =
    left.norm === 'ce' && !is(left, 'DET') ? (is(right, 'AUX') ? "c'" : undefined) : BEFORE_VOWEL.get(left.norm);
  if (form) rewrite(left, form);
  else if (left.norm === 'si' && /^ils?$/.test(right.norm)) rewrite(left, "s'");
}

function contract(left: Word, right: Word): void {
  const form = is(right, 'DET') && !right.name && CONTRACTIONS.get(`${left.norm} ${right.norm}`);
  if (!form) return;
  const [kept, gone] = left.index === undefined ? [right, left] : [left, right];
  rewrite(kept, form);
  gone.text = '';
}

/** Elides, restores and contracts at each new join. `guess` is the gender to use where "l'" hid it and the noun is unknown. */
export function adjustJoins(realisation: Realisation, usage: Usage, guess: FrenchGender): void {
  forEachJoin(realisation, (left, right) => {
    if (left.name && left.index === undefined) return;
    const isPossessive = /^[mts]on$/.test(left.norm) && is(left, 'DET');
    if (startsWithVowel(right)) elide(left, right);
    else if (left.norm === "l'") rewrite(left, (genderAfter(realisation, left, usage) ?? guess) === 'f' ? 'la' : 'le');
    else if (isPossessive && genderAfter(realisation, left, usage) === 'f') rewrite(left, `${left.norm[0]}a`);
    else if (BEFORE_CONSONANT.has(left.norm)) rewrite(left, BEFORE_CONSONANT.get(left.norm) ?? left.text);
  });
  forEachJoin(realisation, contract);
}
