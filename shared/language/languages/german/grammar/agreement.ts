import { capitalised } from '../../../../base/text/normalise.js';
import { around, copy, type Draft, is, newWord, rewrite, soleWord, type Word } from '../../../realise/realisation.js';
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

function variants(draft: Draft, word: Word, texts: readonly string[]): Draft[] {
  const side = draft.added.includes(word) ? 'added' : 'before';
  return [...new Set(texts)].map((text) => {
    const variant = copy(draft);
    rewrite(variant[side][draft[side].indexOf(word)], text);
    return variant;
  });
}

/** Before a noun an adjective takes its neighbour's ending, or the one that the determiner calls for. */
function agreeAdjective(draft: Draft, adjective: Word, usage: Usage): Draft[] {
  const { left, right } = around(draft, adjective);
  const isInPhrase = (word: Word): boolean =>
    is(word, 'ADJ', 'ADV', 'NUM') || (Boolean(draft.hints.list) && is(word, 'CCONJ', 'PUNCT'));
  const noun = right.find((word) => !isInPhrase(word));
  if (!noun || !is(noun, 'NOUN', 'PROPN') || is(right[0], 'NUM') || UNDECLINED.test(adjective.text)) return [draft];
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
    draft,
    adjective,
    endings.map((ending) => root + ending),
  );
}

/** A noun gives its gender to the determiner before it, or in a list takes one like its partner's. */
function agreeNoun(draft: Draft, noun: Word, usage: Usage): Draft[] {
  noun.text = capitalised(noun.text);
  const { left, right } = around(draft, noun);
  // Two common nouns make a compound, whose joint cannot be told.
  if (is(right[0], 'NOUN') && !right[0].name && usage.gender(right[0].text) && draft.place.from === draft.place.to)
    return [];
  const gender = genderOf(noun.text, usage);
  if (!gender || is(right[0], 'NOUN', 'PROPN', 'ADJ')) return [draft];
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
    return variants(draft, left[0], forms.length === 0 || mayStand ? [left[0].norm, ...forms] : forms);
  }
  const { list } = draft.hints;
  const partner = list && (list.partner === 'after' ? right : left).slice(1, 4).find((word) => is(word, 'DET', 'ADP'));
  if (!partner) return [draft];
  const partnerNoun = around(draft, partner).right.find((word) => is(word, 'NOUN'));
  const partnerGender = partnerNoun && genderOf(partnerNoun.text, usage);
  const articles = cellsOf(partner.norm)
    .filter((cell) => cell.grammaticalCase !== GENITIVE && (!partnerGender || cell.gender === partnerGender))
    .flatMap(({ grammaticalCase }) => decline(partner.norm, { gender, grammaticalCase }) ?? []);
  const articled = [...new Set(articles)].map((article) => {
    const variant = copy(draft);
    variant.added.splice(draft.added.indexOf(noun), 0, newWord(article, 'DET'));
    return variant;
  });
  return articled.length > 0 ? articled : [draft];
}

export function agree(draft: Draft, usage: Usage): Draft[] {
  const [adjective, noun] = [soleWord(draft, 'ADJ'), soleWord(draft, 'NOUN')];
  if (adjective) return agreeAdjective(draft, adjective, usage);
  return noun ? agreeNoun(draft, noun, usage) : [draft];
}
