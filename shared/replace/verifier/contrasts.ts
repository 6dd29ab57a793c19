// Words that exclude each other: modals, pronouns, days and the like.
import { type Comparison, FAINT, isFavoured, SURE, type Wording } from './comparison.js';
import { contrastsOf, FUTURE, type Member, MODALS } from './contrast-sets.js';

export type Found = Member & { at: number };

/** The share of a source word's translations that must be one member for the source to ask for it, or allow it. */
const ASKS_FOR = 0.35;
const ALLOWS = 0.03;

/** "Can" comes and goes in good translations: "can be seen" for "is shown". */
const ABILITY = /^(?:can$|could|peu|pou|kann|könn|能|可以?$)/;

export function membersIn({ tokens, analysis }: Wording): Found[] {
  const contrasts = contrastsOf(analysis.language.code);
  return tokens.flatMap(({ norm, name }, at) => {
    const members = contrasts.get(`${norm}_${tokens[at + 1]?.norm}`) ?? contrasts.get(norm) ?? [];
    return name ? [] : members.map((member) => ({ ...member, at }));
  });
}

/** "Must", "should" or "may", but not "will" or "can". */
export const isAuxiliary = ({ tokens }: Wording, { at, set, member }: Found): boolean =>
  set === MODALS && member !== FUTURE && tokens[at].tag === 'AUX' && !ABILITY.test(tokens[at].norm);

export const isSame = (a: Member, b: Member): boolean => a.set === b.set && a.member === b.member;

/** Whether a token of the match and one of the translation stand by the same word. */
function inSamePlace({ match }: Comparison, own: number, theirs: number, slack: number): boolean {
  return [-3, -2, -1, 1, 2, 3].some((step) => {
    const at = own + step;
    if (!(match.echo[at] >= SURE) || !(match.tokens[at].content || Math.abs(step) === 1)) return false;
    const offset = match.twin[at] - theirs;
    return Math.abs(offset - step) <= (match.tokens[at].content ? slack : 0) && (slack > 1 || offset * step > 0);
  });
}

/** How likely the source is to hold a member: the greatest share of one of its words' translations. */
function demandOf({ pair: { lexicon, to }, match }: Comparison): (member: Member) => number {
  const contrasts = contrastsOf(to);
  const shares = new Map<string, number>();
  const keyOf = ({ set, member }: Member): string => `${set} ${member}`;
  for (const id of match.aligned?.links.sourceIds.filter((known) => known >= 0) ?? []) {
    const own = new Map<string, number>();
    lexicon?.forEachLink(id, (target, forward) => {
      if (forward < ALLOWS) return;
      for (const key of contrasts.get(lexicon.targetStems.text(target))?.map(keyOf) ?? []) {
        own.set(key, (own.get(key) ?? 0) + forward);
      }
    });
    for (const [key, share] of own) shares.set(key, Math.max(share, shares.get(key) ?? 0));
  }
  return (member) => shares.get(keyOf(member)) ?? 0;
}

/** A member that the source gives no reason for, while it asks for a rival that the match lacks. */
function contradictsSource(comparison: Comparison, added: readonly Found[], own: readonly Found[]): boolean {
  const strict = added.filter(({ loose }) => !loose);
  if (!comparison.source || strict.length === 0) return false;
  const demand = demandOf(comparison);
  const isMissed = (rival: Member): boolean => demand(rival) >= ASKS_FOR && !own.some((found) => isSame(found, rival));
  return strict.some(
    (found) =>
      demand(found) === 0 && Array.from({ length: found.size }, (_, member) => ({ ...found, member })).some(isMissed),
  );
}

/** One member of a contrast set in the place of another, or a modal that comes or goes. */
export function contrastDiffers(comparison: Comparison): boolean {
  const { source, mt, match } = comparison;
  const [own, theirs] = [membersIn(match), membersIn(mt)];
  const agree = (x: Found, y: Found): boolean => isSame(x, y) && inSamePlace(comparison, x.at, y.at, 4);
  const count = (list: readonly Found[], member: Member): number =>
    list.filter((other) => isSame(other, member)).length;
  const added = own.filter((x) => count(own, x) > count(theirs, x) || !theirs.some((y) => agree(x, y)));
  const lost = theirs.filter((y) => count(theirs, y) > count(own, y) || !own.some((x) => agree(x, y)));
  const replaces = (x: Found, y: Found): boolean =>
    x.set === y.set &&
    x.member !== y.member &&
    (inSamePlace(comparison, x.at, y.at, x.loose ? 0 : 1) ||
      (!source && !x.loose && count(theirs, x) + count(own, y) === 0)) &&
    !isFavoured(comparison, x.at, y.at) &&
    (!x.loose || !source || mt.support[y.at] >= SURE);
  const isModal = ({ set }: Member): boolean => set === MODALS;
  return (
    added.some((x) => lost.some((y) => replaces(x, y))) ||
    (!theirs.some(isModal) && added.some((x) => isAuxiliary(match, x) && match.support[x.at] < FAINT)) ||
    (!own.some(isModal) && lost.some((y) => isAuxiliary(mt, y) && (!source || mt.support[y.at] >= SURE))) ||
    contradictsSource(
      comparison,
      added.filter((x) => count(theirs, x) === 0),
      own,
    )
  );
}
