import { isCasedName } from '../../analysis/cased-names.js';
import { piece, splitAtHyphens } from '../../analysis/pieces.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { contentTest, isNear, lemmaTable, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule, Piece } from '../../module.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { stemEnglish } from './stem.js';

const isContent = contentTest(FUNCTION_WORD_LIST, 'can will may might like down mine it us who');

const NEGATIONS = wordSet(NEGATION_LIST);
const NOT_ONLY = wordSet('only merely just solely');
const IDIOMATIC_NO = wordSet('matter . doubt wonder');
const WHETHER = wordSet('whether');

function isNegation(sentence: readonly Token[], at: number): boolean {
  const { norm } = sentence[at];
  if (!NEGATIONS.has(norm)) return false;
  const next = sentence[at + 1];
  if (norm === 'no') return next?.kind !== 'number' && !(IDIOMATIC_NO.has(next?.norm) && at + 2 < sentence.length);
  if (norm === 'not' && sentence[at - 1]?.norm === 'or' && isNear(sentence, at, -20, WHETHER)) return false;
  return !NOT_ONLY.has(next?.norm);
}

const CONTRACTION = /^(.+?)(n(?:['’]|&apos;|&#39;)t|(?:['’]|&apos;|&#39;)(?:[sdm]|re|ve|ll)|(?<=^can)not)$/i;
const BEFORE_NOT = lemmaTable('can ca, will wo, shall sha');
/** Prefixes that are no word, so that "co-operate" meets "cooperate". */
const BOUND_PREFIX = /^(?:[etx]|co|re|de|pre)[-‐‑](?:\p{L}{3,})$/iu;

function splitContraction(word: string): Piece[] {
  const [, host, clitic] = CONTRACTION.exec(word) ?? [];
  if (!host) return [piece(word)];
  const full = /t$/i.test(clitic) ? BEFORE_NOT.get(host.toLowerCase()) : undefined;
  return [...(full ? [{ text: host, norm: full }] : splitContraction(host)), piece(clitic)];
}

export const english = (vocabulary: Vocabulary): LanguageModule => ({
  split: (run) => (BOUND_PREFIX.test(run) ? [piece(run)] : splitAtHyphens(run, splitContraction)),
  stem: stemEnglish,
  classes: (_, stem) => vocabulary.classes(stem),
  parts({ norm }, known) {
    const [, base] = /^(?:[a-z]{1,3}-|anti|non|un|re|pre|post|sub|multi|inter|over|under)(.{4,})$/.exec(norm) ?? [];
    return base ? [stemEnglish(base)].filter(known) : [];
  },
  isContent,
  isName(sentence, at) {
    const classes = vocabulary.classes(sentence[at].stem);
    return isCasedName(sentence, at, classes !== 0 && !(classes & WordClass.name));
  },
  isNegation,
});
