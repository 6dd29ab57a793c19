// From word scores to the spans that a person would mark.

import { clausesOf, rangeOfEach, trimmed } from '../../language/analysis/clauses.js';
import { contentWords, rangesOverlap, spanOf, tokensWhere } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Issue } from './issue.js';
import type { ScoredStretch } from './sentences/missing.js';
import { severityOf } from './severity.js';

/** A neighbour joins a span if it scores this share of the span's peak. */
const JOINS = 0.3;
/** A span that holds this share of a clause's or sentence's content words becomes all of it. */
const MOST = { clause: 0.6, sentence: 0.8 };
/** A span is well supported by one word this sure, or by this many lost words expected in it. */
const SUPPORTED = { peak: 0.9, words: 1.2 };
/** A stretch is reported if its best word has this share of the threshold, and all together this many times it. */
const [FAINT, STRETCH] = [0.4, 3];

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

const expectedLoss = (source: Analysis, scores: Float32Array, { from, to }: Range): number =>
  tokensWhere(source, ({ content }) => content, from, to).reduce((sum, i) => sum + scores[i], 0);

/** A few doubtful words are often a paraphrase, so they are minor whatever they mean. */
const isWellSupported = (source: Analysis, scores: Float32Array, range: ScoredRange): boolean =>
  range.confidence >= SUPPORTED.peak || expectedLoss(source, scores, range) >= SUPPORTED.words;

/** No word of a dropped clause may reach the threshold, though many come near it. */
const faintStretches = (source: Analysis, scores: Float32Array, threshold: number): ScoredRange[] =>
  omittedRanges(source, scores, FAINT * threshold).filter(
    (range) => range.confidence < threshold && expectedLoss(source, scores, range) >= STRETCH * threshold,
  );

/** The spans round the words that score at least `threshold`, joined with the passages that are missing. */
export function omissionIssues(
  source: Analysis,
  scores: Float32Array,
  threshold: number,
  passages: readonly ScoredStretch[],
): Issue[] {
  const all = [
    ...omittedRanges(source, scores, threshold),
    ...faintStretches(source, scores, threshold),
    ...passages.map(({ tokens, confidence }) => ({ ...tokens, confidence })),
  ];
  return merged(source, all).map((range) => {
    const own = passages.filter(({ tokens }) => rangesOverlap(tokens, range));
    const issue = { ...omissionIssue(source, range), at: own.find(({ at }) => at !== undefined)?.at };
    const sure = own.filter(({ isDoubtful }) => !isDoubtful);
    if (sure.some(({ kind }) => kind === 'ending') && issue.severity === 'minor')
      return { ...issue, severity: 'major' };
    return sure.length > 0 || isWellSupported(source, scores, range) ? issue : { ...issue, severity: 'minor' };
  });
}
