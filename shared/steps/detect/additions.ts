// Content that the source lacks. It is only ever reported: translators add explanations on purpose.
import type { Span } from '../../base/contract.js';
import type { Range } from '../../language/language.js';
import { checksWords } from '../../alignment/pair.js';
import type { Reading } from '../../alignment/aligned-segment.js';
import { clausesOf, trimmed } from '../../language/analysis/clauses.js';
import { offsetOfSlot, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import { contains } from '../../base/text/spans.js';
import type { Fault } from './issue.js';

const SURE_SENTENCE = 0.9;
const SURE_NUMBER = 0.9;
/** An added clause is this unexplained, this heavy, and makes its sentence this much too long (as a log). */
const CLAUSE = { share: 0.75, weight: 2.5, ratio: 0.3, confidence: 0.5 };

/** Its empty source span stands after what the words before it translate. */
export function additionOf({ source, target, links }: Reading, { start, end }: Span, confidence: number): Fault {
  let before = tokensIn(target, { start, end }).from - 1;
  while (before >= 0 && links.sourceOf[before] < 0) before--;
  const at = before < 0 ? 0 : offsetOfSlot(source, links.sourceOf[before] + 1);
  return { kind: 'addition', start: at, end: at, target: { start, end }, severity: 'major', confidence };
}

function isAddedClause({ links: { sentences }, coverage }: Reading, clause: Range): boolean {
  const { source, target } = sentences.beads[sentences.ofTarget[clause.from]];
  return (
    source.to > source.from &&
    coverage.target.openShare(clause.from, clause.to) >= CLAUSE.share &&
    coverage.target.open.in(clause) - coverage.source.open.in(source) >= CLAUSE.weight &&
    coverage.lengthRatio(source, target) >= CLAUSE.ratio
  );
}

export function checkAdditions(reading: Reading): Fault[] {
  const { pair, target, links } = reading;
  const of = (range: Range, confidence: number): Fault =>
    additionOf(reading, spanOf(target, trimmed(target, range)), confidence);
  const sentences = links.sentences.beads
    .filter(({ source, confidence = 0 }) => source.from === source.to && confidence >= SURE_SENTENCE)
    .map((bead) => of(bead.target, bead.confidence ?? 0));
  const clauses = checksWords(pair) ? clausesOf(target).filter((clause) => isAddedClause(reading, clause)) : [];
  const passages = [...sentences, ...clauses.map((clause) => of(clause, CLAUSE.confidence))];
  // Translators often spell out a month or year that the source leaves to its context.
  const numbers = links.quantities.added
    .filter(
      ({ confidence, kind, text }) => confidence >= SURE_NUMBER && kind !== 'month' && !/^(?:19|20)\d\d$/.test(text),
    )
    .filter((quantity) => !passages.some((fault) => fault.target && contains(fault.target, quantity)))
    .map((quantity): Fault => ({ ...additionOf(reading, quantity, quantity.confidence), severity: 'minor' }));
  return [...passages, ...numbers];
}
