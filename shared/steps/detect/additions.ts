// Content that the source lacks. It is only ever reported: translators add explanations on purpose.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import type { Span } from '../../base/contract.js';
import { overlaps } from '../../base/text/spans.js';
import { clausesOf, trimmed } from '../../language/analysis/clauses.js';
import { offsetOfSlot, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Issue } from './issue.js';
import { strayText } from './stray-text.js';

const SURE_SENTENCE = 0.9;
const STRAY = 0.8;
const SURE_NUMBER = 0.9;
/** An added clause is this unexplained, this heavy, and makes its sentence this much too long (as a log). */
const CLAUSE = { share: 0.75, weight: 2.5, ratio: 0.3, confidence: 0.5 };

/** Its empty source span stands after what the words before it translate. */
export function additionOf({ source, target, links }: AlignedSegment, { start, end }: Span, confidence: number): Issue {
  let before = tokensIn(target, { start, end }).from - 1;
  while (before >= 0 && links.sourceOf[before] < 0) before--;
  const at = before < 0 ? 0 : offsetOfSlot(source, links.sourceOf[before] + 1);
  return { kind: 'addition', start: at, end: at, target: { start, end }, severity: 'major', confidence };
}

function isAddedClause({ links: { sentences }, coverage }: AlignedSegment, clause: Range): boolean {
  const { source, target } = sentences.beads[sentences.ofTarget[clause.from]];
  return (
    source.to > source.from &&
    coverage.target.uncoveredShare(clause.from, clause.to) >= CLAUSE.share &&
    coverage.target.uncovered.in(clause) - coverage.source.uncovered.in(source) >= CLAUSE.weight &&
    coverage.lengthRatio(source, target) >= CLAUSE.ratio
  );
}

/** `checked` are the other checks' issues, whose text needs no second report. */
export function checkAdditions(aligned: AlignedSegment, checked: readonly Issue[]): Issue[] {
  const { pair, target, links } = aligned;
  const of = (range: Range, confidence: number): Issue =>
    additionOf(aligned, spanOf(target, trimmed(target, range)), confidence);
  const sentences = links.sentences.beads
    .filter(({ source, confidence = 0 }) => source.from === source.to && confidence >= SURE_SENTENCE)
    .map((bead) => of(bead.target, bead.confidence ?? 0));
  const clauses = checksWords(pair) ? clausesOf(target).filter((clause) => isAddedClause(aligned, clause)) : [];
  const passages: Issue[] = [];
  const isReported = (span: Span): boolean =>
    [...checked, ...passages].some(({ target }) => target && overlaps(target, span));
  for (const issue of [...sentences, ...clauses.map((clause) => of(clause, CLAUSE.confidence))]) passages.push(issue);
  for (const span of strayText(aligned)) if (!isReported(span)) passages.push(additionOf(aligned, span, STRAY));
  // Translators often spell out a month or year that the source leaves to its context.
  const numbers = links.quantities.added
    .filter(
      ({ confidence, kind, text }) => confidence >= SURE_NUMBER && kind !== 'month' && !/^(?:19|20)\d\d$/.test(text),
    )
    .filter((quantity) => !isReported(quantity))
    .map((quantity): Issue => ({ ...additionOf(aligned, quantity, quantity.confidence), severity: 'minor' }));
  return [...passages, ...numbers];
}
