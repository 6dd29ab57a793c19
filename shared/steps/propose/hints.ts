// What the source's own wording says about how its translation must be put back.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { clausesOf, trimmed } from '../../language/analysis/clauses.js';
import { conjunctionOf } from '../../language/analysis/conjunctions.js';
import { tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Tag, Token } from '../../language/language.js';
import type { Hints } from '../../language/realise/realiser.js';

/** Whether a range, which has no punctuation at its ends, is whole sentences, whole clauses or less. */
export function unitOf(source: Analysis, range: Range): NonNullable<Hints['unit']> {
  const isWhole = (units: readonly Range[]): boolean =>
    units.some(
      (unit) => unit.to > range.from && unit.from <= range.from && trimmed(source, unit).from === range.from,
    ) && units.some((unit) => unit.to >= range.to && unit.from < range.to && trimmed(source, unit).to === range.to);
  if (source.sentences.length > 1 && isWhole(source.sentences)) return 'sentence';
  const { tokens } = source;
  const isSetOff = [tokens[range.from - 1], tokens[range.to]].every((token) => !token || token.kind === 'punctuation');
  const isItem = [tokens[range.from - 1], tokens[range.to]].some((token) => token?.text === '、');
  return isSetOff && !isItem && isWhole(clausesOf(source)) ? 'clause' : 'phrase';
}

/** A list item's only right slot is beside its partner. */
type Listing = NonNullable<Hints['list']> & { slot: number; partnerToken: number };

const family = ({ tag }: Token): Tag => (tag === 'PROPN' ? 'NOUN' : tag);

/** Looks past articles for a conjunction, and past that for a translated word of the same kind. */
function listOf(
  { source: { tokens, language }, coverage, links, target }: AlignedSegment,
  range: Range,
  head: Token,
): Listing | undefined {
  for (const [partner, start, step] of [
    ['before', range.from - 1, -1],
    ['after', range.to, 1],
  ] as const) {
    const past = (at: number): number => (tokens[at]?.tag === 'DET' ? at + step : at);
    const at = past(start);
    const conjunction = tokens[at] && conjunctionOf(language.profile, tokens[at]);
    const other = past(at + step);
    if (!conjunction || !coverage.source.anchored[other] || family(tokens[other]) !== family(head)) continue;
    // The partner's translation may be longer than the one word that is linked.
    let edge = links.targetOf[other];
    const continues = (j: number): boolean =>
      target.tokens[j]?.content && (links.sourceOf[j] === other || (target.tokens[j].name && target.tokens[edge].name));
    while (continues(edge - step)) edge -= step;
    return { conjunction, partner, partnerToken: other, slot: partner === 'before' ? edge + 1 : edge };
  }
  return undefined;
}

export function hintsFor(aligned: AlignedSegment, range: Range): Hints & { tag: Tag; list?: Listing } {
  const tokens = tokensOf(aligned.source, range);
  const words = tokens.filter(({ content }) => content);
  const head = words.findLast((token) => family(token) === 'NOUN') ?? words[0] ?? tokens[0];
  return {
    unit: unitOf(aligned.source, range),
    tag: head.tag,
    name: words.length > 0 && words.every(({ name }) => name),
    list: listOf(aligned, range, head),
  };
}

/** The hints that still hold in a place: a substitute needs no commas, and a conjunction needs its partner beside it. */
export function hintsAt({ unit, tag, name, list }: Hints & { list?: Listing }, { from, to }: Range): Hints {
  return to > from ? { tag, name } : { unit, tag, name, list: list?.slot === from ? list : undefined };
}
