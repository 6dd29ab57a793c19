// The proof for near copies, short sentences and clauses, where one word is much of the meaning and no freedom of
// wording explains it. Every word that comes or goes needs a word of the source that says why.
import type { Pair } from '../../alignment/pair.js';
import { isFirmlyAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import type { Token } from '../../language/language.js';
import { type Differences, isLight } from './differences.js';
import type { MatchAlignment } from './match-alignment.js';
import { hasSource, type SourcedAlignment } from './word-features.js';

/** The longest run of words that an engine is taken to have repeated. */
const STUTTER = 3;
/** How much weaker a source word's best link may be than in the translation. */
const SLACK = 0.3;

/** "The the", "of the of the". */
function isRepeated({ mt: { tokens } }: MatchAlignment, { removed }: Differences, at: number): boolean {
  for (let length = 1; length <= STUTTER; length++) {
    for (let from = at - length + 1; from <= at; from++) {
      const run = Array.from({ length }, (_, k) => from + k);
      const repeats = (shift: number): boolean =>
        run.every(
          (k) => removed.includes(k) && !removed.includes(k + shift) && tokens[k].norm === tokens[k + shift]?.norm,
        );
      if (repeats(-length) || repeats(length)) return true;
    }
  }
  return false;
}

const areSynonyms = ({ thesaurus }: Pair, a: string, b: string): boolean => thesaurus?.areSynonyms(a, b) ?? false;

/** The source word that an added word renders, if the translation has nothing for it, or only a synonym. */
function renderedBy({ pair, mt, match }: SourcedAlignment, at: number, allowsSynonym: boolean): number | undefined {
  const { content, stem } = match.tokens[at];
  const source = match.aligned.links.sourceOf[at];
  if (!isFirmlyAligned(match.support[at]) || match.aligned.source.tokens[source].content !== content) return undefined;
  const { sourceSupport, targetOf } = mt.aligned.links;
  // A word that both texts have, and that is aligned to nothing, may be a freer rendering.
  const isExplained = ({ content: isContent }: Token, k: number): boolean =>
    !isContent || isWeaklyAligned(match.support[k]);
  if (!isWeaklyAligned(sourceSupport[source])) return match.tokens.every(isExplained) ? source : undefined;
  return allowsSynonym && content && areSynonyms(pair, stem, mt.tokens[targetOf[source]].stem) ? source : undefined;
}

export const removesRepeat = (alignment: MatchAlignment, differences: Differences): boolean =>
  differences.removed.some((at) => isRepeated(alignment, differences, at));

/** Whether the match renders a content word of the source that the translation lacks. */
export const restoresWord = (alignment: MatchAlignment, { added }: Differences): boolean =>
  hasSource(alignment) &&
  added.some((at) => alignment.match.tokens[at].content && renderedBy(alignment, at, false) !== undefined);

/** Whether each source word is rendered, particles included, and none worse than in the translation. */
function rendersAll({ mt, match }: SourcedAlignment): boolean {
  const { source, links } = match.aligned;
  return source.tokens.every(
    ({ kind }, at) =>
      kind !== 'word' ||
      isLight(source, at) ||
      (isWeaklyAligned(links.sourceBest[at]) && links.sourceBest[at] >= mt.aligned.links.sourceBest[at] - SLACK),
  );
}

export function isLiteralMatch(alignment: MatchAlignment, differences: Differences): boolean {
  const { mt, match } = alignment;
  const added = differences.added.filter((at) => !isLight(match.analysis, at));
  const removed = differences.removed.filter(
    (at) => !isLight(mt.analysis, at) && !isRepeated(alignment, differences, at),
  );
  if (added.length + removed.length === 0) return true;
  if (!hasSource(alignment)) return false;

  const rendered = added.map((at) => renderedBy(alignment, at, true));
  if (rendered.includes(undefined)) return false;
  // A word that is aligned to nothing may still be right, so it goes only where a better one comes.
  const unaligned = removed.filter((at) => !rendered.includes(alignment.mt.aligned.links.sourceOf[at]));
  const restored = added.filter((at) => match.tokens[at].content && renderedBy(alignment, at, false) !== undefined);
  return (
    unaligned.length <= restored.length &&
    unaligned.every((at) => mt.tokens[at].content && !isWeaklyAligned(mt.support[at])) &&
    (removed.length === 0 || rendersAll(alignment))
  );
}
