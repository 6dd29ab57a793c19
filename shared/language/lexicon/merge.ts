// Lays what a user trained over the lexicon that the pair already has. Each side counts by its evidence, so a small
// corpus adds its words and changes little else.
import { append } from '../../base/text/groups.js';
import { type LexiconDraft, phraseKey, type SideDraft, type StemFacts, type StemLink } from './draft.js';
import type { LexiconTranslation } from './lexicon.js';
import type { PackedLexicon } from './packed-lexicon.js';

/** The occurrences that a stem is worth for being in a lexicon at all. */
const LISTING = 2;
/** The share of a term's translations that goes to the user's dictionary, where both have the term. */
const OWN_DICTIONARY_SHARE = 0.7;

function decodeSide(lexicon: PackedLexicon): SideDraft {
  const stems = new Map<string, StemFacts>();
  for (let id = 0; id < lexicon.sourceStems.size; id++) {
    stems.set(lexicon.sourceStems.text(id), { count: lexicon.count(id), linkRate: lexicon.linkRate(id) });
  }
  return { stems, phrases: new Map(Array.from(lexicon.phrases(), ([key, found]) => [phraseKey(key), found])) };
}

export function decodeLexicon(lexicon: PackedLexicon): LexiconDraft {
  const [source, target] = [decodeSide(lexicon), decodeSide(lexicon.reversed)];
  const targets = [...target.stems.keys()];
  const links: StemLink[] = [];
  [...source.stems.keys()].forEach((stem, id) => {
    lexicon.forEachLink(id, (targetId, forward, backward, listed) => {
      links.push({ source: stem, target: targets[targetId], forward, backward, listed });
    });
  });
  return { source, target, links };
}

const totalCount = (translations: readonly LexiconTranslation[]): number =>
  translations.reduce((sum, { count }) => sum + count, 0);

function mergeTranslations(
  base: readonly LexiconTranslation[],
  own: readonly LexiconTranslation[],
): LexiconTranslation[] {
  return [...new Set([...base, ...own].map(({ origin }) => origin))].flatMap((origin) => {
    const [old, added] = [base, own].map((list) => list.filter((translation) => translation.origin === origin));
    const isListed = (origin === 'dictionary' || origin === 'names') && old.length > 0 && added.length > 0;
    const share = isListed ? OWN_DICTIONARY_SHARE : totalCount(added) / (totalCount(old) + totalCount(added));
    const merged = new Map(old.map((found) => [found.text, { ...found, forward: found.forward * (1 - share) }]));
    for (const found of added) {
      const { forward = 0, backward = found.backward, count = 0 } = merged.get(found.text) ?? {};
      merged.set(found.text, {
        ...found,
        forward: forward + found.forward * share,
        backward: (backward * count + found.backward * found.count) / (count + found.count),
        count: count + found.count,
      });
    }
    return [...merged.values()];
  });
}

function mergeSides(base: SideDraft, own: SideDraft): SideDraft {
  const [stems, phrases] = [new Map(base.stems), new Map(base.phrases)];
  for (const [stem, added] of own.stems) {
    const old = base.stems.get(stem);
    const share = old ? added.count / (added.count + old.count + LISTING) : 1;
    const { count = 0, linkRate = 0 } = old ?? {};
    stems.set(stem, { count: count + added.count, linkRate: linkRate + share * (added.linkRate - linkRate) });
  }
  for (const [key, added] of own.phrases) phrases.set(key, mergeTranslations(base.phrases.get(key) ?? [], added));
  return { stems, phrases };
}

/** How much the user's links weigh for each stem of one side. */
function ownShares(base: LexiconDraft, own: LexiconDraft, side: 'source' | 'target'): Map<string, number> {
  const linksOf = new Map<string, StemLink[]>();
  for (const link of own.links) append(linksOf, link[side], link);
  return new Map(
    Array.from(linksOf, ([stem, links]) => {
      const old = base[side].stems.get(stem);
      if (!old) return [stem, 1];
      const count = Math.max(1, own[side].stems.get(stem)?.count ?? 0);
      const share = count / (count + old.count + LISTING);
      return [stem, links.some(({ listed }) => listed) ? Math.max(share, 0.3) : share];
    }),
  );
}

/** Every link and translation of `base` stays. */
export function mergeLexicons(base: LexiconDraft, own: LexiconDraft): LexiconDraft {
  const [sourceShares, targetShares] = [ownShares(base, own, 'source'), ownShares(base, own, 'target')];
  const links = new Map<string, StemLink>();
  for (const draft of [base, own]) {
    const weight = (ownShare = 0): number => (draft === own ? ownShare : 1 - ownShare);
    for (const { source, target, forward, backward, listed } of draft.links) {
      const key = phraseKey([source, target]);
      const link = links.get(key) ?? { source, target, forward: 0, backward: 0, listed };
      link.forward += forward * weight(sourceShares.get(source));
      link.backward += backward * weight(targetShares.get(target));
      link.listed ||= listed;
      links.set(key, link);
    }
  }
  return {
    source: mergeSides(base.source, own.source),
    target: mergeSides(base.target, own.target),
    links: [...links.values()],
  };
}
