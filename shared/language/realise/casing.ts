import { capitalised, isCapitalised } from '../../base/text/normalise.js';
import { isIn } from '../analysis/word-lists.js';
import type { Typography } from '../profile.js';
import type { Grammar } from './grammar.js';
import { endsSentence, is, isPunctuation, type Realisation, type Word } from './realisation.js';
import { typographicStyleOf } from './typography.js';
import type { Usage } from './usage.js';

const isWord = ({ kind, text }: Word): boolean => kind === 'word' && text !== '';

/** "iPhone" and "mRNA" keep their shape. */
function capitalise(word: Word | undefined): void {
  if (word && isWord(word) && !/\p{Lu}/u.test(word.text)) word.text = capitalised(word.text);
}

/** Whether a word's capital, if it has one, comes only from starting a sentence. */
type CommonTest = (word: Word, next?: Word) => boolean;

function commonTest(
  { capitalisesNouns, alwaysCapital }: Typography,
  grammar: Grammar,
  usage: Usage | undefined,
): CommonTest {
  return (word, next) => {
    if (!usage || !isWord(word) || isIn(alwaysCapital, word.text) || /.\p{Lu}/u.test(word.text)) return false;
    if ((capitalisesNouns && is(word, 'NOUN')) || grammar.keepsCapital?.(word, next)) return false;
    // "New" in "New York" is a common word, and part of a name.
    if (word.name && next?.name && isCapitalised(next.text)) return false;
    const casing = usage.casing(word.text.replace(/\P{L}.*/u, ''));
    if (!word.content) return casing !== 'capital';
    return casing ? casing === 'lower' : !word.name && !is(word, 'ADJ');
  };
}

/** Whether the added words start a sentence, or a quotation or the like that the target gave a capital. */
function takesCapital({ target, place, before, after }: Realisation, isCommon: CommonTest): boolean {
  const displaced =
    place.from < place.to ? target.tokens[place.from] : after.find((word) => !/^["'([]$/.test(word.norm));
  const isCased = displaced?.kind === 'word' && /^\p{LC}/u.test(displaced.text);
  if (before.every(isPunctuation) || endsSentence(before[0])) {
    if (isCased) return isCapitalised(displaced.text) || /.\p{Lu}/u.test(displaced.text);
    return /\p{Lu}/u.test(target.text) || target.tokens.some(endsSentence);
  }
  return isCased && /^[":(-]$/.test(before[0].norm) && isCapitalised(displaced.text) && isCommon(displaced);
}

/** Gives the added words, and the word that they push off the start of a sentence, the case that the target uses. */
export function adjustCase(realisation: Realisation, grammar: Grammar, usage: Usage | undefined): void {
  const { target, hints, added, after, place } = realisation;
  const { casing } = typographicStyleOf(target);
  if (!target.language.spaced) return;
  if (casing === 'lower' || casing === 'upper') {
    const rewritten = [...realisation.before, ...after].filter(
      ({ index = 0, text }) => text !== target.tokens[index].text,
    );
    for (const word of [...added, ...rewritten].filter(isWord)) {
      word.text =
        casing === 'lower'
          ? word.text.toLowerCase()
          : word.text.toUpperCase().replace(/&\w+;/g, (entity) => entity.toLowerCase());
    }
    return;
  }
  const isCommon = commonTest(target.language.profile.typography, grammar, usage);
  const lower = (word: Word | undefined, next: Word | undefined): void => {
    if (word && isCommon(word, next)) word.text = word.text.toLowerCase();
  };
  const [first, second] = added.filter((word) => word.text && !isPunctuation(word));
  const isSentence = hints.unit === 'sentence';
  const opens =
    isSentence || ((!isPunctuation(added[0]) || added[0].norm === '"') && takesCapital(realisation, isCommon));
  if (!opens && !hints.name && !second?.name) lower(first, second);
  for (const word of added) {
    if (usage?.casing(word.text) === 'capital' || (casing === 'title' && word.content && !is(word, 'ADP')))
      capitalise(word);
  }
  if (!opens) return;
  capitalise(first);
  const [pushed, next] = after.filter((word) => word.text && !isPunctuation(word));
  const staysFirst = isSentence || place.from < place.to || endsSentence(added.at(-1)) || isPunctuation(after[0]);
  // After a first name, a rare word is the surname.
  const endsName = added.at(-1)?.name && usage?.casing(pushed?.text ?? '') !== 'lower';
  if (!staysFirst && !endsName && !(casing === 'title' && pushed?.content)) lower(pushed, next);
}
