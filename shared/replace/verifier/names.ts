// Two cities are much alike to a lexicon and to the encoder, so a name needs more than a classifier's word.
import { isAligned, isFirmlyAligned, isWeaklyAligned } from '../../alignment/words/support.js';
import { isCapitalised } from '../../base/text/normalise.js';
import type { Token } from '../../language/language.js';
import { FIRM, type Hypothesis, isMutual, type MatchAlignment, rivalSupport, SYNONYM } from './match-alignment.js';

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

/** Whether a name of the match is the translation's, or renders a source word. */
function isFounded({ source, mt, match }: MatchAlignment, at: number): boolean {
  const [token, support, similarity] = [match.tokens[at], match.support[at], match.similarity[at]];
  const times = (tokens: readonly Token[]): number => tokens.filter(({ text }) => text === token.text).length;
  if (source && times(source.tokens) >= times(match.tokens)) return true;
  // Nanning is aligned to what Nanjing translates, only less well. An acronym is too, and is right.
  const mayLookAlike = token.tag === 'PROPN' && !/^[\p{Lu}.]+$/u.test(token.text);
  if (mayLookAlike ? isFirmlyAligned(support) && support >= rivalSupport(match, at, mt) : isAligned(support))
    return true;
  if (similarity === 1)
    return isMutual(match, mt, at) && (isWeaklyAligned(support) || !isWeaklyAligned(mt.support[match.counterpart[at]]));
  // "US" for "American". In unspaced text, words are similar by their characters.
  return match.analysis.language.spaced && similarity >= SYNONYM && isWeaklyAligned(support);
}

/** Whether the match has nothing for a name that the source and the translation agree on. */
function losesName({ source, mt, match }: MatchAlignment): boolean {
  return mt.tokens.some(
    (_, at) =>
      source?.tokens[mt.aligned?.links.sourceOf[at] ?? -1]?.name &&
      isFirmlyAligned(mt.support[at]) &&
      mt.similarity[at] < FIRM &&
      !isWeaklyAligned(rivalSupport(mt, at, match)),
  );
}

/** How many tokens apart the source may have two neighbouring words of one name. */
const NAME_REACH = 4;

/** Whether a name has a new word that renders something far off in the source: "Islamic Group" for "Islamic State". */
function joinsStrangers({ mt, match }: MatchAlignment, at: number): boolean {
  const sourceOf = match.aligned?.links.sourceOf;
  if (!sourceOf || ![at, at + 1].every((k) => match.tokens[k] && isName(match, k) && isAligned(match.support[k])))
    return false;
  const isKept = match.counterpart[at] >= 0 && mt.tokens[match.counterpart[at] + 1]?.stem === match.tokens[at + 1].stem;
  return !isKept && Math.abs(sourceOf[at] - sourceOf[at + 1]) > NAME_REACH;
}

export function namesAgree(alignment: MatchAlignment): boolean {
  const { match } = alignment;
  // Where all nouns have a capital, any of them may be a name.
  const { capitalisesNouns } = match.analysis.language.profile.typography;
  const mayBeName = ({ content, text }: Token, at: number): boolean =>
    isName(match, at) || (capitalisesNouns === true && content && at > 0 && isCapitalised(text));
  return (
    match.tokens.every(
      (token, at) => !mayBeName(token, at) || (isFounded(alignment, at) && !joinsStrangers(alignment, at)),
    ) && !losesName(alignment)
  );
}
