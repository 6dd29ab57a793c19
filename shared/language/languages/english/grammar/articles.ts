import { copy, forEachJoin, is, newWord, type Realisation, rewrite, type Word } from '../../../realise/realisation.js';

const VOWEL_SOUND =
  /^(?:[aeioéè]|u(?![bcfhjkqrst][aeiou]|ni(?![dmn])|nanim|kr)|h(?:our|onest|ono|eir)|8|1[18](?:$|\D|\d\d$)|x-)/i;
const CONSONANT_SOUND = /^(?:eu|ewe|one$|once$|uganda)/i;
/** The letters whose names start with a vowel. */
const VOWEL_LETTER = /^[aefhilmnorsx]/i;
/** Read letter by letter: too short or too full of consonants to be said as a word. */
const INITIALISM =
  /^(?:[A-Z]{1,3}\d*s?|[A-Z]?[B-DF-HJ-NP-TV-XZ]{3}\w*|(?:[A-Za-z]\.)+\w?|[b-df-hj-np-tv-xz]+|m[A-Z]+)$/;

function indefiniteArticle({ text }: Word): string {
  if (INITIALISM.test(text)) return VOWEL_LETTER.test(text) ? 'an' : 'a';
  return VOWEL_SOUND.test(text) && !CONSONANT_SOUND.test(text) ? 'an' : 'a';
}

export function adjustIndefinites(realisation: Realisation): void {
  forEachJoin(realisation, (left, right, next) => {
    const said = right.norm === '"' && next ? next : right;
    // In "Plan A" and "vitamin A" the letter is no article.
    const isLetter =
      left.text === 'A' &&
      (!is(left, 'DET') || (left === realisation.before[0] && realisation.before[1]?.kind === 'word'));
    if (/^an?$/.test(left.norm) && !isLetter && /^(?:word|number)$/.test(said.kind) && !is(said, 'CCONJ')) {
      const article = indefiniteArticle(said);
      if (article !== left.norm) rewrite(left, article);
    }
  });
}

/** The realisation with each article, if it adds a noun phrase that has none. */
export function withArticles(realisation: Realisation, isSingular: (noun: string) => boolean): Realisation[] {
  const { added, before, after, hints, place } = realisation;
  const start = added.findIndex((word) => !is(word, 'CCONJ', 'PUNCT'));
  const phrase = added.filter((word) => !is(word, 'CCONJ', 'PUNCT'));
  const head = phrase.at(-1);
  if (!head || !is(head, 'NOUN') || head.name || (hints.unit ?? 'phrase') !== 'phrase' || place.from < place.to)
    return [];
  if (!phrase.every((word) => is(word, 'NOUN', 'ADJ'))) return [];
  const isOpen = start > 0 || !before[0] || is(before[0], 'ADP', 'VERB', 'AUX', 'CCONJ', 'SCONJ', 'PUNCT');
  if (
    !isOpen ||
    (head === added.at(-1) &&
      is(after[0], 'DET', 'PROPN', 'NOUN', 'ADJ', 'NUM') &&
      !/^(?:today|yesterday|tomorrow|last|next)$/.test(after[0].norm))
  )
    return [];
  return ['the', ...(isSingular(head.norm) ? ['a'] : [])].map((article) => {
    const variant = copy(realisation);
    variant.added.splice(start, 0, newWord(article, 'DET'));
    return variant;
  });
}
