import { isCasedName } from '../../analysis/cased-names.js';
import { piece, splitAtHyphens } from '../../analysis/pieces.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { contentTest, isNear, lemmaTable, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule, Piece } from '../../module.js';
import { stemEnglish } from './stem.js';

const isContent = contentTest(
  `a an the this that these those some any each every either neither both all such another no not n't 't nor none
  i me my myself you your yours yourself yourselves he him his himself she her hers herself its itself we our ours
  ourselves they them their theirs themselves oneself whom whose which what whatever whichever whoever there here
  when where why how whenever wherever whereby and or but so yet if because although though while whilst whereas
  whether unless until till since than as then of in on at to for from by with without within about above across after
  against along amid among amongst around before behind below beneath beside besides between beyond despite during
  into onto off out over per through throughout toward towards under up upon via be am is are was were been being
  have has had having do does did doing would shall should could must ought 's 're 've 'll 'd 'm s don doesn didn isn
  aren wasn weren hasn haven hadn couldn wouldn shouldn ai also too very`,
  'can will may might like down mine it us who',
);

const NEGATIONS = wordSet(`not n't 't no never none nothing nobody nowhere neither nor without non unable`);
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
  spaced: true,
  hasModule: true,
  abbreviations: wordSet(`mr mrs ms dr prof st mt jr sr gen col lt sgt capt gov sen rep rev hon messrs vs cf al approx
    fig figs vol pp inc ltd co corp dept ave jan feb aug sep sept oct nov dec`),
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
