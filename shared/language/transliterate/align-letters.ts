// Learns which letters spell which sound, by expectation-maximisation over name pairs. Name lists also hold
// translations, so each pair competes with an "unrelated" explanation (Sajjad, Fraser and Schmid, 2012).
import { NgramIndex } from '../lm/ngram-index.js';
import { chunkKey, letterChances } from './latin.js';

export interface SoundedName {
  /** An id for the sound of each character. */
  sounds: number[];
  letters: string;
}

/** Every way to cut a name into chunks. An arc leads from one (character, letter) cell to another. */
interface Lattice {
  /** In threes, sorted by the first: from cell, to cell, and the id of the (sound, chunk). */
  arcs: Int32Array;
  cells: number;
  /** The probability of the letters if the two names are unrelated. */
  chance: number;
}

const ROUNDS = 7;
/** Starting low for empty chunks keeps one character from swallowing its neighbour's letters. */
const FIRST_EMPTY_WEIGHT = 0.02;

function latticeOf({ sounds, letters }: SoundedName, longest: number, index: NgramIndex): Int32Array {
  const width = letters.length + 1;
  const arcs: number[] = [];
  sounds.forEach((sound, i) => {
    const earliestEnd = letters.length - (sounds.length - i - 1) * longest;
    for (let from = 0; from <= Math.min(i * longest, letters.length); from++) {
      for (let to = Math.max(from, earliestEnd); to <= Math.min(from + longest, letters.length); to++) {
        arcs.push(i * width + from, (i + 1) * width + to, index.add(sound, chunkKey(letters.slice(from, to))));
      }
    }
  });
  return Int32Array.from(arcs);
}

function addExpectedCounts({ arcs, cells, chance }: Lattice, weights: Float64Array, counts: Float64Array): void {
  const forward = new Array<number>(cells).fill(0);
  const backward = new Array<number>(cells).fill(0);
  forward[0] = backward[cells - 1] = 1;
  for (let at = 0; at < arcs.length; at += 3) forward[arcs[at + 1]] += forward[arcs[at]] * weights[arcs[at + 2]];
  const total = forward[cells - 1] + chance;
  for (let at = arcs.length - 3; at >= 0; at -= 3) {
    const onward = weights[arcs[at + 2]] * backward[arcs[at + 1]];
    backward[arcs[at]] += onward;
    counts[arcs[at + 2]] += (forward[arcs[at]] * onward) / total;
  }
}

function bestChunks(letters: string, { arcs, cells, chance }: Lattice, weights: Float64Array): string[] | undefined {
  const best = new Array<number>(cells).fill(0);
  const previous = new Array<number>(cells).fill(0);
  best[0] = 1;
  for (let at = 0; at < arcs.length; at += 3) {
    const weight = best[arcs[at]] * weights[arcs[at + 2]];
    if (weight <= best[arcs[at + 1]]) continue;
    best[arcs[at + 1]] = weight;
    previous[arcs[at + 1]] = arcs[at];
  }
  if (best[cells - 1] <= chance) return undefined;
  const width = letters.length + 1;
  const chunks: string[] = [];
  for (let cell = cells - 1; cell > 0; cell = previous[cell])
    chunks.unshift(letters.slice(previous[cell] % width, cell % width));
  return chunks;
}

/** The letters of each character of each name; undefined for a pair that is no transliteration. */
export function alignLetters(
  names: readonly SoundedName[],
  longest: number,
  bigrams: Float32Array,
): (string[] | undefined)[] {
  const index = new NgramIndex();
  const lattices = names.map((name) => ({
    arcs: latticeOf(name, longest, index),
    cells: (name.sounds.length + 1) * (name.letters.length + 1),
    chance: letterChances(name.letters, bigrams).reduce((a, b) => a * b),
  }));
  const { first: soundOf, suffix: chunkOf } = index.columns();
  let weights = Float64Array.from(chunkOf, (chunk) => (chunk ? 1 : FIRST_EMPTY_WEIGHT));
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(weights.length);
    for (const lattice of lattices) addExpectedCounts(lattice, weights, counts);
    const totals: number[] = [];
    counts.forEach((count, id) => {
      totals[soundOf[id]] = (totals[soundOf[id]] ?? 0) + count;
    });
    // Squashing counts below one stops a single pair from explaining itself.
    weights = counts.map((count, id) => (count * count) / (count + 1) / (totals[soundOf[id]] + 1));
  }
  return lattices.map((lattice, i) => bestChunks(names[i].letters, lattice, weights));
}
