import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Result } from '../../base/contract.js';
import { overlaps, placedSpans, spanOnly } from '../../base/text/spans.js';
import type { Token } from '../../language/language.js';
import { keyWords } from '../../pipeline/question.js';
import type { Highlight } from './contract.js';
import { renderingsOf } from './renderings.js';

/** Below this, the question's word is only a rare sense of the source's. */
const LEAST_PROBABILITY = 0.1;

/** The source text that most likely says each of `words`, for those that it says at all. */
function inSourceOnly(aligned: AlignedSegment, words: ReadonlyMap<string, Token>): Highlight[] {
  if (words.size === 0) return [];
  const likeliestFirst = renderingsOf(aligned)
    .filter(({ stem, probability }) => words.has(stem) && probability >= LEAST_PROBABILITY)
    .sort((a, b) => b.probability * (1 + b.uncovered) - a.probability * (1 + a.uncovered));
  return [...words].flatMap(([stem, { text }]) => {
    const source = likeliestFirst.find((rendering) => rendering.stem === stem)?.source;
    return source ? { word: text, source, restored: false } : [];
  });
}

/** `reading` is of the result's source and output. Words that only the source has come last. */
export function highlightsOf(aligned: AlignedSegment, { mt, output, edits }: Result, question: string): Highlight[] {
  const { source, target, links } = aligned;
  const words = keyWords(aligned.pair.target, question);
  const edited = output === mt ? [] : placedSpans(edits);
  const found = target.tokens.flatMap((token, at): Highlight[] => {
    const word = words.get(token.stem);
    if (!word) return [];
    const linked = source.tokens[links.sourceOf[at]];
    const restored = edited.some((span) => overlaps(span, token));
    return [{ word: word.text, output: spanOnly(token), ...(linked && { source: spanOnly(linked) }), restored }];
  });
  for (const { stem } of target.tokens) words.delete(stem);
  return [...found, ...inSourceOnly(aligned, words)];
}
