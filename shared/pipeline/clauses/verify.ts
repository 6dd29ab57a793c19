// Whether an offered clause is fit to try, and whether it cured its gap and did nothing else.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { lengthDeviation, pairVariance, runningLengths } from '../../alignment/sentences/evidence.js';
import type { Span } from '../../base/contract.js';
import { overlaps } from '../../base/text/spans.js';
import { contentWords, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { compareMarkup } from '../../language/markup/compare.js';
import { triage } from '../../language/triage/triage.js';
import type { Issue } from '../../steps/detect/issue.js';
import type { Examination } from '../examine.js';

/** In standard deviations. Chat models add remarks to a translation. */
const MOST_EXCESS = 4;
/** The share of the gap's unexplained weight that the new text must explain. */
const LEAST_GAIN = 0.15;
/** Links shift a little whenever the text does. In words. */
const SLACK = 1.2;
/** The share of the new words that may repeat what the translation says. */
const MOST_REPEATED = 0.34;

/** `missing` is the gap's text alone. */
export function isTranslation(missing: Analysis, offered: Analysis): boolean {
  const { lost, added, altered } = compareMarkup(missing, offered);
  const [from, to] = [missing, offered].map((analysis) => runningLengths(analysis)[analysis.tokens.length]);
  return (
    !triage(missing, offered) &&
    lost.length + added.length + altered.length === 0 &&
    lengthDeviation(from, to, pairVariance(missing, offered)) < MOST_EXCESS &&
    (!/\p{Cc}/u.test(offered.text) || /\p{Cc}/u.test(missing.text))
  );
}

function bringsIssue(before: Examination, after: Examination, gap: Span, inserted: Span): boolean {
  const isOld = (issue: Issue): boolean =>
    before.issues.some((old) => old.kind === issue.kind && (overlaps(old, issue) || issue.kind === 'addition'));
  return after.issues.some(
    (issue) =>
      (issue.target !== undefined && overlaps(issue.target, inserted)) ||
      (issue.kind !== 'omission' && (overlaps(issue, gap) || !isOld(issue))),
  );
}

/** Whether the new words were there already, for the gap itself or for what is round it. */
function repeats(was: AlignedSegment, now: AlignedSegment, gap: Range, inserted: Span): boolean {
  const isInGap = (i: number): boolean => gap.from <= i && i < gap.to;
  const said = new Set(
    was.target.tokens.flatMap(({ stem }, j) =>
      was.coverage.target.anchored[j] && !isInGap(was.links.sourceOf[j]) ? [] : stem,
    ),
  );
  const words = contentWords(now.target, tokensIn(now.target, inserted));
  const repeated = words.filter((j) => {
    const i = now.links.sourceOf[j];
    const isStolen = now.coverage.target.anchored[j] && !isInGap(i) && was.coverage.source.anchored[i];
    return isStolen || said.has(now.target.tokens[j].stem);
  });
  return repeated.length > MOST_REPEATED * words.length;
}

/** `inserted` is a span of the text that `after` examined. */
export function cures(before: Examination, after: Examination, gap: Range, inserted: Span): boolean {
  const { pair, source } = before.aligned;
  const span = spanOf(source, gap);
  const [was, now] = [before, after].map(({ aligned }) => aligned.coverage.source.uncovered);
  const gain = was.in(gap) - now.in(gap);
  // Where words cannot be linked, the sentences' lengths are all that there is to go by.
  const rose = checksWords(pair)
    ? gain > LEAST_GAIN * was.in(gap)
    : !after.issues.some((issue) => overlaps(issue, span));
  return (
    rose &&
    now.over() - (was.over() - gain) <= SLACK &&
    !bringsIssue(before, after, span, inserted) &&
    !repeats(before.aligned, after.aligned, gap, inserted)
  );
}

/** The gap's source words that the translation had rendered all along, and now says twice. */
export function saidTwice(was: AlignedSegment, now: AlignedSegment, gap: Range, inserted: Span): number[] {
  const { target, links, coverage } = now;
  const fresh = new Set(contentWords(target, tokensIn(target, inserted)).map((j) => target.tokens[j].stem));
  return contentWords(was.source, gap).filter((i) => {
    const stem = was.coverage.source.anchored[i] && was.target.tokens[was.links.targetOf[i]]?.stem;
    if (!stem || !fresh.has(stem)) return false;
    const copies = target.tokens.flatMap((token, j) => (token.stem === stem ? j : []));
    const explaining = new Set(copies.flatMap((j) => (coverage.target.anchored[j] ? links.sourceOf[j] : [])));
    const inSource = was.source.tokens.filter((token) => token.stem === was.source.tokens[i].stem);
    return copies.length > Math.max(inSource.length, explaining.size);
  });
}
