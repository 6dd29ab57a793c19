// Words that are translated only as part of a phrase: "rattraper le retard" is "catch up", with no word for "retard".
import type { Analysis } from '../../language/language.js';
import type { Pair } from '../pair.js';
import { type Edge, linkStrength, Occurrences } from './edges.js';

const LONGEST = 3;
const TRANSLATIONS = 6;
const REACH = 60;

/** Edges from each of the `unaligned` source words to the translation of a listed phrase that holds it. */
export function phraseEdges(
  { lexicon }: Pair,
  source: Analysis,
  target: Analysis,
  unaligned: readonly number[],
): Edge[] {
  if (!lexicon || unaligned.length === 0) return [];
  const { language } = target;
  const stems = source.tokens.map(({ stem }) => stem);
  const places = new Occurrences<string>();
  for (const [j, { stem }] of target.tokens.entries()) places.add(stem, j);

  /** The first content word of `text`, if the target has all of its words in a row. */
  function find(text: string, expected: number): number | undefined {
    const wanted = language.words(text).map(language.stem);
    const start = places
      .near(wanted[0], expected)
      ?.find((j) => Math.abs(j - expected) < REACH && wanted.every((stem, k) => target.tokens[j + k]?.stem === stem));
    const head = start === undefined ? -1 : wanted.findIndex((_, k) => target.tokens[start + k].content);
    return start === undefined || head < 0 ? undefined : start + head;
  }

  const edges: Edge[] = [];
  for (const i of unaligned) {
    const expected = (i * target.tokens.length) / stems.length;
    for (let from = Math.max(0, i - LONGEST + 1); from <= i; from++) {
      for (let to = Math.max(i + 1, from + 2); to <= Math.min(stems.length, from + LONGEST); to++) {
        if (!source.tokens[from].content || !source.tokens[to - 1].content) continue;
        for (const { text, forward, backward, origin } of lexicon
          .translations(stems.slice(from, to))
          .slice(0, TRANSLATIONS)) {
          const j = forward > 0.15 ? find(text, expected) : undefined;
          if (j !== undefined)
            edges.push({
              source: i,
              target: j,
              strength: 0.75 * linkStrength(forward, backward, origin !== 'phrase-table'),
            });
        }
      }
    }
  }
  return edges;
}
