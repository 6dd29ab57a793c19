// What looks the same in both languages: code, addresses, numbers, and the first letters of names and cognates.
import { firstPassing } from '../../base/text/bisect.js';
import { withoutAccents } from '../../base/text/normalise.js';
import type { Range } from '../../language/language.js';

export interface Anchored {
  text: string;
  /** What else should reappear in a translation, such as the addresses of links. */
  anchors?: readonly string[];
}

/** Marks an anchor that a translation keeps as a rule, where a word is kept by chance. */
const KEPT = '=';
const ANCHOR = /(`[^`]+`|\d+|\{[^{}\s]+\})|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2,}/gu;
const ENDINGS: Record<string, string> = { ':': ':', '：': ':', '?': '?', '？': '?', '؟': '?', '!': '!', '！': '!' };

function anchorsOf({ text, anchors = [] }: Anchored): Set<string> {
  const found = Array.from(text.matchAll(ANCHOR), ([word, kept]) =>
    kept ? KEPT + kept : withoutAccents(word.slice(0, 5).toLowerCase()),
  );
  return new Set([...found, ...anchors.map((anchor) => KEPT + anchor), ENDINGS[text.slice(-1)] ?? []].flat());
}

export class BlockAnchors {
  private readonly sides: number[][][];
  private readonly weights: number[] = [];
  private readonly marks: Int32Array;
  private mark = 0;
  /** For each anchor, the blocks that hold it on each side. */
  private readonly places: number[][][] = [];

  constructor(source: readonly Anchored[], target: readonly Anchored[]) {
    const ids = new Map<string, number>();
    const sides = [source, target].map((blocks, side) =>
      blocks.map((block, at) =>
        Array.from(anchorsOf(block), (anchor) => {
          const id = ids.get(anchor) ?? this.places.push([[], []]) - 1;
          ids.set(anchor, id);
          this.places[id][side].push(at);
          return id;
        }),
      ),
    );
    const blocks = Math.min(50, Math.max(source.length, target.length, 8));
    for (const [anchor, id] of ids) {
      const [fewer, more] = this.places[id].map(({ length }) => length).sort((a, b) => a - b);
      const rarity = Math.log(1 + Math.min(blocks, Math.max(source.length, 8) / more));
      this.weights[id] = (rarity * (anchor[0] === KEPT ? Math.max(0.5, fewer / more) : (0.5 * fewer) / more)) / 2;
    }
    this.sides = sides.map((side) => side.map((held) => held.filter((id) => this.weights[id] > 0.05)));
    this.marks = new Int32Array(ids.size);
  }

  /** The log odds that the anchors give two runs of blocks. */
  fit(source: Range, target: Range): number {
    const { marks, weights, sides } = this;
    this.mark += 2;
    const [inSource, inTarget] = [this.mark, this.mark + 1];
    let [shared, unshared] = [0, 0];
    for (let at = source.from; at < source.to; at++)
      for (const id of sides[0][at]) {
        if (marks[id] !== inSource) unshared += weights[id];
        marks[id] = inSource;
      }
    for (let at = target.from; at < target.to; at++)
      for (const id of sides[1][at]) {
        if (marks[id] === inTarget) continue;
        if (marks[id] === inSource) shared += weights[id];
        unshared += marks[id] === inSource ? -weights[id] : weights[id];
        marks[id] = inTarget;
      }
    return 2.5 * Math.sqrt(shared) - Math.min(5, 0.7 * unshared);
  }

  /** The longest chain, in order on both sides, of blocks that share an anchor which no other block has. */
  chain(): [source: number, target: number][] {
    const pairs = this.places
      .filter(([source, target]) => source.length === 1 && target.length === 1)
      .map(([[source], [target]]): [number, number] => [source, target])
      .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    const [ends, before]: number[][] = [[], []];
    for (const [index, [, target]] of pairs.entries()) {
      const length = firstPassing(ends.length, (at) => pairs[ends[at]][1] >= target);
      [ends[length], before[index]] = [index, ends[length - 1]];
    }
    const chain = [];
    for (let index = ends.at(-1); index !== undefined; index = before[index]) chain.push(pairs[index]);
    return chain.reverse();
  }
}
