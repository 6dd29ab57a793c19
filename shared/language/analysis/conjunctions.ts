import { memoiseWeakly } from '../../base/text/memoise.js';
import type { Token } from '../language.js';
import type { LanguageProfile } from '../profile.js';
import { spellings } from './word-lists.js';

function joinerOf(code: string, type: 'conjunction' | 'disjunction'): string[] {
  const parts = new Intl.ListFormat([code, 'en'], { type }).formatToParts(['1', '2']);
  return parts.flatMap(({ type, value }) => (type === 'literal' && value.trim()) || []);
}

/** The words that join a list's items: CLDR's, and any that the profile adds. */
export const conjunctionsOf = memoiseWeakly(({ code, conjunctions }: LanguageProfile) => ({
  and: [...joinerOf(code, 'conjunction'), ...spellings(conjunctions?.and)],
  or: [...joinerOf(code, 'disjunction'), ...spellings(conjunctions?.or)],
}));

export function conjunctionOf(
  profile: LanguageProfile,
  { text, norm }: Pick<Token, 'text' | 'norm'>,
): 'and' | 'or' | undefined {
  const words = conjunctionsOf(profile);
  return (['and', 'or'] as const).find((meaning) => words[meaning].some((word) => word === text || word === norm));
}
