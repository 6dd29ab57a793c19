// What other engines made of the words that this one dropped.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { clausesOf, rangeOfEach, trimmed } from '../../language/analysis/clauses.js';
import { textOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { type Correction, contentStems, UNATTESTED } from './correction.js';

const LINKED = 0.3;
/** Past this share of an alternative's words, taking them would be choosing another engine, not repairing this one. */
const LARGEST_SHARE = 0.75;
/** The longest run of words that may lie between two of a span's translations. */
const WIDEST_GAP = 6;
const FUNCTION_WORDS_TAKEN = 2;

const within = (at: number, { from, to }: Range): boolean => from <= at && at < to;

/** The run of the alternative's tokens that holds most of a source range's links, and no word from outside it. */
function counterpart({ target, links, coverage }: AlignedSegment, range: Range): Range | undefined {
  const runs: (Range & { links: number })[] = [];
  let isOpen = false;
  target.tokens.forEach(({ content }, j) => {
    const last = runs.at(-1);
    if (!content || links.targetSupport[j] < LINKED) return;
    if (!within(links.sourceOf[j], range)) isOpen &&= !coverage.target.anchored[j];
    else if (last && isOpen && j - last.to <= WIDEST_GAP) Object.assign(last, { to: j + 1, links: last.links + 1 });
    else isOpen = runs.push({ from: j, to: j + 1, links: 1 }) > 0;
  });
  const best = runs.sort((a, b) => b.links - a.links).at(0);
  return best && { from: best.from, to: best.to };
}

/** The ways to cut a run out of its sentence: as it is, with the little words that lead into it, and as a clause. */
function cuts(alternative: AlignedSegment, run: Range, range: Range): Range[] {
  const { target, links, coverage } = alternative;
  const isFree = (j: number): boolean => !coverage.target.anchored[j] || within(links.sourceOf[j], range);
  const leads = (j: number): boolean =>
    ['ADP', 'DET', 'CCONJ', 'SCONJ', 'PART'].includes(target.tokens[j]?.tag) && isFree(j);
  let from = run.from;
  while (run.from - from < FUNCTION_WORDS_TAKEN && leads(from - 1)) from--;
  const clauses = rangeOfEach(clausesOf(target));
  const clause = trimmed(target, { from: clauses[run.from].from, to: clauses[run.to - 1].to });
  const isOwnClause = tokensOf(target, clause).every((_, k) => isFree(clause.from + k));
  // Part of a long phrase reads worse than all of it, so a clause that is free is taken whole.
  if (isOwnClause && range.to - range.from > 2) return [clause];
  return [run, ...(from < run.from ? [{ from, to: run.to }] : []), ...(isOwnClause ? [clause] : [])];
}

const isBalanced = (text: string): boolean =>
  ['(（', '“', '《', '['].every((marks, k) => {
    const count = (set: string): number => [...text].filter((character) => set.includes(character)).length;
    return count(marks) === count([')）', '”', '》', ']'][k]);
  }) && text.split('"').length % 2 === 1;

function isUsable(target: Analysis, cut: Range): boolean {
  const tokens = tokensOf(target, cut);
  const isMost = contentStems(tokens).length > LARGEST_SHARE * contentStems(target.tokens).length;
  return (
    !isMost && tokens.every(({ kind }) => kind !== 'unknown' && kind !== 'markup') && isBalanced(textOf(target, cut))
  );
}

/** `alternatives` are readings of the same source. */
export function alternativeCorrections(alternatives: readonly AlignedSegment[], range: Range): Correction[] {
  const found = new Map<string, Correction>();
  for (const alternative of alternatives) {
    const run = counterpart(alternative, range);
    if (!run) continue;
    const engineSupport =
      1 - alternative.coverage.source.uncovered.in(range) / (alternative.coverage.source.weight.in(range) || 1);
    const distinct = new Map(cuts(alternative, run, range).map((cut) => [textOf(alternative.target, cut), cut]));
    for (const [text, cut] of distinct) {
      if (!isUsable(alternative.target, cut)) continue;
      const tokens = tokensOf(alternative.target, cut);
      const opensSentence = alternative.target.sentences.some(({ from }) => from === cut.from);
      const midSentence =
        opensSentence && !tokens[0].name && /^(?!I\b)\p{Lu}(?!\p{Lu})/u.test(text)
          ? text[0].toLowerCase() + text.slice(1)
          : text;
      const known = found.get(text.toLowerCase());
      if (known) known.attestation.engines++;
      else
        found.set(text.toLowerCase(), {
          text: midSentence,
          tokens,
          origin: 'alternative',
          attestation: { ...UNATTESTED, engines: 1, engineSupport },
        });
    }
  }
  return [...found.values()];
}
