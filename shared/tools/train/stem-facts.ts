import type { StemFacts } from '../../language/lexicon/draft.js';
import { LINKED } from './aligner/word-aligner.js';
import { type EncodedPair, otherSide, type SideName } from './bitext.js';
import { Flag } from './corpus-side.js';

/** Occurrences' worth of the usual link rate that every stem starts with. */
const PRIOR_OCCURRENCES = 3;
/** What a content word's rate is taken to be when there is no parallel text to measure it on. */
const USUAL_RATE = 0.8;

/** How often each stem of one side occurs, and how often translators rendered it with a content word. */
export function countStems(pairs: readonly EncodedPair[], side: SideName, stems: number): (stem: number) => StemFacts {
  const other = otherSide(side);
  const [counts, linked, content] = [new Float64Array(stems), new Float64Array(stems), new Float64Array(stems)];
  const totals = { content: { count: 1, linked: USUAL_RATE }, function: { count: 1, linked: 0 } };
  for (const pair of pairs) {
    const strengths = new Float64Array(pair[side].stems.length);
    for (const link of pair.links ?? []) {
      if (pair[other].flags[link[other]] & Flag.content) strengths[link[side]] += link.strength;
    }
    pair[side].stems.forEach((stem, at) => {
      const isContent = pair[side].flags[at] & Flag.content;
      const hit = strengths[at] >= LINKED ? pair.weight : 0;
      counts[stem] += pair.weight;
      linked[stem] += hit;
      if (isContent) content[stem] += pair.weight;
      const total = isContent ? totals.content : totals.function;
      total.count += pair.weight;
      total.linked += hit;
    });
  }
  const [contentRate, functionRate] = [totals.content, totals.function].map((total) => total.linked / total.count);
  return (stem) => {
    const usual = content[stem] * 2 >= counts[stem] ? contentRate : functionRate;
    return {
      count: Math.ceil(counts[stem]),
      linkRate: (linked[stem] + PRIOR_OCCURRENCES * usual) / (counts[stem] + PRIOR_OCCURRENCES),
    };
  };
}
