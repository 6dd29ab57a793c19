import type { Severity } from '../../base/contract.js';
import { clausesOf, trimmed } from '../../language/analysis/clauses.js';
import { rangesOverlap, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import { plainLimitsOf } from './limits.js';

/** This many content words are a clause's worth. */
const MANY = 6;
const LONGEST_ASIDE = 3;

/** An aside with no noun or figure, set off from a sentence that says more: "you know", "I mean", "of course". */
function isAside(source: Analysis, range: Range): boolean {
  const clause = clausesOf(source).find(({ from, to }) => from <= range.from && range.to <= to);
  const tokens = clause ? tokensOf(source, trimmed(source, clause)) : [];
  const opensAside = ['PRON', 'INTJ', 'ADV', 'ADP'].includes(tokens[0]?.tag);
  return (
    opensAside &&
    tokens.length <= LONGEST_ASIDE &&
    !tokens.some(({ tag }) => ['NOUN', 'PROPN', 'NUM', 'X'].includes(tag))
  );
}

const isModifier = ({ tag, name }: Token): boolean => !name && ['ADV', 'INTJ', 'DET'].includes(tag);

/** How grave it is to lose these tokens. Their meaning counts before their number. */
export function severityOf(source: Analysis, range: Range): Severity {
  const tokens = tokensOf(source, range);
  const words = tokens.filter(({ content }) => content);
  const isSentence = source.sentences.some(({ from, to }) => range.from <= from && to - 1 <= range.to);
  if (words.length >= MANY || (isSentence && words.length > 1)) return 'critical';
  if (tokens.some(({ negation }) => negation) || plainLimitsOf(source).some((limit) => rangesOverlap(limit, range)))
    return 'critical';
  const isAdjective = words.length === 1 && words[0].tag === 'ADJ' && !words[0].name;
  const isFiller = (words.length > 0 && words.every(isModifier)) || (!isSentence && isAside(source, range));
  return isAdjective || isFiller ? 'minor' : 'major';
}
