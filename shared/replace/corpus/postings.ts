// The inverted index: for each term, the texts that hold it, as gaps between their ids in LEB128.

export interface PostingsData {
  bytes: Uint8Array;
  /** Where each term's list starts in `bytes`. */
  offsets: Uint32Array;
  /** How many texts hold each term. */
  counts: Uint32Array;
  /** One over each text's length in the space where a term weighs √idf. */
  scales: Float32Array;
}

/** Text i holds the terms from starts[i] up to ends[i]. */
interface TermRanges {
  terms: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
}

interface Hit {
  id: number;
  /** The cosine of the text and the query, which is an estimate if words were skipped. */
  score: number;
}

/** The paper's equation 3, with 100 added to the size: among a few like sentences, what they share must still count. */
export const inverseFrequency = (count: number, size: number): number => Math.log((size + 100) / (count + 1));

/** Once a query has read this many entries, its commoner words are skipped: they would cost most and tell least. */
const READ_BUDGET = { part: 25_000, whole: 60_000 };

function forEachGap({ terms, starts, ends }: TermRanges, vocabulary: number, visit: GapVisitor): void {
  const last = new Int32Array(vocabulary).fill(-1);
  for (let text = 0; text < starts.length; text++) {
    for (let at = starts[text]; at < ends[text]; at++) {
      const term = terms[at];
      if (last[term] !== text) visit(term, text - last[term], text);
      last[term] = text;
    }
  }
}
type GapVisitor = (term: number, gap: number, text: number) => void;

export function buildPostings(ranges: TermRanges, vocabulary: number): PostingsData {
  const counts = new Uint32Array(vocabulary);
  const offsets = new Uint32Array(vocabulary + 1);
  forEachGap(ranges, vocabulary, (term, gap) => {
    counts[term]++;
    offsets[term + 1] += Math.ceil((32 - Math.clz32(gap)) / 7);
  });
  for (let term = 0; term < vocabulary; term++) offsets[term + 1] += offsets[term];

  const weights = Float32Array.from(counts, (count) => inverseFrequency(count, ranges.starts.length));
  const lengths = new Float32Array(ranges.starts.length);
  const bytes = new Uint8Array(offsets[vocabulary]);
  const next = offsets.slice();
  forEachGap(ranges, vocabulary, (term, gap, text) => {
    let rest = gap;
    for (; rest >= 0x80; rest >>>= 7) bytes[next[term]++] = rest | 0x80;
    bytes[next[term]++] = rest;
    lengths[text] += weights[term];
  });
  return { bytes, offsets, counts, scales: lengths.map((length) => length ** -0.5) };
}

const byScore = (a: Hit, b: Hit): number => b.score - a.score || a.id - b.id;

/** Texts are scored this many at a time, so that their sums stay in the processor's cache. */
const WINDOW = 8192;
/** Sums have 32 bits, so a text just under the least score is kept until its score is final. */
const ROUNDING = 0.9999;

/** A place in one term's list: `text` is the next text that holds it. */
interface Cursor {
  weight: number;
  at: number;
  end: number;
  text: number;
}

export class Postings {
  private readonly sums = new Float32Array(WINDOW);
  private readonly touched = new Uint16Array(WINDOW + 1);

  constructor(private readonly data: PostingsData) {}

  /** -1 stands for a term that no text holds. */
  idf(term: number): number {
    return inverseFrequency(this.data.counts[term] ?? 0, this.data.scales.length);
  }

  /**
   * The texts that share most with the query, best first. Each holds at least one of its terms, and has the `least`
   * score. When the `whole` query is sought, a shorter text counts as being of its length: a large corpus has many that
   * are just one of its words.
   */
  search(terms: readonly number[], limit: number, sought: keyof typeof READ_BUDGET = 'part', least = 0): Hit[] {
    const { counts, offsets } = this.data;
    const rarestFirst = terms.filter((term) => term >= 0).sort((a, b) => counts[a] - counts[b] || a - b);
    const cursors: Cursor[] = [];
    let [read, skipped] = [0, 0];
    for (const term of rarestFirst) {
      if (read > 0 && read + counts[term] > READ_BUDGET[sought]) skipped += this.idf(term);
      else cursors.push({ weight: this.idf(term), at: offsets[term], end: offsets[term + 1], text: -1 });
      read += counts[term];
    }
    const weight = terms.reduce((sum, term) => sum + this.idf(term), 0);
    // A text is taken to hold the skipped words as often as the others.
    const scale = Math.sqrt(weight) / (weight - skipped);
    const greatestScale = sought === 'whole' ? weight ** -0.5 : Infinity;
    return this.best(cursors, limit, greatestScale, (ROUNDING * least) / scale || 0)
      .map(({ id, score }) => ({ id, score: score * scale }))
      .filter(({ score }) => score >= least);
  }

  private best(cursors: readonly Cursor[], limit: number, greatestScale: number, least: number): Hit[] {
    const { sums, touched } = this;
    const { scales } = this.data;
    // A heap with the least score on top, so that most texts cost one comparison.
    const heap = new Float32Array(limit).fill(least);
    const hits: Hit[] = [];
    const total = cursors.reduce((sum, { weight }) => sum + weight, 0);
    for (let first = 0; first < scales.length; first += WINDOW) {
      // A text that has only the commonest terms cannot pass the heap's least, so those start no sum (MaxScore).
      const needed = ROUNDING * Math.max(heap[0] * heap[0], heap[0] / greatestScale);
      let found = 0;
      let left = total;
      for (const cursor of cursors) {
        found = this.accumulate(cursor, first, found, left > needed);
        left -= cursor.weight;
      }
      for (let k = 0; k < found; k++) {
        const sum = sums[touched[k]];
        sums[touched[k]] = 0;
        // A text is at least as long as what it shares, so its score is at most the root of that.
        if (sum <= heap[0] * heap[0] || sum * greatestScale <= heap[0]) continue;
        const id = first + touched[k];
        const score = Math.fround(sum * Math.min(greatestScale, scales[id]));
        if (score <= heap[0]) continue;
        replaceLeast(heap, score);
        hits.push({ id, score });
      }
    }
    return hits
      .filter(({ score }) => score >= heap[0])
      .sort(byScore)
      .slice(0, limit);
  }

  /**
   * Adds a term's weight to its texts in the window at `first`: to all if it `starts` sums, and else to those that have
   * one. Gives how many do now.
   */
  private accumulate(cursor: Cursor, first: number, foundBefore: number, starts: boolean): number {
    const { sums, touched } = this;
    const { bytes } = this.data;
    const { weight, end } = cursor;
    let { at, text } = cursor;
    let found = foundBefore;
    while (text < first + WINDOW) {
      if (text >= first) {
        const place = text - first;
        const sum = sums[place];
        if (starts) {
          touched[found] = place;
          found += +(sum === 0);
          sums[place] = sum + weight;
        } else if (sum > 0) sums[place] = sum + weight;
      }
      if (at === end) break;
      // Gaps of one byte and of two come in no order that a processor could guess, so no branch tells them apart.
      const lead = bytes[at];
      const more = lead >> 7;
      let byte = bytes[at + more] * more;
      text += (lead & 0x7f) | ((byte & 0x7f) << 7);
      at += 1 + more;
      for (let shift = 14; byte >= 0x80; shift += 7) {
        byte = bytes[at++];
        text += (byte & 0x7f) << shift;
      }
    }
    cursor.at = at;
    cursor.text = text;
    return found;
  }
}

function replaceLeast(heap: Float32Array, score: number): void {
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= score) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = score;
}
