import { capitalised } from '../../../../base/text/normalise.js';
import {
  around,
  copy,
  is,
  newWord,
  type Realisation,
  rewrite,
  soleWord,
  type Word,
} from '../../../realise/realisation.js';
import type { Usage } from '../../../realise/usage.js';
import { adjectiveEnding, cellsOf, decline, GENITIVE, genderOf } from './declension.js';

const ENDING = /e[mnrs]?$/;
/** "Berliner" and its like, with a capital, are among them. */
const UNDECLINED = /^(?:paar|bisschen|super|\p{L}+a|\p{Lu}\p{L}+er)$/u;
export const ADJECTIVE_ENDINGS = ['e', 'en', 'er', 'es', 'em'];

/** What an adjective's endings are added to. "sicher" and "offen" only look as if they had one. */
export function adjectiveRoot(adjective: string, usage: Usage): string {
  if (adjective === 'hoch') return 'hoh';
  const root = adjective.replace(ENDING, '');
  const isInflected =
    /(?:e|e[sm]|(?:ig|isch|lich|end|[^e]t|iv|ell|al|bar|en)e[nr])$/.test(adjective) ||
    usage.count(`${root}e`) > usage.count(`${adjective}e`);
  return isInflected ? root : adjective.replace(/(?<=[ae]u)er$/, 'r').replace(/(?<=[bk])el$/, 'l');
}

function variants(realisation: Realisation, word: Word, texts: readonly string[]): Realisation[] {
  const side = realisation.added.includes(word) ? 'added' : 'before';
  return [...new Set(texts)].map((text) => {
    const variant = copy(realisation);
    rewrite(variant[side][realisation[side].indexOf(word)], text);
    return variant;
  });
}

/** Before a noun an adjective takes its neighbour's ending, or the one that the determiner calls for. */
function agreeAdjective(realisation: Realisation, adjective: Word, usage: Usage): Realisation[] {
  const { left, right } = around(realisation, adjective);
  const isInPhrase = (word: Word): boolean =>
    is(word, 'ADJ', 'ADV', 'NUM') || (Boolean(realisation.hints.list) && is(word, 'CCONJ', 'PUNCT'));
  const noun = right.find((word) => !isInPhrase(word));
  if (!noun || !is(noun, 'NOUN', 'PROPN') || is(right[0], 'NUM') || UNDECLINED.test(adjective.text))
    return [realisation];
  const neighbour = [...right.slice(0, right.indexOf(noun)), left[0]].find(
    (word) => is(word, 'ADJ') && ENDING.test(word.norm),
  );
  const determiner = left.find((word) => !isInPhrase(word))?.norm ?? '';
  const gender = genderOf(noun.text, usage);
  const allowed = cellsOf(determiner);
  const cells = allowed.some((cell) => cell.gender === gender)
    ? allowed.filter((cell) => cell.gender === gender)
    : allowed;
  const endings =
    neighbour?.norm.match(ENDING) ??
    (cells.length > 0 ? cells.map((cell) => adjectiveEnding(determiner, cell)) : ADJECTIVE_ENDINGS);
  const root = adjectiveRoot(adjective.text, usage);
  return variants(
    realisation,
    adjective,
    endings.map((ending) => root + ending),
  );
}

/** A noun gives its gender to the determiner before it, or in a list takes one like its partner's. */
function agreeNoun(realisation: Realisation, noun: Word, usage: Usage): Realisation[] {
  noun.text = capitalised(noun.text);
  const { left, right } = around(realisation, noun);
  // Two common nouns make a compound, whose joint cannot be told.
  if (
    is(right[0], 'NOUN') &&
    !right[0].name &&
    usage.gender(right[0].text) &&
    realisation.place.from === realisation.place.to
  )
    return [];
  const gender = genderOf(noun.text, usage);
  if (!gender || is(right[0], 'NOUN', 'PROPN', 'ADJ')) return [realisation];
  // A masculine or neuter noun would need its own ending in the genitive.
  const declined = ({ norm }: Word): string[] =>
    cellsOf(norm)
      .filter(({ grammaticalCase }) => grammaticalCase !== GENITIVE || gender === 'f' || gender === 'p')
      .flatMap(({ grammaticalCase }) => decline(norm, { gender, grammaticalCase }) ?? []);
  if (is(left[0], 'DET')) {
    const forms = cellsOf(left[0].norm).some((cell) => cell.gender === gender) ? [] : declined(left[0]);
    // "Unternehmen" is its own plural, and a gender from a compound's end is only a guess.
    const mayStand =
      !usage.gender(noun.text) ||
      (/e[lnr]$/.test(noun.norm) && cellsOf(left[0].norm).some((cell) => cell.gender === 'p'));
    return variants(realisation, left[0], forms.length === 0 || mayStand ? [left[0].norm, ...forms] : forms);
  }
  const { list } = realisation.hints;
  const partner = list && (list.partner === 'after' ? right : left).slice(1, 4).find((word) => is(word, 'DET', 'ADP'));
  if (!partner) return [realisation];
  const partnerNoun = around(realisation, partner).right.find((word) => is(word, 'NOUN'));
  const partnerGender = partnerNoun && genderOf(partnerNoun.text, usage);
  const articles = cellsOf(partner.norm)
    .filter((cell) => cell.grammaticalCase !== GENITIVE && (!partnerGender || cell.gender === partnerGender))
    .flatMap(({ grammaticalCase }) => decline(partner.norm, { gender, grammaticalCase }) ?? []);
  const articled = [...new Set(articles)].map((article) => {
    const variant = copy(realisation);
    variant.added.splice(realisation.added.indexOf(noun), 0, newWord(article, 'DET'));
    return variant;
  });
  return articled.length > 0 ? articled : [realisation];
}

export function agree(realisation: Realisation, usage: Usage): Realisation[] {
  const [adjective, noun] = [soleWord(realisation, 'ADJ'), soleWord(realisation, 'NOUN')];
  if (adjective) return agreeAdjective(realisation, adjective, usage);
  return noun ? agreeNoun(realisation, noun, usage) : [realisation];
}
