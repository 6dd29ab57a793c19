import { type AlignedSegment, literal } from '../../alignment/aligned-segment.js';
import { isAligned } from '../../alignment/words/support.js';
import { contentWords } from '../../language/analysis/ranges.js';

/** The least weight of well-known words, on each side, that can show two texts to be unrelated. */
const LEAST_EVIDENCE = 2.5;
const UNEXPLAINED = 0.92;
const MOSTLY_OPEN = 0.7;
const WELL_KNOWN = 3;
/** A label of so few words may be reworded from end to end. */
const LABEL = 3;

const unexplained = ({ coverage }: AlignedSegment): number =>
  Math.min(coverage.source.uncoveredShare(), coverage.target.uncoveredShare());

/** The encoder finds some link for many words of any text, but then the whole texts lie far apart. */
export function isUnrelated(aligned: AlignedSegment): boolean {
  if (contentWords(aligned.source).length <= LABEL) return false;
  if (!aligned.encoding) return sharesNoWords(aligned);
  return (unexplained(aligned) + unexplained(literal(aligned))) / 2 > aligned.encoding.similarity;
}

/** Whether the lexicon knows enough of both texts, and finds next to nothing of one in the other. */
function sharesNoWords({ pair: { lexicon }, links, coverage }: AlignedSegment): boolean {
  if (!lexicon) return false;
  const sides = [
    { side: coverage.source, support: links.sourceSupport, ids: links.sourceIds, words: lexicon },
    { side: coverage.target, support: links.targetSupport, ids: links.targetIds, words: lexicon.reversed },
  ];
  return sides.every(({ side, support, ids, words }) => {
    const explained = side.weight.values.reduce((sum, weight, at) => (isAligned(support[at]) ? sum + weight : sum), 0);
    if (explained > (1 - UNEXPLAINED) * side.weight.over() || side.uncoveredShare() < MOSTLY_OPEN) return false;
    return (
      side.uncovered.values.reduce(
        (sum, uncovered, at) => (words.count(ids[at]) >= WELL_KNOWN ? sum + uncovered : sum),
        0,
      ) >= LEAST_EVIDENCE
    );
  });
}
