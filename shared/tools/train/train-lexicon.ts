import type { Language } from '../../language/language.js';
import { type LexiconDraft, type SideDraft, type StemFacts, stemsOf } from '../../language/lexicon/draft.js';
import type { Lexicon, LexiconTranslation } from '../../language/lexicon/lexicon.js';
import { alignMaterial } from './align-material.js';
import { Bitext, bySide, type SideName } from './bitext.js';
import { tabulateEntries } from './entry-table.js';
import { tabulateGiven } from './given-phrases.js';
import { LinkTable } from './link-table.js';
import type { LexiconMaterial } from './material.js';
import { extractPhrases } from './phrase-table.js';
import { countStems } from './stem-facts.js';

/** Machine translation repeats its engine's errors, so it counts for less than a translator's work. */
const BACKGROUND_WEIGHT = 0.5;
/** A given phrase is evidence for its words' links, worth at most this many sentences. */
const MOST_GIVEN_COUNT = 20;

export interface LexiconOptions {
  /** What is already known of the pair, which guides the aligner. */
  base?: Lexicon;
  /** Called after each of the aligner's `ALIGNER_PASSES`. */
  onPass?: () => void;
}

type Phrases = Map<string, LexiconTranslation[]>;

function sideDraft(tables: Phrases[], linked: string[], factsOf: (stem: string) => StemFacts): SideDraft {
  const phrases: Phrases = new Map();
  const stems = new Set(linked);
  for (const table of tables) {
    for (const [key, translations] of table) {
      if (stemsOf(key).length > 1 || stems.has(key)) phrases.set(key, [...(phrases.get(key) ?? []), ...translations]);
    }
  }
  for (const key of phrases.keys()) for (const stem of stemsOf(key)) stems.add(stem);
  return { phrases, stems: new Map(Array.from(stems, (stem) => [stem, factsOf(stem)])) };
}

/** `aligned` is how many pairs of the parallel text were of a length to use. */
export function trainLexicon(
  source: Language,
  target: Language,
  material: LexiconMaterial,
  { base, onPass }: LexiconOptions = {},
): { draft: LexiconDraft; aligned: number } {
  const bitext = new Bitext(source, target);
  const parallel = bitext.addPairs(material.parallel ?? []);
  const background = bitext.addPairs(material.background ?? [], BACKGROUND_WEIGHT);
  const dictionary = bitext.addEntries(material.dictionary ?? []);
  const names = bitext.addEntries(material.names ?? []);
  const given = bitext.addEntries(
    (material.phrases ?? []).map((phrase) => ({
      ...phrase,
      weight: Math.min(phrase.count, MOST_GIVEN_COUNT) * Math.sqrt(phrase.forward * phrase.backward),
    })),
  );
  const entries = [...dictionary, ...names];
  alignMaterial(bitext, [...parallel, ...background], [...entries, ...given], base, onPass);

  const table = new LinkTable(bitext, [...parallel, ...background, ...given], entries);
  const facts = bySide((side) => countStems(parallel, side, bitext[side].stems.texts.length));
  const factsOf = (side: SideName, stem: string): StemFacts => facts[side](bitext[side].stems.id(stem));
  // Rare names that both languages spell alike need no lexicon.
  const links = table
    .links()
    .filter((link) => link.listed || link.source !== link.target || factsOf('source', link.source).count > 2);
  const listed = [
    tabulateEntries(bitext, dictionary, 'dictionary', { links: table, facts }),
    tabulateEntries(bitext, names, 'names', { links: table, facts }),
  ];
  const sides = bySide((side) =>
    sideDraft(
      [
        material.phrases ? tabulateGiven(bitext, given, side) : extractPhrases(bitext, parallel, side, 'phrase-table'),
        ...listed.map((tables) => tables[side]),
        extractPhrases(bitext, background, side, 'background'),
      ],
      links.map((link) => link[side]),
      (stem) => factsOf(side, stem),
    ),
  );
  return { draft: { ...sides, links }, aligned: parallel.length };
}
