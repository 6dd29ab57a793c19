// Human translations, whole and with words taken out. Encoding is the costly step, so one copy has several gaps.
import { type AlignedSegment, alignSegment } from '../../../shared/alignment/aligned-segment.js';
import type { Encoder } from '../../../shared/alignment/encoder/embedding.js';
import { encodedText } from '../../../shared/alignment/gaps/tagger.js';
import { loadPair } from '../../../shared/alignment/pair.js';
import type { Model } from '../../../shared/base/models/model.js';
import { hashText } from '../../../shared/base/text/hash.js';
import { applyEdits, placedSpans } from '../../../shared/base/text/spans.js';
import { slotAt, textOf, tokensWhere } from '../../../shared/language/analysis/ranges.js';
import type { Range } from '../../../shared/language/language.js';
import { type Random, seededRandom, shuffled } from '../../../shared/ml/random.js';
import { inBatches } from '../../../shared/tools/adapt/in-batches.js';
import { dropPhrase, dropWord, sourceTokensOf, spliceOf } from '../../../shared/tools/adapt/perturbers.js';
import { nounPhrases, optionalPhrases } from './fluent-omissions.js';
import type { GapExample } from './train.js';
import { asLabel, type HumanTranslation } from './translations.js';

const TOKENS_PER_DELETION = 8;
const LEAST_APART = 3;
const PHRASE_SHARE = 0.3;
/** The source tokens that lose their translation, and the target tokens that go. */
interface Removal {
  words: number[];
  range: Range;
}

export interface PerturbationShares {
  /** The share of removals that leave the translation fluent. */
  fluent: number;
  /** The share of sentences that also give one of their noun phrases as a label. */
  labels: number;
}

function anyRemoval(aligned: AlignedSegment, random: Random): Removal | undefined {
  const range = (random() < PHRASE_SHARE ? dropPhrase : dropWord)(aligned, random)?.range;
  if (!range) return undefined;
  const owned = sourceTokensOf(aligned, range);
  return { range, words: tokensWhere(aligned.source, ({ content }, i) => content && owned[i] === 1) };
}

function removalsOf(aligned: AlignedSegment, { fluent }: PerturbationShares, random: Random): Removal[] {
  const kinds = optionalPhrases(aligned);
  function fluentRemoval(): Removal {
    const [{ source, target }] = shuffled(shuffled(kinds, random)[0], random);
    return { range: target, words: tokensWhere(aligned.source, ({ content }) => content, source.from, source.to) };
  }
  const removals: Removal[] = [];
  const { length } = aligned.target.tokens;
  const wanted = Math.ceil(length / TOKENS_PER_DELETION);
  for (let tries = 0; tries < 2 * wanted && removals.length < wanted; tries++) {
    const removal = kinds.length > 0 && random() < fluent ? fluentRemoval() : anyRemoval(aligned, random);
    if (!removal || removal.range.to - removal.range.from === length) continue;
    const { from, to } = removal.range;
    if (removals.every(({ range }) => Math.max(range.from - to, from - range.to) >= LEAST_APART))
      removals.push(removal);
  }
  return removals.sort((a, b) => a.range.from - b.range.from);
}

async function examplesOf(
  model: Model,
  encoder: Encoder,
  translation: HumanTranslation,
  shares: PerturbationShares,
): Promise<GapExample[]> {
  const pair = await loadPair(model, translation.from, translation.to);
  const [source, whole] = [pair.source.analyse(translation.source), pair.target.analyse(translation.target)];
  if (!source.tokens.some(({ content }) => content) || whole.tokens.length === 0) return [];
  const aligned = await alignSegment({ ...pair, encoder }, source, whole);
  const random = seededRandom(hashText(source.text + whole.text));
  const removals = removalsOf(aligned, shares, random);
  const splices = removals.map(({ range }) => spliceOf(aligned, { range }));
  const target = pair.target.analyse(applyEdits(whole.text, splices));
  const placed = placedSpans(splices);
  const deletions = removals.map(({ words }, k) => ({ words, slot: slotAt(target, placed[k].start) }));
  const [from, intact, shortened] = await Promise.all(
    [source, whole, target].map(async (analysis) =>
      encodedText({ analysis, embedding: await encoder.embed(analysis) }),
    ),
  );
  const [phrase] = random() < shares.labels ? shuffled(nounPhrases(aligned), random) : [];
  const label = phrase && {
    ...translation,
    source: asLabel(textOf(source, phrase.source)),
    target: asLabel(textOf(whole, phrase.target)),
  };
  return [
    { source: from, target: intact, deletions: [] },
    ...(deletions.length > 0 ? [{ source: from, target: shortened, deletions }] : []),
    ...(label ? await examplesOf(model, encoder, label, { ...shares, labels: 0 }) : []),
  ];
}

export async function gapExamplesOf(
  model: Model,
  encoder: Encoder,
  translations: readonly HumanTranslation[],
  shares: PerturbationShares,
): Promise<GapExample[]> {
  return (await inBatches(translations, (translation) => examplesOf(model, encoder, translation, shares))).flat();
}
