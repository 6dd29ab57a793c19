// Words that one wording has more often than the other. Counting finds a rival wherever in the sentence it stands.
import { areOpposite, isNegated } from './antonyms.js';
import { type Comparison, FAINT, positions, SURE, translationsOf, type Wording } from './comparison.js';
import { FUTURE, MODALS } from './contrast-sets.js';
import { type Found, isAuxiliary, isSame, membersIn } from './contrasts.js';
import { addedWords } from './substitution.js';

/** The items of a kind that `own` has more of than `other`. */
const surplus = <Item>(own: readonly Item[], other: readonly Item[], same: (a: Item, b: Item) => boolean): Item[] =>
  own.filter((item) => own.filter((x) => same(x, item)).length > other.filter((x) => same(x, item)).length);

function surplusMembers({ mt, match }: Comparison): { added: Found[]; lost: Found[] } {
  const [own, theirs] = [match, mt].map((wording) => membersIn(wording).filter(({ loose }) => !loose));
  return { added: surplus(own, theirs, isSame), lost: surplus(theirs, own, isSame) };
}

const wordAfter = ({ tokens }: Wording, { at }: Found): string | undefined =>
  tokens.slice(at + 1).find(({ content }) => content)?.stem;

/** A "must", "should" or "may" that the source gives no reason for, or a "will" in the place of one. */
export function hasSurplusModal(comparison: Comparison): boolean {
  const { mt, match } = comparison;
  const { added, lost } = surplusMembers(comparison);
  const isFuture = ({ set, member, at }: Found): boolean =>
    set === MODALS && member === FUTURE && match.tokens[at].tag === 'AUX';
  return (
    added.some((x) => isAuxiliary(match, x) && match.support[x.at] < FAINT) ||
    added.some((x) => isFuture(x) && lost.some((y) => isAuxiliary(mt, y) && wordAfter(match, x) === wordAfter(mt, y)))
  );
}

/** One "after" more, which the source does not bear out, and one "before" fewer, which it does. */
export function hasSurplusContrast(comparison: Comparison): boolean {
  const { mt, match } = comparison;
  const { added, lost } = surplusMembers(comparison);
  return added.some(
    (x) =>
      x.set !== MODALS && match.support[x.at] < FAINT && lost.some((y) => y.set === x.set && mt.support[y.at] >= FAINT),
  );
}

function surplusWords({ tokens }: Wording, other: Wording): number[] {
  const extra = surplus(tokens, other.tokens, (a, b) => a.stem === b.stem);
  return positions(tokens, (token) => token.content && extra.includes(token));
}

/** Rare translations count only for adjectives: those of verbs oppose "come" to "go" and "give" to "take". */
const RARE_TRANSLATION = 0.02;

/** The opposite of a word that the match has fewer of, or an adjective opposed to a source word that it leaves out. */
export function hasSurplusAntonym(comparison: Comparison): boolean {
  const { pair, source, mt, match } = comparison;
  const { lexicon, thesaurus } = pair;
  if (!source || !lexicon || !match.aligned) return false;
  const opposes = (at: number, stem: string): boolean =>
    !isNegated(match, at) && areOpposite(thesaurus, match.tokens[at].stem, stem);
  const lost = surplusWords(mt, match).filter((at) => mt.support[at] >= SURE && !isNegated(mt, at));
  const added = surplusWords(match, mt).filter((at) => match.support[at] < FAINT);
  if (added.some((x) => lost.some((y) => opposes(x, mt.tokens[y].stem)))) return true;

  const { sourceSupport } = match.aligned.links;
  const wanted = source.tokens.flatMap(({ content, stem }, at) =>
    content && sourceSupport[at] < SURE ? translationsOf(lexicon, stem, RARE_TRANSLATION) : [],
  );
  return addedWords(comparison).some(
    (at) => match.tokens[at].tag === 'ADJ' && wanted.some((stem) => opposes(at, stem)),
  );
}
