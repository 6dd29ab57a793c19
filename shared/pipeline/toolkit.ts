import type { Pair } from '../alignment/pair.js';
import { cacheKey } from '../base/cache.js';
import type { Settings } from '../base/contract.js';
import { VERSION } from '../base/version.js';
import { loadRealiser } from '../language/realise/load.js';
import { type Classifiers, loadClassifiers, type Thresholds } from '../steps/classifiers.js';
import { type TermFinder, termFinder } from '../steps/detect/terms.js';
import { loadInserter } from '../steps/insert/inserters.js';
import { loadPrecision, type Precision } from '../steps/proof.js';
import { type Corrector, lexicalCorrector } from '../steps/propose/lexical.js';
import type { EditTools } from '../steps/verify/edit-candidate.js';
import { askedAbout, type IsAsked, withAskedSenses } from './question.js';

/** Everything that editing one pair under one set of options needs, loaded so that the steps need not wait. */
export interface Toolkit extends EditTools {
  pair: Pair;
  settings: Settings;
  classifiers: Classifiers;
  thresholds: Thresholds;
  precision: Precision;
  corrector: Corrector;
  findTerms: TermFinder;
  isAsked: IsAsked;
  /** The adequacy preset and the papers' methods, which run only when asked for, edit without proof. */
  isBold: boolean;
  signature: string;
}

function signatureOf(
  { key, model, encoder }: Pair,
  { preset, minConfidence, repair, detector, inserter, glossary, doNotTranslate }: Settings,
  replacing?: string,
  question?: string,
): string {
  const terms = (glossary?.length || doNotTranslate?.length) && cacheKey(glossary, doNotTranslate).slice(0, 6);
  return [
    key,
    `model:${model.version}`,
    encoder && `encoder:${encoder.version}`,
    preset,
    minConfidence && `min:${minConfidence}`,
    repair && `repair:${repair.toSorted()}`,
    detector !== 'learned' && `detector:${detector}`,
    inserter !== 'ranker' && `inserter:${inserter}`,
    terms && `terms:${terms}`,
    replacing,
    question && `question:${cacheKey(question).slice(0, 6)}`,
    `v${VERSION}`,
  ]
    .filter(Boolean)
    .join('|');
}

export const loadCorrector = (pair: Pair): Promise<Corrector> =>
  pair.model.keep(`corrector ${pair.key} ${Boolean(pair.lexicon)}`, async () => lexicalCorrector(pair));

/** `replacing` is the replacer's part of the signature. */
export async function loadToolkit(
  pair: Pair,
  settings: Settings,
  replacing?: string,
  question?: string,
): Promise<Toolkit> {
  const [classifiers, realiser, corrector, ranker, precision] = await Promise.all([
    loadClassifiers(pair),
    loadRealiser(pair.model, pair.to),
    loadCorrector(pair),
    loadInserter(pair, 'ranker'),
    loadPrecision(pair.model),
  ]);
  return {
    pair,
    settings,
    classifiers,
    precision,
    thresholds: classifiers.thresholds[settings.preset],
    languageModel: pair.languageModel,
    realiser,
    corrector: withAskedSenses(corrector, pair, question),
    ranker,
    inserter: settings.inserter === 'ranker' ? ranker : await loadInserter(pair, settings.inserter),
    findTerms: termFinder(pair, settings),
    isAsked: askedAbout(pair.target, question),
    isBold: settings.preset === 'adequacy' || settings.detector !== 'learned',
    signature: signatureOf(pair, settings, replacing, question),
  };
}
