// Two cities are much alike to a lexicon and to the encoder, so a name needs more than a classifier's word.
import { isCapitalised } from '../../base/text/normalise.js';
import { FAINT, FIRM, type Hypothesis, type MatchAlignment, rivalSupport, SYNONYM } from './match-alignment.js';

/** Taggers miss names in headlines, so any capital inside a sentence counts, unless all nouns have one. */
export function isName({ tokens, analysis }: Hypothesis, at: number): boolean {
  const { name, content, kind, text } = tokens[at];
  if (kind !== 'word' || (!content && text.length <= 3)) return false;
  // Where the rest has capitals, a name would have one too.
  if (/^\p{Ll}+$/u.test(text) && isCapitalised(analysis.text)) return false;
  return (
    name ||
    (isCapitalised(text) && !analysis.language.profile.typography.capitalisesNouns && tokens[at - 1]?.kind === 'word')
  );
}

/** Whether each name of the match is the translation's, or renders a source word firmly: a proper noun no worse than it does. */
export function namesAgree({ mt, match }: MatchAlignment): boolean {
  const { similarity, support } = match;
  const isFounded = (at: number): boolean =>
    similarity[at] === 1 ||
    support[at] >= Math.max(FIRM, match.tokens[at].tag === 'PROPN' ? rivalSupport(match, at, mt) : 0) ||
    // "US" for "American".
    (similarity[at] >= SYNONYM && support[at] >= FAINT);
  return match.tokens.every((_, at) => !isName(match, at) || isFounded(at));
}
