// The encoder links a word to its antonym as readily as to its translation. Whole clauses tell them apart: if a
// negation was lost, the translation is closer to the clause without it than to the clause with it.
import type { Encoder } from '../../alignment/encoder/embedding.js';
import { cosineOf } from '../../alignment/encoder/text-similarity.js';
import { contentWords, rangesOverlap, sentenceAt, spanOf } from '../../language/analysis/ranges.js';
import { spellings } from '../../language/analysis/word-lists.js';
import type { Analysis, Range } from '../../language/language.js';
import type { NegationDifference } from './compare.js';
import { clauseOfEach, counterparts, type LinkedText } from './linked-text.js';

/**
 * The least gain in cosine, the least share of what the negation changes that the gain must be, and the least cosine
 * that it must lead to. Translators add a negation far more often than they drop one, so that needs more.
 */
const NEEDED = {
  source: { gain: 0.03, share: 0.3, cosine: 0.55 },
  target: { gain: 0.08, share: 0.6, cosine: 0.7 },
};

/** A gain this large is enough alone, except for an adjective, whose antonym gains as much. */
const LARGE_GAIN = 0.15;
const ADJECTIVE_SHARE = 0.6;
/** What overrules a word that looks negative: "insulele" only starts as "incorect" does. */
const DESPITE_AFFIX = { gain: 0.08, share: 0.7 };

const hull = (ranges: readonly Range[]): Range => ({
  from: Math.min(...ranges.map(({ from }) => from)),
  to: Math.max(...ranges.map(({ to }) => to)),
});

/** A range's text, and the same with a token taken out or a word put before it. */
function variants(analysis: Analysis, range: Range, at: number, inserted?: string): [string, string] {
  const { text, tokens } = analysis;
  const { start, end } = spanOf(analysis, range);
  const [before, after] = [
    text.slice(start, tokens[at].start),
    text.slice(tokens[at][inserted ? 'start' : 'end'], end),
  ];
  return [text.slice(start, end), `${before}${inserted ? `${inserted} ` : ''}${after}`];
}

export async function isReversedInMeaning(
  { embedSentences }: Encoder,
  negated: LinkedText,
  plain: LinkedText,
  { side, negation, word, partner, outcome }: NegationDifference,
): Promise<boolean> {
  const [own, other] = [negated.analysis, plain.analysis];
  const negatedClause = clauseOfEach(own)[negation];
  const matching = counterparts(negated, contentWords(own, negatedClause), (at) => clauseOfEach(other)[at]);
  if (!embedSentences || matching.length === 0) return false;
  // The two texts may be cut into clauses differently, and the stretches compared must say the same.
  const theirs = hull(matching);
  const sentence = sentenceAt(own, negation);
  const back = counterparts(plain, contentWords(other, theirs), (at) => clauseOfEach(own)[at]);
  const clause = hull([negatedClause, ...back.filter((range) => rangesOverlap(range, sentence))]);
  const embed = ({ language }: Analysis, text: string): Promise<Float32Array[]> =>
    embedSentences(language.analyse(text));
  const textOfTheirs = variants(other, theirs, theirs.from)[0];
  // An affix cannot be taken out, so the other clause is negated instead. The encoder does not mind the grammar.
  const { affixed, words } = own.language.profile.negation;
  const isAffix = affixed !== undefined || words.includes('*');
  const [changed, kept, texts, keptText] = isAffix
    ? [
        other,
        own,
        variants(
          other,
          theirs,
          partner >= theirs.from && partner < theirs.to ? partner : theirs.from,
          spellings(other.language.profile.negation.words)[0],
        ),
        variants(own, clause, negation)[0],
      ]
    : [own, other, variants(own, clause, negation), textOfTheirs];
  const [written, flipped, fixed] = await Promise.all([
    embed(changed, texts[0]),
    embed(changed, texts[1]),
    embed(kept, keptText),
  ]);
  const cosine = cosineOf(flipped, fixed);
  const gain = cosine - cosineOf(written, fixed);
  const needed = NEEDED[side];
  if (gain < needed.gain || cosine < needed.cosine) return false;
  const isAdjective = own.tokens[word].tag === 'ADJ' || other.tokens[partner].tag === 'ADJ';
  const share = gain / (1 - cosineOf(written, flipped));
  if (outcome === 'affixed') return side === 'source' && gain >= DESPITE_AFFIX.gain && share >= DESPITE_AFFIX.share;
  return isAdjective ? share >= ADJECTIVE_SHARE : gain >= LARGE_GAIN || share >= needed.share;
}
