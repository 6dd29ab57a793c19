// The stretches of a source whose whole translation is worth asking for.

import { checksWords } from '../../alignment/pair.js';
import { clausesOf, rangeOfEach, trimmed } from '../../language/analysis/clauses.js';
import { contentWords, tokensIn } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Issue } from '../../steps/detect/issue.js';
import { unitOf } from '../../steps/propose/hints.js';
import type { Examination } from '../examine.js';

interface Found extends Range {
  /** The finding's. */
  confidence: number;
}

export interface Gap extends Found {
  /** The detector's mean score for its words. */
  score: number;
  /** Content words. */
  words: number;
}

/** One word is the lexicon's job, which knows its forms. */
const FEWEST_WORDS = 2;
/** A word is taken into a gap if it is more unexplained than this. */
const OPEN = 0.4;
/** The detector's say in that, beside the links'. */
const BY_SCORE = 0.25;
/** What it is worth, in such words, to end where a clause does. */
const AT_CLAUSE_EDGE = 0.6;
const NEARLY_ALL = 0.8;

/**
 * A finding's edges are rough, and whatever is asked for goes in. So a gap grows from the finding's most surely lost
 * word, over chance links, for as long as that takes in more lost words than translated ones.
 */
function grown({ aligned: { source, links, coverage }, scores }: Examination, issue: Issue): Found {
  const range = tokensIn(source, issue);
  const [clauses, sentences] = [rangeOfEach(clausesOf(source)), rangeOfEach(source.sentences)];
  // Sentence alignment knows where its gaps go, and needs no links.
  const isWholly = issue.at !== undefined && unitOf(source, range) === 'sentence';
  const worth = (i: number): number => {
    if (isWholly && range.from <= i && i < range.to) return 1;
    if (!source.tokens[i].content) return links.sourceSupport[i] >= OPEN ? -0.05 : 0.01;
    const uncovered = coverage.source.uncovered.values[i] / (coverage.source.weight.values[i] || 1);
    return (1 - BY_SCORE) * uncovered + BY_SCORE * scores[i] - OPEN;
  };
  const edge = (start: number, step: 1 | -1): number => {
    const last = ({ from, to }: Range): number => (step > 0 ? to - 1 : from);
    let [best, highest, sum] = [start, Number.NEGATIVE_INFINITY, 0];
    for (let at = start; step * at <= step * last(sentences[last(range)]); at += step) {
      if (at !== start) sum += worth(at);
      const total = sum + (at === last(clauses[at]) ? AT_CLAUSE_EDGE : 0);
      if (total > highest) [best, highest] = [at, total];
    }
    return best;
  };
  let peak = range.from;
  for (let i = peak; i < range.to; i++) if (worth(i) > worth(peak)) peak = i;
  return { from: edge(peak, -1), to: edge(peak, 1) + 1, confidence: issue.confidence };
}

function measured({ aligned: { pair, source }, scores }: Examination, found: Found): Gap | undefined {
  const words = contentWords(source, found);
  if (words.length < FEWEST_WORDS) return undefined;
  const score = checksWords(pair) ? words.reduce((sum, i) => sum + scores[i], 0) / words.length : found.confidence;
  return { ...found, ...trimmed(source, found), words: words.length, score };
}

/** In order, with no punctuation at their ends. */
export function gapsOf(examination: Examination): Gap[] {
  const gaps: Found[] = [];
  for (const issue of examination.issues) {
    if (issue.kind !== 'omission' || issue.target || issue.ruleEdit || issue.start === issue.end) continue;
    const gap = grown(examination, issue);
    while (gaps.length > 0 && gap.from <= gaps[gaps.length - 1].to) {
      const { from, to, confidence } = gaps.splice(-1)[0];
      Object.assign(gap, { from: Math.min(from, gap.from), to: Math.max(to, gap.to) });
      gap.confidence = Math.max(confidence, gap.confidence);
    }
    gaps.push(gap);
  }
  return gaps.flatMap((gap) => measured(examination, gap) ?? []);
}

/** The part of a gap between some of its words that holds nearly all that was lost, if there is one. */
export function narrowed(examination: Examination, gap: Gap, words: readonly number[]): Gap | undefined {
  const { uncovered } = examination.aligned.coverage.source;
  const part = [gap.from - 1, ...words]
    .map((word, k) => ({ ...gap, from: word + 1, to: words[k] ?? gap.to }))
    .find((range) => uncovered.in(range) >= NEARLY_ALL * uncovered.in(gap));
  return part && measured(examination, part);
}
