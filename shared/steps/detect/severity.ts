import type { Severity } from '../../base/contract.js';
import { tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';

/** How grave it is to lose these tokens. */
export function severityOf(source: Analysis, range: Range): Severity {
  const words = tokensOf(source, range).filter(({ content }) => content);
  const isSentence = source.sentences.some(({ from, to }) => range.from <= from && to - 1 <= range.to);
  if (words.length >= 6 || (isSentence && words.length > 1)) return 'critical';
  const isModifier = words.length === 1 && !words[0].name && ['ADV', 'ADJ', 'INTJ'].includes(words[0].tag);
  return isModifier ? 'minor' : 'major';
}
