// What a fresh examination must show before a candidate is taken.

import type { Span } from '../../base/contract.js';
import { contains, overlaps } from '../../base/text/spans.js';
import { contentWords, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { itemsOf } from '../../language/markup/items.js';
import type { Issue } from '../../steps/detect/issue.js';
import { limitsFigure, plainLimitsOf } from '../../steps/detect/limits.js';
import { bringsIssue } from '../../steps/verify/reexamine.js';
import type { Examination } from '../examine.js';
import { REASONS, type Reason } from './reasons.js';
import { isGrave, isIn } from './sites.js';
import { weaknessOf } from './weakness.js';
import { regained } from './witness.js';

/** A translation, with the tokens in it that stand for the sentences in question. */
export interface Version {
  examination: Examination;
  place: Range;
}

/**
 * What curing an issue is worth, times its confidence, in units of weakness. A check by rule is seldom wrong, and a
 * copy aligns better than any translation.
 */
const CURE = { untranslated: 2.5, markup: 1.6, term: 1.6, number: 1.2, negation: 1.2 };
const USUAL_CURE = 0.5;
/** How much better a candidate must be, if it cures an issue, if it shows an omission, and if there was only a doubt. */
export const LEAST_ADVANTAGE = { cure: 0.7, shown: 0.5, doubt: 1.05 };
const SURE_ADDITION = 0.8;
/** About one word's weight. */
const EXPLAINS_ADDITION = 0.9;
/** Links shift a little whenever the text does. In words. */
const SLACK = 1.2;
/** Most long translations have an omission that is this unlikely and this small a share of their words. */
const SLIGHT = { confidence: 0.5, share: 0.1 };

const spansOf = ({ examination: { aligned }, place }: Version, unit: Range): [Span, Span] => [
  spanOf(aligned.source, unit),
  spanOf(aligned.target, place),
];

/** Minor ones too, where a rule found them in markup or terms: those must hold in the result. */
export const issuesIn = (version: Version, unit: Range): Issue[] =>
  version.examination.issues.filter(
    (issue) => (isGrave(issue) || (issue.kind === 'markup' && !issue.target)) && isIn(issue, ...spansOf(version, unit)),
  );

const reasonFor = ({ kind }: Issue): Reason => (REASONS as Record<string, Reason>)[kind] ?? REASONS.other;

/** An issue of the candidate's own. A person's translation is not doubted for its wording. */
export function flawOfIssues(after: Version, unit: Range, was: readonly Issue[], isHuman: boolean): Reason | undefined {
  const { source } = after.examination.aligned;
  const wordsIn = (range: Range): number => contentWords(source, range).length;
  const isBearable = (issue: Issue): boolean => {
    if (isHuman) return !['markup', 'term', 'number'].includes(issue.kind);
    const isSlight =
      issue.confidence < SLIGHT.confidence && wordsIn(tokensIn(source, issue)) <= SLIGHT.share * wordsIn(unit);
    return issue.kind === 'omission' && isSlight && was.some((old) => old.kind === 'omission' && overlaps(old, issue));
  };
  const flaw = issuesIn(after, unit).find((issue) => !isBearable(issue));
  return flaw && reasonFor(flaw);
}

/** Whether the rest of the translation lost words to the swap, or now says some of them twice. */
export function disturbsRest(before: Version, after: Version, unit: Range): boolean {
  const [was, now] = [before, after].map((version) => {
    const { source, target } = version.examination.aligned.coverage;
    return {
      lost: source.uncovered.over() - source.uncovered.in(unit),
      unaccounted: target.uncovered.over() - target.uncovered.in(version.place),
      issues: version.examination.issues.filter((issue) => !isIn(issue, ...spansOf(version, unit))),
    };
  });
  return (
    now.lost - was.lost > SLACK || now.unaccounted - was.unaccounted > SLACK || bringsIssue(was.issues, now.issues)
  );
}

/** A lost placeholder or limit, or an `<unk>`, is an omission too, but one that a rule has found. */
function worthOf(source: Analysis, issue: Issue): number {
  const isAll = (span: Span): boolean => issue.kind === 'omission' && contains(span, issue);
  if (issue.kind === 'omission' && issue.target) return CURE.term;
  if (itemsOf(source).some(isAll)) return CURE.markup;
  // A limit on a figure is a fact, where "only to" and "except" are often rightly reworded.
  if (plainLimitsOf(source).some((limit) => isAll(spanOf(source, limit)) && limitsFigure(source, limit)))
    return CURE.negation;
  return (CURE as Record<string, number>)[issue.kind] ?? USUAL_CURE;
}

/** The cured issues that are a reason to swap a sentence. */
export function reasonsToSwap(before: Version, after: Version, unit: Range, cured: readonly Issue[]): Issue[] {
  const [own, other] = [before, after].map(({ examination }) => examination.aligned);
  // What looks added may be a free translation of the words that only the candidate has links for.
  const isExplained = ({ kind, confidence }: Issue): boolean =>
    kind === 'addition' && confidence < SURE_ADDITION && regained(own, other, unit).weight >= EXPLAINS_ADDITION;
  // Good translators add a negation for "against", "since" or "doubt", where a word-for-word translation has none.
  return cured.filter((issue) => !issue.ruleEdit?.proof && !isExplained(issue) && !issue.isAdded);
}

export function advantageOf(before: Version, after: Version, unit: Range, reasons: readonly Issue[]): number {
  const [was, now] = [before, after].map(({ examination, place }) => weaknessOf(examination, unit, place));
  const { source } = before.examination.aligned;
  return was - now + Math.max(0, ...reasons.map((issue) => worthOf(source, issue) * issue.confidence));
}
