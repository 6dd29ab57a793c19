// Asks the encoder about a finished edit: does the translation now say more of the source, or say something twice?
import pLimit from 'p-limit';
import type { Embedding } from '../../alignment/encoder/embedding.js';
import { lossIn, slotViewOf } from '../../alignment/gaps/features.js';
import { type Passage, passagesOf } from '../../alignment/gaps/windows.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Pair } from '../../alignment/pair.js';
import { type Reading, rowOf } from '../../alignment/aligned-segment.js';
import { contentWords, tokensIn } from '../../language/analysis/ranges.js';
import { applyEdits } from '../../base/text/spans.js';
import { dot } from '../../ml/vectors/vector.js';
import type { Draft } from './edit-candidate.js';

const ECHO_REACH = 30;
/** Each holds the vectors of the whole edited text, and a long text has hundreds of drafts. */
const AT_ONCE = 2;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The source's passage that holds a lost range, against the edited translation's. */
function passageAfter(passages: Passage[], lost: Range, target: Analysis, edited: Analysis, changed: Range): Passage[] {
  const grown = edited.tokens.length - target.tokens.length;
  return passages
    .filter(({ source }) => source.from <= lost.from && lost.from < source.to)
    .map(({ source, target: { from, to } }) => ({
      source,
      target: {
        from: Math.min(from, changed.from),
        to: Math.min(edited.tokens.length, Math.max(to + grown, changed.to)),
      },
    }));
}

/** What all of a reading's drafts share. */
interface Shared extends Required<Pick<Pair, 'encoder' | 'findHoles'> & Pick<Reading, 'meaning' | 'holes'>> {
  from: Embedding;
  passages: Passage[];
}

async function weigh({ source, target }: Reading, shared: Shared, draft: Draft): Promise<Draft> {
  const { encoder, findHoles, meaning, holes, from, passages } = shared;
  const { range } = draft.candidate.suspect;
  const { splices } = draft.wording;
  const edited = target.language.analyse(applyEdits(target.text, splices));
  const to = await encoder.embed(edited);
  const end = splices[splices.length - 1].end + edited.text.length - target.text.length;
  const changed = tokensIn(edited, { start: splices[0].start, end });
  const [lost, put] = [contentWords(source, range), contentWords(edited, changed)];
  const others = contentWords(edited, {
    from: Math.max(0, changed.from - ECHO_REACH),
    to: changed.to + ECHO_REACH,
  }).filter((j) => !put.includes(j));
  const closest = (vector: Float32Array, among: readonly number[]): number =>
    Math.max(0, ...among.map((j) => dot(vector, rowOf(to, j))));
  const match = mean(lost.map((i) => closest(rowOf(from, i), put)));
  const left = await findHoles(
    { analysis: source, embedding: from },
    { analysis: edited, embedding: to },
    passageAfter(passages, range, target, edited, changed),
  );
  const [before, after] = [lossIn(holes, range), lossIn(left, range)];
  const features = {
    ...slotViewOf(holes, range)(draft.place.from),
    unmatchedAfter: after.unmatched,
    fallenAfter: after.fallen,
    cured: before.unmatched - after.unmatched,
    gapAfter: Math.max(left.gaps[changed.from], left.gaps[changed.to]),
    similarityGain: (dot(from.sentence, to.sentence) - meaning.similarity) * source.tokens.length,
    match,
    matchGain: match - mean(lost.map((i) => closest(rowOf(from, i), others))),
    echo: mean(put.map((j) => closest(rowOf(to, j), others))),
  };
  return { ...draft, features: [draft.features, features] };
}

/** The same drafts, with the encoder's features if the pair has one. */
export async function withMeaning(reading: Reading, drafts: Draft[]): Promise<Draft[]> {
  const { pair, source, links, meaning, holes } = reading;
  const { encoder, findHoles } = pair;
  if (drafts.length === 0 || !(meaning && holes && encoder && findHoles)) return drafts;
  const [from, passages] = [await encoder.embed(source), passagesOf(links.sentences.beads)];
  const shared = { encoder, findHoles, meaning, holes, from, passages };
  return pLimit(AT_ONCE).map(drafts, (draft) => weigh(reading, shared, draft));
}

export const VERIFIED_MONOTONE = { similarityGain: 1, match: 1, matchGain: 1, echo: -1, cured: 1 } as const;
