// Asks the encoder about a finished edit: does the translation now say more of the source, or say something twice?
import pLimit from 'p-limit';
import { type AlignedSegment, rowOf } from '../../alignment/aligned-segment.js';
import type { Embedding } from '../../alignment/encoder/embedding.js';
import { lossIn, slotViewOf } from '../../alignment/gaps/features.js';
import { type GapWindow, windowsOf } from '../../alignment/gaps/windows.js';
import type { Pair } from '../../alignment/pair.js';
import { applyEdits } from '../../base/text/spans.js';
import { contentWords, tokensIn } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { dot } from '../../ml/vectors/vector.js';
import type { EditCandidate } from './edit-candidate.js';

const REPEAT_REACH = 30;
/** Each holds the vectors of the whole edited text, and a long text has hundreds of edit candidates. */
const AT_ONCE = 2;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The source's passage that holds a lost range, against the edited translation's. */
function windowAfter(
  windows: GapWindow[],
  lost: Range,
  target: Analysis,
  edited: Analysis,
  changed: Range,
): GapWindow[] {
  const grown = edited.tokens.length - target.tokens.length;
  return windows
    .filter(({ source }) => source.from <= lost.from && lost.from < source.to)
    .map(({ source, target: { from, to } }) => ({
      source,
      target: {
        from: Math.min(from, changed.from),
        to: Math.min(edited.tokens.length, Math.max(to + grown, changed.to)),
      },
    }));
}

/** What all of an aligned segment's edit candidates share. */
interface Shared extends Required<Pick<Pair, 'encoder' | 'tagGaps'> & Pick<AlignedSegment, 'encoding' | 'gapTags'>> {
  from: Embedding;
  windows: GapWindow[];
}

async function weigh(
  { source, target }: AlignedSegment,
  shared: Shared,
  editCandidate: EditCandidate,
): Promise<EditCandidate> {
  const { encoder, tagGaps, encoding, gapTags, from, windows } = shared;
  const { range } = editCandidate.candidate.candidateSpan;
  const { splices } = editCandidate.wording;
  const edited = target.language.analyse(applyEdits(target.text, splices));
  const to = await encoder.embed(edited);
  const end = splices[splices.length - 1].end + edited.text.length - target.text.length;
  const changed = tokensIn(edited, { start: splices[0].start, end });
  const [lost, put] = [contentWords(source, range), contentWords(edited, changed)];
  const others = contentWords(edited, {
    from: Math.max(0, changed.from - REPEAT_REACH),
    to: changed.to + REPEAT_REACH,
  }).filter((j) => !put.includes(j));
  const closest = (vector: Float32Array, among: readonly number[]): number =>
    Math.max(0, ...among.map((j) => dot(vector, rowOf(to, j))));
  const match = mean(lost.map((i) => closest(rowOf(from, i), put)));
  const left = await tagGaps(
    { analysis: source, embedding: from },
    { analysis: edited, embedding: to },
    windowAfter(windows, range, target, edited, changed),
  );
  const [before, after] = [lossIn(gapTags, range), lossIn(left, range)];
  const features = {
    ...slotViewOf(gapTags, range)(editCandidate.place.from),
    unmatchedAfter: after.unmatched,
    fallenAfter: after.deletion,
    cured: before.unmatched - after.unmatched,
    gapAfter: Math.max(left.gaps[changed.from], left.gaps[changed.to]),
    similarityGain: (dot(from.sentence, to.sentence) - encoding.similarity) * source.tokens.length,
    match,
    matchGain: match - mean(lost.map((i) => closest(rowOf(from, i), others))),
    // How similar the new words are to those already there. Stored classifiers know it by this key.
    // `echo` is the stored classifiers' key for the similarity to nearby words.
    echo: mean(put.map((j) => closest(rowOf(to, j), others))),
  };
  return { ...editCandidate, features: [editCandidate.features, features] };
}

/** The same edit candidates, with the encoder's features if the pair has one. */
export async function withEncoderFeatures(
  aligned: AlignedSegment,
  editCandidates: EditCandidate[],
): Promise<EditCandidate[]> {
  const { pair, source, links, encoding, gapTags } = aligned;
  const { encoder, tagGaps } = pair;
  if (editCandidates.length === 0 || !(encoding && gapTags && encoder && tagGaps)) return editCandidates;
  const [from, windows] = [await encoder.embed(source), windowsOf(links.sentences.beads)];
  const shared = { encoder, tagGaps, encoding, gapTags, from, windows };
  return pLimit(AT_ONCE).map(editCandidates, (editCandidate) => weigh(aligned, shared, editCandidate));
}

export const VERIFIED_MONOTONE = { similarityGain: 1, match: 1, matchGain: 1, echo: -1, cured: 1 } as const;
