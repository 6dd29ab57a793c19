import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { checksWords } from '../../alignment/pair.js';
import { isAligned } from '../../alignment/words/support.js';
import type { Span } from '../../base/contract.js';
import { spanOf, tokensOf, tokensWhere } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Issue } from './issue.js';
import type { TermUse } from './terms.js';

const NOTHING_UNCOVERED = 0.3;
const CONFIDENCE = 0.9;

/** The target tokens that translate a term in other words, if they stand together. */
function rendering(
  { source, target, links }: AlignedSegment,
  { from, to }: Range,
): { range: Range; isWhole: boolean } | undefined {
  const linked = target.tokens.flatMap(({ content }, j) =>
    content && links.sourceOf[j] >= from && links.sourceOf[j] < to && isAligned(links.targetSupport[j]) ? j : [],
  );
  if (linked.length === 0) return undefined;
  const range = { from: linked[0], to: linked[linked.length - 1] + 1 };
  const isTogether = tokensOf(target, range).every(
    ({ content, kind }, k) => kind === 'word' && (!content || linked.includes(range.from + k)),
  );
  const isCovered = tokensOf(source, { from, to }).every(
    ({ content }, k) => !content || isAligned(links.sourceSupport[from + k]),
  );
  return { range: isTogether ? range : { from: range.from, to: range.from + 1 }, isWhole: isTogether && isCovered };
}

/** The unexplained words in a gap of the translation, if they stand together. */
function substituteSpan({ coverage, target }: AlignedSegment, left: number, right: number): Span | undefined {
  const uncovered = tokensWhere(
    target,
    ({ content, kind }, j) => left < j && j < right && content && kind === 'word' && !coverage.target.anchored[j],
  );
  const isTogether = uncovered.length > 0 && uncovered.every((j, k) => j === uncovered[0] + k);
  return isTogether ? spanOf(target, { from: uncovered[0], to: uncovered[0] + uncovered.length }) : undefined;
}

function issueOf(aligned: AlignedSegment, { range, source, translations, verbatim }: TermUse): Issue {
  const { pair, target, coverage } = aligned;
  const base = { ...source, severity: 'major' as const, confidence: CONFIDENCE, suggestions: translations };
  const isNominal = (tags: readonly { tag: string }[]): boolean =>
    tags.every(({ tag }) => tag !== 'VERB' && tag !== 'ADV');
  const ruleEdit = { text: translations[0], origin: 'glossary', hints: { name: verbatim } };
  const other = rendering(aligned, range);
  if (other) {
    const isSafe =
      isNominal(tokensOf(target, other.range)) && (verbatim || aligned.pair.target.profile.syntax?.genderless);
    const proof = isSafe ? 'term' : undefined;
    return {
      kind: 'term',
      ...base,
      target: spanOf(target, other.range),
      ruleEdit: other.isWhole ? { ...ruleEdit, replaces: other.range, proof } : undefined,
    };
  }
  const { before, after, left, right } = coverage.gapRound(range.from, range.to);
  const uncovered = [left, right].reduce(
    (sum, j) => sum + coverage.target.uncoveredRun(j, 1) + coverage.target.uncoveredRun(j, -1),
    0,
  );
  if (!checksWords(pair)) return { kind: 'term', ...base };
  if (uncovered >= NOTHING_UNCOVERED) return { kind: 'term', ...base, target: substituteSpan(aligned, left, right) };
  const isAlone =
    coverage.source.uncovered.over(before + 1, after) - coverage.source.uncovered.in(range) < NOTHING_UNCOVERED;
  const proof = isAlone && isNominal(tokensOf(aligned.source, range)) ? 'term' : undefined;
  return { kind: 'omission', ...base, ruleEdit: { ...ruleEdit, proof } };
}

export const checkTerms = (aligned: AlignedSegment, uses: readonly TermUse[]): Issue[] =>
  uses.filter(({ target }) => !target).map((use) => issueOf(aligned, use));
