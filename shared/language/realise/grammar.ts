import type { Analysis, Tag } from '../language.js';
import type { Typography } from '../profile.js';
import type { Realisation, Word } from './realisation.js';

export interface PunctuationMarks {
  comma: string;
  stop: string;
  /** Between the items of a list. None if the conjunction is repeated instead. */
  listComma?: string;
}

/** What is particular to one target language. `createRealiser` does the rest. */
export interface Grammar {
  marks: PunctuationMarks;
  /** The first of each is the one that is written. None for a language that we cannot join lists in. */
  conjunctions?: Record<'and' | 'or', readonly string[]>;
  /** Whether a phrase's head is its last word, as in "tax office", or its first, as in "bureau de poste". */
  headLast: boolean;
  /** Other forms of one word. */
  forms(word: string, tag: Tag): string[];
  /** Adjusts articles, agreement and the joins between words. Gives the realisation, or its variants. */
  realise(realisation: Realisation): Realisation[];
  /** Whether a common word may owe its capital to more than the start of a sentence. */
  keepsCapital?(word: Word, next?: Word): boolean;
  negate(target: Analysis, verb: number): Realisation[];
}

export const LATIN_MARKS: PunctuationMarks = { comma: ',', stop: '.', listComma: ',' };

/** For a language with no rules of its own. */
export const plainGrammar = ({ comma = ',', stop = '.' }: Typography): Grammar => ({
  marks: { comma, stop, listComma: comma },
  headLast: true,
  forms: () => [],
  realise: (realisation) => [realisation],
  negate: () => [],
});

/** `word` with each ending of a set in place of the one that it has. */
export function swapEndings(word: string, ...sets: string[]): string[] {
  return sets.flatMap((set) => {
    const endings = set.split(' ').map((ending) => (ending === '-' ? '' : ending));
    return endings
      .filter((ending) => word.endsWith(ending) && word.length - ending.length >= 2)
      .flatMap((ending) => endings.map((other) => word.slice(0, word.length - ending.length) + other));
  });
}
