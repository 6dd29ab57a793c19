import { memoise, memoiseWeakly } from '../../../base/text/memoise.js';
import { piece, splitAtHyphens } from '../../analysis/pieces.js';
import type { Vocabulary } from '../../analysis/vocabulary.js';
import { contentTest, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule } from '../../module.js';
import { splitCompound } from './compounds.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { germanStemmer } from './stem.js';

const isContent = contentTest(FUNCTION_WORD_LIST, 'würde mal laut');

const NEGATIONS = wordSet(NEGATION_LIST);

function isNegation(sentence: readonly Token[], at: number): boolean {
  const { norm } = sentence[at];
  return NEGATIONS.has(norm) && !(norm === 'nicht' && /^(?:nur|zuletzt|bloß)$/.test(sentence[at + 1]?.norm));
}

/** Longer runs are not words, and cutting them would take quadratic time. */
const LONGEST_COMPOUND = 48;

export function german(vocabulary: Vocabulary): LanguageModule {
  const stem = memoise(germanStemmer(vocabulary));
  const splitterFor = memoiseWeakly((known: (stem: string) => boolean) =>
    memoise((word) => splitCompound(word, stem, known)),
  );
  return {
    split: (run) => (/^[EUST]-\p{L}+$/iu.test(run) ? [piece(run)] : splitAtHyphens(run)),
    stem,
    classes: (_, key) => vocabulary.classes(key),
    parts: ({ norm }, known) => (norm.length > LONGEST_COMPOUND ? [] : splitterFor(known)(norm)),
    isContent,
    isName: (sentence, at) => sentence[at].tag === 'PROPN',
    isNegation,
  };
}
