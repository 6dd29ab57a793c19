// One look at a translation: what is wrong with it, and the edits that might put it right.
import type { Span } from '../base/contract.js';
import { candidatesOf } from '../steps/propose/candidates.js';
import { detect } from '../steps/detect/detect.js';
import { DETECTORS } from '../steps/detect/detectors.js';
import type { Fault, Suspect } from '../steps/detect/issue.js';
import type { Analysis } from '../language/language.js';
import { contentWords, tokensIn } from '../language/analysis/ranges.js';
import { overlaps } from '../base/text/spans.js';
import { withMeaning } from '../steps/verify/encoder-features.js';
import { type Choice, draftsOf, gated, type Proposal, rankChoices, remedied } from '../steps/verify/scored-edits.js';
import { checksWords } from '../alignment/pair.js';
import { preferAsked } from './question.js';
import { type Reading, readFully } from '../alignment/aligned-segment.js';
import type { Toolkit } from './toolkit.js';

export interface Examination {
  reading: Reading;
  /** Each source token's chance of being omitted, by the learned detector, which the later steps were fitted to. */
  scores: Float32Array;
  /** The same by the chosen detector. */
  detected: Float32Array;
  faults: Fault[];
  choices: Choice[];
  proposals: Proposal[];
}

/** What a segment offers besides its translation. */
export interface Extras {
  /** Readings of other engines' translations, made only if there is something to look for in them. */
  alternatives(): Promise<readonly Reading[]>;
  /** Source spans that the caller says are missing. */
  claimed?: readonly Span[];
}

/** A stricter threshold than this must still leave drafts to suggest. */
const USUAL_EDIT = 0.6;

/** A word or two from a lexicon do not repair a span that lacks this many more. */
const TOO_MANY_LEFT = 2;

function isPiecemeal({ source }: Reading, proposal: Proposal, faults: readonly Fault[]): boolean {
  const wordsIn = (span: Span): number => contentWords(source, tokensIn(source, span)).length;
  return faults.some(
    (fault) =>
      fault.kind === 'omission' &&
      overlaps(fault, proposal.source) &&
      wordsIn(fault) - wordsIn(proposal.source) >= TOO_MANY_LEFT,
  );
}

export async function examine(kit: Toolkit, source: Analysis, target: Analysis, extras: Extras): Promise<Examination> {
  const { pair, settings, classifiers, thresholds, mender, corrector } = kit;
  const terms = kit.findTerms(source, target);
  const used = terms.flatMap((use) => (use.target ? { source: use.source, target: use.target } : []));
  const reading = await readFully(pair, source, target, used);
  const scores = checksWords(pair) ? DETECTORS.learned(reading, classifiers) : new Float32Array(source.tokens.length);
  const detected =
    checksWords(pair) && settings.detector !== 'learned' ? DETECTORS[settings.detector](reading, classifiers) : scores;
  const { faults, suspects } = detect(reading, { scores: detected, threshold: thresholds.report, terms, mender });

  const claimed = (extras.claimed ?? []).map((span): Suspect => ({ kind: 'omission', range: tokensIn(source, span) }));
  const tried = checksWords(pair) ? [...suspects, ...claimed.filter(({ range }) => range.to > range.from)] : [];
  const alternatives = tried.length > 0 ? await extras.alternatives() : [];
  const choices = rankChoices(candidatesOf(reading, tried, { scores, corrector, alternatives }), classifiers);
  const drafts = await withMeaning(
    reading,
    draftsOf(reading, preferAsked(choices, kit.isAsked), kit, Math.min(thresholds.edit, USUAL_EDIT)),
  );
  const wantsWhole = settings.preset === 'safe' && settings.detector === 'learned';
  const proposals = [
    ...faults.flatMap((fault) => remedied(reading, fault, kit) ?? []),
    ...drafts
      .map((draft) => gated(reading, draft, classifiers))
      .filter((proposal) => !(wantsWhole && isPiecemeal(reading, proposal, faults))),
  ].filter(({ splices }) => !used.some((use) => splices.some((splice) => overlaps(splice, use.target))));
  return { reading, scores, detected, faults, choices, proposals };
}
