import { literal, type Reading } from '../../alignment/aligned-segment.js';
import { contentWords } from '../../language/analysis/ranges.js';

/** The least weight of well-known words, on each side, that can show two texts to be unrelated. */
const LEAST_EVIDENCE = 2.5;
const UNEXPLAINED = 0.92;
/** Weaker links turn up by chance between any two texts. */
const FIRM = 0.5;
const MOSTLY_OPEN = 0.7;
const WELL_KNOWN = 3;
/** A label of so few words may be reworded from end to end. */
const LABEL = 3;

const unexplained = ({ coverage }: Reading): number =>
  Math.min(coverage.source.openShare(), coverage.target.openShare());

/** The encoder finds some link for many words of any text, but then the whole texts lie far apart. */
export function isUnrelated(reading: Reading): boolean {
  if (contentWords(reading.source).length <= LABEL) return false;
  if (!reading.meaning) return sharesNoWords(reading);
  return (unexplained(reading) + unexplained(literal(reading))) / 2 > reading.meaning.similarity;
}

/** Whether the lexicon knows enough of both texts, and finds next to nothing of one in the other. */
function sharesNoWords({ pair: { lexicon }, links, coverage }: Reading): boolean {
  if (!lexicon) return false;
  const sides = [
    { side: coverage.source, support: links.sourceSupport, ids: links.sourceIds, words: lexicon },
    { side: coverage.target, support: links.targetSupport, ids: links.targetIds, words: lexicon.reversed },
  ];
  return sides.every(({ side, support, ids, words }) => {
    const explained = side.weight.values.reduce((sum, weight, at) => (support[at] >= FIRM ? sum + weight : sum), 0);
    if (explained > (1 - UNEXPLAINED) * side.weight.over() || side.openShare() < MOSTLY_OPEN) return false;
    return (
      side.open.values.reduce((sum, open, at) => (words.count(ids[at]) >= WELL_KNOWN ? sum + open : sum), 0) >=
      LEAST_EVIDENCE
    );
  });
}
