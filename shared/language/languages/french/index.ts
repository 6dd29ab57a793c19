import { isCasedName } from '../../analysis/cased-names.js';
import { piece, splitAtHyphens } from '../../analysis/pieces.js';
import type { Vocabulary } from '../../analysis/vocabulary.js';
import { contentTest, isNear, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule, Piece } from '../../module.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { frenchStemmer } from './stem.js';

const isContent = contentTest(FUNCTION_WORD_LIST, 'son ton or car vers été avions pas devant');

const NE = wordSet(`ne n' n`);
const NEGATIONS = wordSet(NEGATION_LIST);
/** These negate only beside "ne". */
const AFTER_NE = wordSet('plus personne point');
const SECOND_HALVES = new Set([...NEGATIONS, ...AFTER_NE]);
const DETERMINERS = wordSet('le la les un une ce cette toute chaque seule au du en');
const QUE = wordSet(`que qu' qu`);
const ONLY = wordSet('seulement uniquement doute');
const BEFORE_EXPLETIVE = wordSet('avant moins craint crains craindre craignent peur éviter empêcher plus');
/** The forms of pouvoir, savoir and oser. */
const NEGATED_BY_NE_ALONE = /^(?:peu[txv]|pou(?:v|rr)|puis|sai[st]$|sav|saur|os[ea])/;
const SUBJECTS = wordSet('personne rien aucun aucune nul jamais ni');

/** "ne" counts only where it stands alone, so that "ne ... pas" is one negation and "ne ... que" none. */
function isLoneNe(sentence: readonly Token[], at: number): boolean {
  // The abbreviation of "numéro".
  if (sentence[at + 1]?.norm === '°') return false;
  if (isNear(sentence, at, 7, SECOND_HALVES) || isNear(sentence, at, -6, SUBJECTS)) return false;
  if (isNear(sentence, at, 10, QUE) || /^(?:import|cess|empêch)/.test(sentence[at + 1]?.norm)) return false;
  if (!isNear(sentence, at, -at, QUE)) return true;
  // After "que", however far back, it is mostly an expletive, and a wrong "not" would reverse the meaning.
  const mayStandAlone = sentence.slice(at + 1, at + 3).some(({ norm }) => NEGATED_BY_NE_ALONE.test(norm));
  return mayStandAlone && !isNear(sentence, at, -at, BEFORE_EXPLETIVE);
}

function isNegation(sentence: readonly Token[], at: number): boolean {
  const { norm, tag } = sentence[at];
  if (NE.has(norm)) return isLoneNe(sentence, at);
  if (AFTER_NE.has(norm)) {
    if (isNear(sentence, at, -4, NEGATIONS)) return false;
    if (isNear(sentence, at, -1, DETERMINERS)) return false;
    return isNear(sentence, at, -4, NE) || (norm === 'personne' && isNear(sentence, at, 2, NE));
  }
  if (norm === 'pas' && tag === 'NOUN' && !isNear(sentence, at, -4, NE)) return false;
  return NEGATIONS.has(norm) && !ONLY.has(sentence[at + 1]?.norm);
}

const ELISION = /^((?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)(?:['’]|&apos;|&#39;))(.+)$/i;
/** Hyphenated words that mean something other than their parts. */
const WHOLE = wordSet(`peut-être c'est-à-dire après-midi week-end week-ends rendez-vous au-delà au-dessus au-dessous
  vis-à-vis là-bas grand-mère grand-père grands-parents porte-parole e-mail e-mails pays-bas petit-déjeuner
  petit-fils petits-enfants main-d'œuvre chef-d'œuvre belle-mère beau-père sous-marin`);

function splitElision(word: string): Piece[] {
  const [, elided, rest] = ELISION.exec(word) ?? [];
  return elided ? [piece(elided), ...splitElision(rest)] : [piece(word)];
}

function split(run: string): Piece[] {
  const whole = [[piece(run)], splitElision(run)].find((pieces) => WHOLE.has(pieces[pieces.length - 1].norm));
  return whole ?? splitAtHyphens(run, splitElision);
}

export function french(vocabulary: Vocabulary): LanguageModule {
  const stem = frenchStemmer(vocabulary);
  return {
    split,
    stem,
    classes: (_, key) => vocabulary.classes(key),
    parts({ norm }, known) {
      const [, base] = /^(?:anti|inter|multi|sur|pré|ré|re|co)(.{5,})$/.exec(norm) ?? [];
      return (base ? [base] : norm.includes('-') ? norm.split('-') : []).map(stem).filter(known);
    },
    isContent,
    isName: isCasedName,
    isNegation,
  };
}
