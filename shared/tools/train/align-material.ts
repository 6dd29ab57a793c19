import type { Lexicon } from '../../language/lexicon/lexicon.js';
import { PairTable } from './aligner/pair-table.js';
import { addSimilarSpellings } from './aligner/spelling.js';
import { alignWords } from './aligner/word-aligner.js';
import { type Bitext, type EncodedPair, keyWords, stemsOfPair } from './bitext.js';
import { completeLinks } from './complete-links.js';

// What each kind of knowledge is worth to the aligner, in sentences.
const ENTRY_PRIOR = 1;
const MOST_BASE_PRIOR = 20;

/** Links every key word to every other if a side has only one, as in 发票 = "sales invoice". */
function plainLinks(entry: EncodedPair): EncodedPair['links'] {
  const [sources, targets] = [keyWords(entry.source), keyWords(entry.target)];
  if (sources.length > 1 && targets.length > 1) return undefined;
  const strength = 1 / (sources.length * targets.length);
  return sources.flatMap((source) => targets.map((target) => ({ source, target, strength })));
}

function addBasePriors(priors: PairTable, bitext: Bitext, base: Lexicon): void {
  bitext.source.stems.texts.forEach((stem, source) => {
    const id = base.sourceStems.id(stem);
    const evidence = Math.min(MOST_BASE_PRIOR, base.count(id) + ENTRY_PRIOR);
    base.forEachLink(id, (targetId, forward) => {
      const target = bitext.target.stems.find(base.targetStems.text(targetId));
      if (target !== undefined) priors.add(source, target, forward * evidence);
    });
  });
}

/** Gives links to the pairs and entries that have none, with the help of those that do and of `base`. */
export function alignMaterial(
  bitext: Bitext,
  pairs: readonly EncodedPair[],
  entries: readonly EncodedPair[],
  base?: Lexicon,
  onPass?: () => void,
): void {
  for (const entry of entries) entry.links = plainLinks(entry);
  const unaligned = [...pairs, ...entries].filter((pair) => !pair.links);
  const corpus = unaligned.map(stemsOfPair);

  const priors = new PairTable();
  for (const { source, target, weight, links = [] } of [...pairs, ...entries]) {
    for (const link of links) {
      priors.add(source.stems[link.source], target.stems[link.target], ENTRY_PRIOR * weight * link.strength);
    }
  }
  addSimilarSpellings(priors, corpus, bitext.source.stems.texts, bitext.target.stems.texts);
  if (base) addBasePriors(priors, bitext, base);

  alignWords(corpus, priors, onPass).forEach((links, at) => {
    unaligned[at].links = links;
  });
  completeLinks(unaligned);
}
