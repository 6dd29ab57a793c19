// A lexicon spells out only a word's first few translations. Its links, which are between stems, know the other senses.
import { memoise, memoiseWeakly } from '../../base/text/memoise.js';
import type { Language } from '../language.js';
import type { Lexicon } from './lexicon.js';

export interface Sense {
  text: string;
  stem: string;
  /** P(this sense | the source word). */
  probability: number;
}

const LEAST_PROBABILITY = 0.03;

/** Spells a target stem as the lexicon does where it translates some other word by it. The shortest form is the base. */
function spell(lexicon: Lexicon, target: Language, stem: string): string {
  const words: string[] = [];
  lexicon.reversed.forEachLink(lexicon.targetStems.id(stem), (id) => {
    const texts = lexicon.translations([lexicon.sourceStems.text(id)]).map(({ text }) => text);
    words.push(...texts.flatMap(target.words).filter((word) => target.stem(word) === stem));
  });
  return words.sort((a, b) => a.length - b.length)[0] ?? '';
}

const spellerOf = memoiseWeakly((lexicon: Lexicon) =>
  memoiseWeakly((target: Language) => memoise((stem) => spell(lexicon, target, stem))),
);

/** The one-word senses that dictionaries give a source stem, likeliest first. `text` is empty if none spells it. */
export function sensesOf(lexicon: Lexicon, target: Language, sourceStem: string): Sense[] {
  const senses: Omit<Sense, 'text'>[] = [];
  const id = lexicon.sourceStems.id(sourceStem);
  if (id < 0) return [];
  lexicon.forEachLink(id, (targetId, probability, _, listed) => {
    if (listed && probability >= LEAST_PROBABILITY)
      senses.push({ stem: lexicon.targetStems.text(targetId), probability });
  });
  return senses.map((sense) => ({ ...sense, text: spellerOf(lexicon)(target)(sense.stem) }));
}
