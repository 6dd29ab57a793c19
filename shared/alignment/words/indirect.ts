// Slower, looser evidence, sought only among the words that direct evidence left unexplained.
import { memoise, memoiseWeakly } from '../../base/text/memoise.js';
import type { Analysis, Token } from '../../language/language.js';
import { BloomFilter } from '../../language/lexicon/bloom-filter.js';
import type { Lexicon } from '../../language/lexicon/lexicon.js';
import type { Pair } from '../pair.js';
import { type Edge, linkStrength, nearest, Occurrences } from './edges.js';

/** What each step away from a direct entry leaves of its strength. */
const VIA_PART = 0.8;
const VIA_SPELLING = 0.65;
const viaThesaurus = (relatedness: number): number => 0.45 + 0.45 * Math.sqrt(relatedness);

const WEAKEST = 0.15;
const RIVALS = 40;
const TRANSLATIONS_SPELLED = 6;
const SHARED_PREFIX = 5;
const SOUNDS_ALIKE = 0.35;

interface Variant {
  position: number;
  weight: number;
}

/** A stem's near synonyms that the lexicon has, as their ids and weights in turn. */
const synonymsIn = memoiseWeakly(({ thesaurus, lexicon }: Pair) =>
  memoise((stem) => {
    const synonyms: number[] = [];
    thesaurus?.forEachRelated(stem, (other, relatedness) => {
      const id = lexicon?.targetStems.id(other) ?? -1;
      if (id >= 0) synonyms.push(id, viaThesaurus(relatedness));
    });
    return synonyms;
  }),
);

/** The lexicon's stems that each unaligned target token may stand for: itself, its parts and its near synonyms. */
function variantsOf(
  pair: Pair,
  { targetStems }: Lexicon,
  target: Analysis,
  unaligned: readonly number[],
): Map<number, Variant[]> {
  const found = new Map<number, Variant[]>();
  for (const position of unaligned) {
    const add = (id: number, weight: number): void => {
      if (id < 0) return;
      const others = found.get(id);
      if (others) others.push({ position, weight });
      else found.set(id, [{ position, weight }]);
    };
    const token = target.tokens[position];
    add(targetStems.id(token.stem), 1);
    for (const part of target.language.parts(token, targetStems.has)) add(targetStems.id(part), VIA_PART);
    const synonyms = token.name ? [] : synonymsIn(pair)(token.stem);
    for (let at = 0; at < synonyms.length; at += 2) add(synonyms[at], synonyms[at + 1]);
  }
  return found;
}

/** Words that share one of these are often of one family: 表示 and 表明, "analysis" and "analytical". */
const spellingKeys = (stem: string, spaced: boolean): string[] =>
  spaced ? (stem.length >= SHARED_PREFIX ? [stem.slice(0, SHARED_PREFIX)] : []) : [...stem];

const mayStand = new BloomFilter(TRANSLATIONS_SPELLED);

function throughLexicon(
  pair: Pair,
  lexicon: Lexicon,
  source: Analysis,
  target: Analysis,
  unaligned: UnalignedWords,
): Edge[] {
  const { spaced } = target.language;
  const variants = variantsOf(pair, lexicon, target, unaligned.target);
  mayStand.hold(variants.keys());
  const spellings = new Occurrences<string>();
  for (const j of unaligned.target)
    for (const key of spellingKeys(target.tokens[j].stem, spaced)) spellings.add(key, j);

  const edges: Edge[] = [];
  for (const i of unaligned.source) {
    const token = source.tokens[i];
    const expected = (i * target.tokens.length) / source.tokens.length;
    const add = (j: number, strength: number): void => {
      if (strength >= WEAKEST && Math.abs(j - expected) < 5 * RIVALS) edges.push({ source: i, target: j, strength });
    };
    const follow = (stem: string, weight: number): void => {
      let rank = 0;
      lexicon.forEachLink(
        lexicon.sourceStems.id(stem),
        (id, forward, backward, listed) => {
          const others = variants.get(id);
          const spelled = rank++ < TRANSLATIONS_SPELLED;
          if (!others && !spelled) return;
          const strength = weight * linkStrength(forward, backward, listed);
          for (const other of others ?? []) add(other.position, strength * other.weight);
          if (!spelled) return;
          for (const key of spellingKeys(lexicon.targetStems.text(id), spaced)) {
            for (const j of spellings.near(key, expected) ?? []) add(j, strength * VIA_SPELLING);
          }
        },
        mayStand,
      );
    };
    follow(token.stem, 1);
    for (const part of source.language.parts(token, lexicon.sourceStems.has)) follow(part, VIA_PART);
  }
  return edges;
}

function bySound(
  { transliterator }: Pair,
  source: readonly Token[],
  target: readonly Token[],
  unaligned: UnalignedWords,
): Edge[] {
  const edges: Edge[] = [];
  for (const i of unaligned.source) {
    for (const j of nearest(unaligned.target, (i * target.length) / source.length, RIVALS)) {
      const similarity = transliterator.similarity(source[i].text, target[j].text);
      if (similarity >= SOUNDS_ALIKE) edges.push({ source: i, target: j, strength: Math.min(0.95, 1.1 * similarity) });
    }
  }
  return edges;
}

/** Token indices, in order. */
interface UnalignedWords {
  source: number[];
  target: number[];
}

export function indirectEdges(pair: Pair, source: Analysis, target: Analysis, unaligned: UnalignedWords): Edge[] {
  if (unaligned.source.length === 0 || unaligned.target.length === 0) return [];
  const sounds = bySound(pair, source.tokens, target.tokens, unaligned);
  return pair.lexicon ? sounds.concat(throughLexicon(pair, pair.lexicon, source, target, unaligned)) : sounds;
}
