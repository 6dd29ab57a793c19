// Content that the source lacks. It is only ever reported: translators add explanations on purpose.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import type { Bead } from '../../alignment/sentences/align-sentences.js';
import type { Severity, Span } from '../../base/contract.js';
import { overlaps } from '../../base/text/spans.js';
import { trimmed } from '../../language/analysis/clauses.js';
import { contentWords, offsetOfSlot, spanOf, tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Issue } from './issue.js';
import { strayText } from './stray-text.js';

const SURE_SENTENCE = 0.9;
const SURE_NUMBER = 0.9;
const CONFIDENCE = { stray: 0.8, clause: 0.6, phrase: 0.4 };
/**
 * What an invented stretch must reach: its `gain` of uncovered over covered weight, its `excess` over what the source
 * has uncovered, and the log of its sentence's length `ratio`. The first is for any stretch, and the others for one
 * that ends a clause. Each passes about 2 in 1,000 human translations of news and software.
 */
const PHRASE = { gain: 2, excess: 1.5, ratio: 0.4 };
const CLAUSE = { gain: 1.8, excess: 1.5, ratio: 0.35 };
const SHORT_CLAUSE = { gain: 1.2, excess: 1, ratio: 0.45, sourceUncovered: 0.4 };
/** A long sentence beside a short one is a matter of where they were cut, unless the whole text is long too. */
const WHOLE_RATIO = 0.2;
const LONG_PHRASE = 3;
const LABEL = 3;

/** Its empty source span stands after what the words before it translate. */
export function additionOf({ source, target, links }: AlignedSegment, { start, end }: Span, confidence: number): Issue {
  let before = tokensIn(target, { start, end }).from - 1;
  while (before >= 0 && links.sourceOf[before] < 0) before--;
  const at = before < 0 ? 0 : offsetOfSlot(source, links.sourceOf[before] + 1);
  return { kind: 'addition', start: at, end: at, target: { start, end }, severity: 'major', confidence };
}

/** A gloss in brackets shows itself as one. An invented figure or denial misleads most. */
function passageOf(aligned: AlignedSegment, range: Range, confidence: number, usual: Severity = 'major'): Issue {
  const { source, target, links } = aligned;
  const words = trimmed(target, range);
  const span = spanOf(target, words);
  const text = target.text.slice(span.start, span.end);
  const nearby = target.text.slice(Math.max(0, span.start - 40), span.end + 2);
  const isGloss = /[(（[][^()（）[\]]*(?:$|[)）\]].?$)|\p{L} ?[(（]/u.test(nearby) && !/[:：]/.test(text);
  // A label is often spelt out.
  const isLabel = contentWords(source).length <= LABEL && !/[.!?。！？]/.test(source.text + target.text);
  const misleads =
    tokensOf(target, words).some(({ negation }) => negation) ||
    links.quantities.added.some((number) => overlaps(number, span));
  const severity = isGloss || isLabel ? 'minor' : misleads && usual === 'major' ? 'critical' : usual;
  return { ...additionOf(aligned, span, confidence), severity };
}

/** The stretch in which uncovered weight most outweighs covered weight. */
function leastCovered({ coverage }: AlignedSegment, within: Range): Range & { gain: number } {
  const { weight, uncovered } = coverage.target;
  let [best, from, gain] = [{ from: within.from, to: within.from, gain: 0 }, within.from, 0];
  for (let at = within.from; at < within.to; at++) {
    if (gain <= 0) [from, gain] = [at, 0];
    gain += 2 * uncovered.values[at] - weight.values[at];
    if (gain > best.gain) best = { from, to: at + 1, gain };
  }
  return best;
}

function inventedIn(aligned: AlignedSegment, bead: Pick<Bead, 'source' | 'target'>, within: Range): Issue | never[] {
  const { target, coverage } = aligned;
  const { gain, from, to } = leastCovered(aligned, within);
  const sourceUncovered = coverage.source.uncovered.in(bead.source);
  const excess = coverage.target.uncovered.over(from, to) - sourceUncovered;
  const ratio = coverage.lengthRatio(bead.source, bead.target);
  const reaches = (least: typeof CLAUSE): boolean =>
    gain >= least.gain && excess >= least.excess && ratio >= least.ratio;
  let end = to;
  while (end < within.to && target.tokens[end].kind !== 'punctuation' && !coverage.target.anchored[end]) end++;
  const isClause = !target.tokens[from - 1]?.content && !coverage.target.anchored[end];
  // Unspaced text is cut into many short function words, so one of those is no sign that a clause starts.
  let start = from;
  while (start > within.from && target.tokens[start - 1].kind !== 'punctuation') start--;
  const isMidClause = !target.language.spaced && coverage.target.anchored.slice(start, from).includes(true);
  if (isClause && (reaches(CLAUSE) || (reaches(SHORT_CLAUSE) && sourceUncovered <= SHORT_CLAUSE.sourceUncovered)))
    return passageOf(
      aligned,
      { from, to: end },
      CONFIDENCE.clause,
      isMidClause && gain < LONG_PHRASE ? 'minor' : 'major',
    );
  return reaches(PHRASE)
    ? passageOf(aligned, { from, to }, CONFIDENCE.phrase, gain >= LONG_PHRASE ? 'major' : 'minor')
    : [];
}

function addedPassages(aligned: AlignedSegment): Issue[] {
  const { pair, source, target, links, coverage } = aligned;
  const whole = { source: { from: 0, to: source.tokens.length }, target: { from: 0, to: target.tokens.length } };
  return links.sentences.beads.flatMap((bead) => {
    const { confidence = 0 } = bead;
    const isExtra = bead.source.from === bead.source.to;
    if (isExtra && confidence >= SURE_SENTENCE) return passageOf(aligned, bead.target, confidence);
    if (!checksWords(pair) || coverage.lengthRatio() < WHOLE_RATIO) return [];
    return inventedIn(aligned, isExtra ? whole : bead, bead.target);
  });
}

/** `checked` are the other checks' issues, whose text needs no second report. */
export function checkAdditions(aligned: AlignedSegment, checked: readonly Issue[]): Issue[] {
  const issues = addedPassages(aligned);
  const isNew = (span: Span): boolean =>
    ![...checked, ...issues].some(({ target, severity }) => target && severity !== 'minor' && overlaps(target, span));
  for (const span of strayText(aligned)) if (isNew(span)) issues.push(additionOf(aligned, span, CONFIDENCE.stray));
  // Translators often spell out a month or year that the source leaves to its context.
  const numbers = aligned.links.quantities.added
    .filter(
      ({ confidence, kind, text }) => confidence >= SURE_NUMBER && kind !== 'month' && !/^(?:19|20)\d\d$/.test(text),
    )
    .filter((quantity) => ![...checked, ...issues].some(({ target }) => target && overlaps(target, quantity)))
    .map((quantity): Issue => ({ ...additionOf(aligned, quantity, quantity.confidence), severity: 'minor' }));
  return [...issues, ...numbers];
}
