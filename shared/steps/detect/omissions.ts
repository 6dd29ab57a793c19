// From word scores to the spans that a person would mark.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { missingSentences } from '../../alignment/sentences/missing-sentences.js';
import { clausesOf, rangeOfEach, trimmed } from '../../language/analysis/clauses.js';
import { contentWords, rangesOverlap, spanOf, tokensWhere } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Issue } from './issue.js';
import { severityOf } from './severity.js';

/** A neighbour joins a span if it scores this share of the span's peak. */
const JOINS = 0.3;
/** A span that holds this share of a clause's or sentence's content words becomes all of it. */
const MOST = { clause: 0.6, sentence: 0.8 };
/** With a lexicon, a sentence that its length and place leave unmatched must also be this unexplained. */
const SENTENCE_LOST = 0.55;

export interface ScoredRange extends Range {
  confidence: number;
}

const contentIn = (source: Analysis, range: Range): number => contentWords(source, range).length;

/** Takes in neighbours, across function words, and across one linked word between two lost ones. */
function grow({ tokens }: Analysis, scores: Float32Array, peak: number, within: Range): Range {
  const reach = (step: 1 | -1): number => {
    let [last, skipped] = [peak, 0];
    for (let at = peak + step; at >= within.from && at < within.to && skipped < 2; at += step) {
      if (!tokens[at].content) continue;
      if (scores[at] >= JOINS * scores[peak]) [last, skipped] = [at, 0];
      else skipped += Math.abs(last - peak) > 1 ? 1 : 2;
    }
    return last;
  };
  return { from: reach(-1), to: reach(1) + 1 };
}

function snapped(source: Analysis, range: Range, units: readonly Range[], most: number): Range {
  const isMostOf = (unit: Range): boolean => {
    const shared = contentIn(source, { from: Math.max(unit.from, range.from), to: Math.min(unit.to, range.to) });
    return shared >= most * contentIn(source, unit) && (shared > 1 || shared === contentIn(source, unit));
  };
  const [first, last] = [units[range.from], units[range.to - 1]];
  return { from: isMostOf(first) ? first.from : range.from, to: isMostOf(last) ? last.to : range.to };
}

/** Joins ranges that overlap, or have only function words and punctuation between them. */
function merged(source: Analysis, ranges: ScoredRange[]): ScoredRange[] {
  const joined: ScoredRange[] = [];
  for (const range of ranges.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (!last || contentIn(source, { from: last.to, to: range.from }) > 0) joined.push({ ...range });
    else
      Object.assign(last, { to: Math.max(last.to, range.to), confidence: Math.max(last.confidence, range.confidence) });
  }
  return joined;
}

/** The spans round every content word that scores at least `threshold`, in order. */
export function omittedRanges(source: Analysis, scores: Float32Array, threshold: number): ScoredRange[] {
  const peaks = tokensWhere(source, ({ content }, i) => content && scores[i] >= threshold);
  if (peaks.length === 0) return [];
  const [clauses, sentences] = [rangeOfEach(clausesOf(source)), rangeOfEach(source.sentences)];
  const taken = new Uint8Array(scores.length);
  const ranges: ScoredRange[] = [];
  for (const peak of peaks.sort((a, b) => scores[b] - scores[a])) {
    if (taken[peak]) continue;
    const range = snapped(
      source,
      snapped(source, grow(source, scores, peak, sentences[peak]), clauses, MOST.clause),
      sentences,
      MOST.sentence,
    );
    taken.fill(1, range.from, range.to);
    ranges.push({ ...range, confidence: scores[peak] });
  }
  return merged(source, ranges);
}

export function omissionIssue(source: Analysis, range: ScoredRange): Issue {
  const severity = severityOf(source, range);
  return { kind: 'omission', ...spanOf(source, trimmed(source, range)), severity, confidence: range.confidence };
}

/** The spans of `ranges`, with dropped sentences and a cut-off ending each as one. */
export function omissionIssues(
  { pair, source, target, links, coverage }: AlignedSegment,
  ranges: ScoredRange[],
): Issue[] {
  const passages = missingSentences(source, target, links.sentences.beads).filter(
    ({ tokens }) => !checksWords(pair) || coverage.source.uncoveredShare(tokens.from, tokens.to) >= SENTENCE_LOST,
  );
  const all = [...ranges, ...passages.map(({ tokens, confidence }) => ({ ...tokens, confidence }))];
  return merged(source, all).map((range) => ({
    ...omissionIssue(source, range),
    at: passages.find(({ tokens }) => rangesOverlap(tokens, range))?.at,
  }));
}
