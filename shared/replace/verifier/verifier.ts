import type { Pair } from '../../alignment/pair.js';
import type { PartKind } from '../../base/models/model.js';
import type { Analysis } from '../../language/language.js';
import { loadThesaurus } from '../../language/thesaurus/thesaurus.js';
import { type Classifier, probability } from '../../ml/boosted-trees.js';
import { ANY_PAIR, classifiersKey } from '../../steps/classifiers.js';
import { failsCheck } from './checks.js';
import { type Comparison, comparer, rivalSupport, SYNONYM } from './comparison.js';
import { caseOf, doubtsOf, type WordClassifiers } from './doubts.js';
import { addedNames, hasBetterName, lostNames } from './names.js';
import { type Evidence, hasSource, withSenses } from './suspect.js';

export interface VerifierData {
  words: WordClassifiers;
  /** That the match says what the source does. */
  whole: Classifier;
}

export const VERIFIER: PartKind<VerifierData, VerifierData> = { kind: 'verifier', load: (data) => data };

/** One part serves every pair, and another every pair that has the encoder. */
export const verifierKey = (pair: Pick<Pair, 'encoder'>): string => classifiersKey(ANY_PAIR, pair);

/** How sure it is that a match says what the source does; 0 for one that is refused. */
export type Judge = (match: Analysis) => Promise<number>;

interface Judging {
  /** For clauses, whose few words leave no room for one that cannot be explained. */
  strict?: boolean;
  signal?: AbortSignal;
}

export type Verifier = (source: Analysis | undefined, mt: Analysis, judging?: Judging) => Judge;

/** Set on the fit halves. The classifier learned on far more near misses than a corpus holds. */
const THRESHOLD = 0.45;
const THRESHOLDS: Record<string, number> = {
  'fr-en': 0.3,
  'ar-en': 0.58,
  'zh-en': 0.55,
  'en-zh': 0.55,
  'fr-en.encoder': 0.35,
  'ar-en.encoder': 0.58,
  'zh-en.encoder': 0.5,
  'en-zh.encoder': 0.55,
};
/** A name that no link accounts for passes only if its chance of being foreign is as low as this. */
const CLEARED = 0.12;
const WITHOUT_SOURCE = 0.9;

/** The weakest account of any content word on either side: by the other wording, or by a source word that both render. */
function weakestWord({ mt, match }: Comparison): number {
  const accounts = [
    [mt, match],
    [match, mt],
  ].flatMap(([wording, other]) =>
    wording.tokens.map(({ content }, at) =>
      content ? Math.max(wording.echo[at], Math.min(wording.support[at], rivalSupport(wording, at, other))) : 1,
    ),
  );
  return Math.min(...accounts);
}

function byTranslation(comparison: Comparison): number {
  const weakest = weakestWord(comparison);
  const keepsNames = (): boolean => addedNames(comparison).length + lostNames(comparison).length === 0;
  return weakest >= SYNONYM && keepsNames() ? WITHOUT_SOURCE * weakest : 0;
}

function bySource({ words, whole }: VerifierData, evidence: Evidence): number {
  const { overall, suspects } = caseOf(evidence);
  const isCleared = (name: number): boolean =>
    suspects.foreign.some(
      ({ places, features }) => places[0] === name && probability(words.foreign, features) <= CLEARED,
    );
  // Two cities are much alike to the classifiers, so they may not clear a name that has a rival.
  if (overall.addedNames > 0 && (hasBetterName(evidence) || !addedNames(evidence).every(isCleared))) return 0;
  return probability(whole, [overall, doubtsOf(words, suspects)]);
}

export async function loadVerifier(pair: Pair): Promise<Verifier> {
  const [trained, sourceThesaurus] = await Promise.all([
    pair.model.load(VERIFIER, verifierKey(pair)),
    loadThesaurus(pair.model, pair.from),
  ]);
  const threshold = THRESHOLDS[classifiersKey(pair.key, pair)] ?? THRESHOLD;
  return (source, mt, { strict, signal } = {}) => {
    const compare = comparer(pair, source, mt);
    return async (analysis) => {
      const comparison = compare(analysis);
      if (failsCheck(comparison, sourceThesaurus)) return 0;
      if (!trained || !hasSource(comparison)) return byTranslation(comparison);
      if (strict && byTranslation(comparison) === 0) return 0;
      const chance = bySource(trained, await withSenses(comparison, signal));
      return chance >= threshold ? chance : 0;
    };
  };
}
