// Human translations, whole and with words taken out. Reading is the costly step, so one copy has several holes.
import { inBatches } from '../../../shared/adapt/in-batches.js';
import { type Change, dropPhrase, dropWord, sourceTokensOf, spliceOf } from '../../../shared/adapt/spoilers.js';
import type { Embedding, Encoder } from '../../../shared/encoder/embedding.js';
import type { Analysis } from '../../../shared/languages/language.js';
import { type Random, seededRandom, shuffled } from '../../../shared/learn/random.js';
import type { Model } from '../../../shared/models/model.js';
import { loadPair, type Pair } from '../../../shared/pipeline/pair.js';
import { type Reading, readFully } from '../../../shared/pipeline/reading.js';
import { hashText } from '../../../shared/text/hash.js';
import { tokensIn, tokensWhere } from '../../../shared/text/ranges.js';
import { applyEdits, placedSpans } from '../../../shared/text/spans.js';
import { FOREIGN, type Foreign, PARALLEL, readParallel } from '../corpora.js';

export interface Hole {
  /** The source tokens that lost their translation. */
  words: number[];
  slot: number;
}

export interface Specimen {
  source: Analysis;
  target: Analysis;
  from: Embedding;
  to: Embedding;
  holes: Hole[];
}

const WORDS = { fewest: 7, most: 45 };
/** So that manuals do not drown the news. */
const ROWS_PER_CORPUS = 900;
/** Their rows are titles, or lower-cased without punctuation. */
const UNLIKE_PROSE = ['global-voices', 'xc-translate', 'mlqa-questions'];
const TOKENS_PER_HOLE = 8;
const LEAST_APART = 3;
const PHRASE_SHARE = 0.3;

function changesOf(sound: Reading, random: Random): Change[] {
  const changes: Change[] = [];
  const wanted = Math.ceil(sound.target.tokens.length / TOKENS_PER_HOLE);
  for (let tries = 0; tries < 2 * wanted && changes.length < wanted; tries++) {
    const change = (random() < PHRASE_SHARE ? dropPhrase : dropWord)(sound, random);
    const isApart = ({ range }: Change): boolean =>
      !change || Math.max(range.from - change.range.to, change.range.from - range.to) >= LEAST_APART;
    if (change && changes.every(isApart)) changes.push(change);
  }
  return changes.sort((a, b) => a.range.from - b.range.from);
}

async function specimensOf(pair: Pair, encoder: Encoder, source: Analysis, whole: Analysis): Promise<Specimen[]> {
  const sound = await readFully(pair, source, whole);
  const changes = changesOf(sound, seededRandom(hashText(source.text + whole.text)));
  const splices = changes.map((change) => spliceOf(sound, change));
  const target = pair.target.analyse(applyEdits(whole.text, splices));
  const placed = placedSpans(splices);
  const holes = changes.map(({ range }, k): Hole => {
    const owned = sourceTokensOf(sound, range);
    const at = placed[k].start;
    return {
      words: tokensWhere(source, ({ content }, i) => content && owned[i] === 1),
      slot: tokensIn(target, { start: at, end: at }).from,
    };
  });
  const [from, intact, to] = await Promise.all([source, whole, target].map((text) => encoder.embed(text)));
  return [
    { source, target: whole, from, to: intact, holes: [] },
    { source, target, from, to, holes },
  ];
}

async function rowsOf(code: Foreign, corpus: string): Promise<string[][]> {
  const rows = (await readParallel(code, [corpus])).filter(([, english]) => {
    const words = english.split(' ').length;
    return words >= WORDS.fewest && words <= WORDS.most;
  });
  return shuffled(rows as string[][], seededRandom(hashText(code + corpus))).slice(0, ROWS_PER_CORPUS);
}

/** In both directions, a corpus at a time. */
export async function* readSpecimens(model: Model, encoder: Encoder, codes: readonly Foreign[] = FOREIGN): AsyncGenerator<Specimen[]> {
  for (const code of codes) {
    const [into, outOf] = [await loadPair(model, code, 'en', encoder), await loadPair(model, 'en', code, encoder)];
    for (const corpus of PARALLEL[code].filter((name) => !UNLIKE_PROSE.includes(name))) {
      const specimens = await inBatches(await rowsOf(code, corpus), ([foreign, english]) => {
        const [a, b] = [into.source.analyse(foreign), into.target.analyse(english)];
        return Promise.all([specimensOf(into, encoder, a, b), specimensOf(outOf, encoder, b, a)]);
      });
      yield specimens.flat(2);
    }
  }
}
