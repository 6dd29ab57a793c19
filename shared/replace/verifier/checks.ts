// Differences that rule a match out, however well the rest of it fits.
import type { Analysis } from '../../language/language.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';
import { readingGain } from '../fluency.js';
import { hasAntonym } from './antonyms.js';
import type { Comparison } from './comparison.js';
import { contrastDiffers } from './contrasts.js';
import { nounsDisplaced } from './displacement.js';
import { markupDiffers, numbersDiffer } from './figures.js';
import { hasNameInPlace } from './names.js';
import { negationDiffers } from './negation.js';
import { rolesDiffer } from './roles.js';
import { changesShortSentence } from './substitution.js';
import { hasSurplusAntonym, hasSurplusContrast, hasSurplusModal } from './surplus.js';

const count = ({ text }: Analysis, marks: RegExp): number => text.match(marks)?.length ?? 0;

const isQuestion = (analysis: Analysis): boolean => count(analysis, /[?？؟]/g) > 0;

/** A quotation or bracket that opens or closes in another sentence. */
const isUnclosed = (analysis: Analysis): boolean =>
  count(analysis, /["“”„«»「」]|&quot;/g) % 2 === 1 || count(analysis, /[(（]/g) !== count(analysis, /[)）]/g);

function marksDiffer({ original, mt, match }: Comparison): boolean {
  const differs = (test: (analysis: Analysis) => boolean): boolean =>
    [original, mt.analysis].every((other) => test(other) !== test(match.analysis));
  return differs(isQuestion) || differs(isUnclosed);
}

/** In log10 probability, for each word that only one of the two has: a small model cannot rank different wordings. */
const READING_SLACK = 1.25;

function readsWorse({ pair: { languageModel }, mt, match }: Comparison): boolean {
  const differing = [...mt.echo, ...match.echo].filter((echo) => echo < 1).length;
  return (
    languageModel !== undefined &&
    readingGain(languageModel, mt.analysis, match.analysis) < -READING_SLACK * (differing + 1)
  );
}

/** The unexplained shares of the source and of the match, less the translation's. Set on the fit halves. */
const UNRELATED = 0.7;

/** Most matches are other sentences altogether, and this spares them the dearer checks and the encoder. */
function isUnrelated({ mt, match }: Comparison): boolean {
  const [theirs, own] = [mt, match].map(({ aligned }) =>
    aligned ? aligned.coverage.source.uncoveredShare() + aligned.coverage.target.uncoveredShare() : 0,
  );
  return own - theirs > UNRELATED;
}

type Check = (comparison: Comparison, sourceThesaurus?: Thesaurus) => boolean;

/** Each is true when the match must be refused. */
export const CHECKS = {
  unrelated: isUnrelated,
  markup: ({ original, match }) => markupDiffers(original, match.analysis),
  number: ({ original, mt, match }) =>
    numbersDiffer(original, mt.analysis, match.analysis, match.aligned?.links.quantities),
  marks: marksDiffer,
  name: hasNameInPlace,
  negation: negationDiffers,
  contrast: contrastDiffers,
  antonym: hasAntonym,
  roles: rolesDiffer,
  word: changesShortSentence,
  aligned: readsWorse,
  nounsDisplaced,
  hasSurplusModal,
  hasSurplusContrast,
  hasSurplusAntonym,
} satisfies Record<string, Check>;

export const failsCheck: Check = (comparison, sourceThesaurus) =>
  Object.values<Check>(CHECKS).some((check) => check(comparison, sourceThesaurus));
