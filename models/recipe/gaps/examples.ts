// Human translations, whole and with words taken out. Reading is the costly step, so one copy has several gaps.

import { type AlignedSegment, alignSegment } from '../../../shared/alignment/aligned-segment.js';
import type { Encoder } from '../../../shared/alignment/encoder/embedding.js';
import { encodedText } from '../../../shared/alignment/gaps/tagger.js';
import { loadPair, type Pair } from '../../../shared/alignment/pair.js';
import type { Model } from '../../../shared/base/models/model.js';
import { hashText } from '../../../shared/base/text/hash.js';
import { applyEdits, placedSpans } from '../../../shared/base/text/spans.js';
import { slotAt, tokensWhere } from '../../../shared/language/analysis/ranges.js';
import type { Analysis } from '../../../shared/language/language.js';
import { type Random, seededRandom, shuffled } from '../../../shared/ml/random.js';
import { inBatches } from '../../../shared/tools/adapt/in-batches.js';
import { type Change, dropPhrase, dropWord, sourceTokensOf, spliceOf } from '../../../shared/tools/adapt/perturbers.js';
import { FOREIGN, type Foreign, PARALLEL, readParallel } from '../corpora.js';
import type { Deletion } from './gradients.js';
import type { GapExample } from './train.js';

const WORDS = { fewest: 7, most: 45 };
/** So that manuals do not drown the news. */
const ROWS_PER_CORPUS = 900;
/** Their rows are titles, or lower-cased without punctuation. */
const UNLIKE_PROSE = ['global-voices', 'xc-translate', 'mlqa-questions'];
const TOKENS_PER_DELETION = 8;
const LEAST_APART = 3;
const PHRASE_SHARE = 0.3;

function changesOf(sound: AlignedSegment, random: Random): Change[] {
  const changes: Change[] = [];
  const wanted = Math.ceil(sound.target.tokens.length / TOKENS_PER_DELETION);
  for (let tries = 0; tries < 2 * wanted && changes.length < wanted; tries++) {
    const change = (random() < PHRASE_SHARE ? dropPhrase : dropWord)(sound, random);
    const isApart = ({ range }: Change): boolean =>
      !change || Math.max(range.from - change.range.to, change.range.from - range.to) >= LEAST_APART;
    if (change && changes.every(isApart)) changes.push(change);
  }
  return changes.sort((a, b) => a.range.from - b.range.from);
}

async function gapExamplesOf(pair: Pair, encoder: Encoder, source: Analysis, whole: Analysis): Promise<GapExample[]> {
  const sound = await alignSegment({ ...pair, encoder }, source, whole);
  const changes = changesOf(sound, seededRandom(hashText(source.text + whole.text)));
  const splices = changes.map((change) => spliceOf(sound, change));
  const target = pair.target.analyse(applyEdits(whole.text, splices));
  const placed = placedSpans(splices);
  const gapTags = changes.map(({ range }, k): Deletion => {
    const owned = sourceTokensOf(sound, range);
    return {
      words: tokensWhere(source, ({ content }, i) => content && owned[i] === 1),
      slot: slotAt(target, placed[k].start),
    };
  });
  const [from, intact, shortened] = await Promise.all(
    [source, whole, target].map(async (analysis) =>
      encodedText({ analysis, embedding: await encoder.embed(analysis) }),
    ),
  );
  return [
    { source: from, target: intact, gapTags: [] },
    { source: from, target: shortened, gapTags },
  ];
}

async function rowsOf(code: Foreign, corpus: string): Promise<string[][]> {
  const rows = (await readParallel(code, [corpus])).filter(([, english]) => {
    const words = english.split(' ').length;
    return words >= WORDS.fewest && words <= WORDS.most;
  });
  return shuffled(rows as string[][], seededRandom(hashText(code + corpus))).slice(0, ROWS_PER_CORPUS);
}

/** In both directions. */
export async function readGapExamples(model: Model, encoder: Encoder): Promise<GapExample[]> {
  const gapExamples: GapExample[][] = [];
  for (const code of FOREIGN) {
    const [into, outOf] = [await loadPair(model, code, 'en'), await loadPair(model, 'en', code)];
    for (const corpus of PARALLEL[code].filter((name) => !UNLIKE_PROSE.includes(name))) {
      const own = await inBatches(await rowsOf(code, corpus), ([foreign, english]) => {
        const [a, b] = [into.source.analyse(foreign), into.target.analyse(english)];
        return Promise.all([gapExamplesOf(into, encoder, a, b), gapExamplesOf(outOf, encoder, b, a)]);
      });
      gapExamples.push(own.flat(2));
    }
  }
  return gapExamples.flat();
}
