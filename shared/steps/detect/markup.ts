import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Token } from '../../language/language.js';
import { compareMarkup } from '../../language/markup/compare.js';
import { additionOf } from './additions.js';
import type { Issue, RuleEdit } from './issue.js';

/** Markup is compared letter by letter, so only a deliberate change is a false alarm. */
const CONFIDENCE = 0.95;

/** A lost token at either end of the source belongs at that end. Elsewhere only a lone placeholder has a clear place. */
function ruleEditFor(token: Token, { source, target }: AlignedSegment, lost: readonly Token[]): RuleEdit | undefined {
  const base = { origin: 'markup', proof: 'markup' as const };
  const [first, last] = [source.tokens[0], source.tokens[source.tokens.length - 1]];
  const isTag = /^<.*[^/]>$/s.test(token.text);
  // Half of a pair of tags would break the text round it.
  if (isTag && !lost.every((other) => other === first || other === last)) return undefined;
  const spacing = (a: Token, b: Token): string => (a.end < b.start ? ' ' : '');
  if (isTag && token === first) {
    const at = target.tokens[0].start;
    return { ...base, splices: [{ start: at, end: at, text: token.text + spacing(token, source.tokens[1] ?? token) }] };
  }
  if (isTag) {
    const at = target.tokens[target.tokens.length - 1].end;
    return {
      ...base,
      splices: [{ start: at, end: at, text: spacing(source.tokens[source.tokens.length - 2], token) + token.text }],
    };
  }
  return { ...base, text: token.text, hints: { name: true, tag: 'SYM' } };
}

export function checkMarkup(aligned: AlignedSegment): Issue[] {
  const { lost, added, altered } = compareMarkup(aligned.source, aligned.target);
  const issueAt = ({ start, end, text }: Token) => ({
    start,
    end,
    severity: 'critical' as const,
    confidence: CONFIDENCE,
    suggestions: [text],
  });
  return [
    ...altered.map(({ source, target, repairable }): Issue => {
      const ruleEdit = { splices: [{ ...target, text: source.text }], origin: 'markup', proof: 'markup' as const };
      return { kind: 'markup', ...issueAt(source), target, ruleEdit: repairable ? ruleEdit : undefined };
    }),
    ...lost.map(
      (token): Issue => ({ kind: 'omission', ...issueAt(token), ruleEdit: ruleEditFor(token, aligned, lost) }),
    ),
    ...added.map((token) => additionOf(aligned, token, CONFIDENCE)),
  ];
}
