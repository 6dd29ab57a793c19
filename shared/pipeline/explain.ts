import { checksWords } from '../alignment/pair.js';
import { isWeaklyAligned } from '../alignment/words/support.js';
import type { Result } from '../base/contract.js';
import type { Examination } from './examine.js';
import { rounded } from './findings.js';

/** The classifier skips function words and is flat among unlikely ones, so an unlinked word keeps a small chance. */
const RESIDUAL = { unexplained: 0.02, unlinked: 0.002 };

function scoreOf({ detected, scores, aligned: { pair, links, coverage } }: Examination, i: number): number {
  if (detected !== scores || !checksWords(pair)) return detected[i];
  const residual =
    RESIDUAL.unexplained * coverage.source.uncovered.values[i] + RESIDUAL.unlinked * (1 - links.sourceSupport[i]);
  return scores[i] + (1 - scores[i]) * residual;
}

/** Word scores are of the translation as it came, and links are to the output. */
export function explain(
  first: Examination,
  { aligned: { source, target, links } }: Examination,
): Pick<Result, 'words' | 'links'> {
  return {
    words: source.tokens.flatMap(({ start, end, kind }, i) =>
      kind === 'punctuation' ? [] : { start, end, score: rounded(scoreOf(first, i)) },
    ),
    links: source.tokens.flatMap(({ start, end, kind }, i) => {
      const linked = target.tokens[links.targetOf[i]];
      if (!linked || kind === 'punctuation' || !isWeaklyAligned(links.sourceSupport[i])) return [];
      return { source: { start, end }, output: { start: linked.start, end: linked.end } };
    }),
  };
}
