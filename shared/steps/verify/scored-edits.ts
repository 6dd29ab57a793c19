// Finished edits, each with the chance that it helps. The pipeline keeps those that reach the preset's threshold.
import type { Finding, Span } from '../../base/contract.js';
import type { Candidate } from '../propose/candidates.js';
import { hintsAt, hintsFor } from '../propose/hints.js';
import type { Fault, Suspect } from '../detect/issue.js';
import { placementOf } from '../insert/placement.js';
import type { Range } from '../../language/language.js';
import { probability } from '../../ml/boosted-trees.js';
import type { Trees } from '../classifiers.js';
import type { Reading } from '../../alignment/aligned-segment.js';
import { offsetOfSlot, spanOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Splice } from '../../base/text/spans.js';
import { CLEAR_SLOT, type Draft, type DraftTools, draftOf } from './edit-candidate.js';
import { PLAIN_CONFIDENCE, plainSlot } from './plain-cases.js';
import { bestWording } from './wording.js';

export interface Proposal {
  /** What it repairs. */
  source: Span;
  kind: Finding['kind'];
  /** The target text that it takes the place of. */
  target?: Span;
  /** Where it goes. */
  at: number;
  splices: Splice[];
  /** The words put in, without what mending added. */
  text?: string;
  origin: string;
  confidence: number;
  /** Whether a check asked for it, so that its confidence is the check's and not the gate's. */
  checked: boolean;
  /** Whether it stays right whatever other edits its sentence gets. */
  independent: boolean;
}

export interface Choice {
  candidate: Candidate;
  probability: number;
}

/** Placing is the costly step, so a choice must be this likely, and within reach of the gate's threshold. */
const WORTH_PLACING = 0.12;
const SHARE_OF_THRESHOLD = 0.45;
/** The encoder reads a word in its sentence, so it is given several of a suspect's translations to choose from. */
const SENSES = 3;

const KINDS: Record<Suspect['kind'], Finding['kind']> = {
  omission: 'omission',
  number: 'omission',
  unknown: 'omission',
  name: 'name',
  untranslated: 'term',
};

/** Best first. */
export const rankChoices = (candidates: readonly Candidate[], { choice }: Pick<Trees, 'choice'>): Choice[] =>
  candidates
    .map((candidate) => ({ candidate, probability: probability(choice, candidate.features) }))
    .sort((a, b) => b.probability - a.probability);

/** Each suspect's best choice, or with the encoder its best few, placed and worded. */
export function draftsOf(reading: Reading, choices: readonly Choice[], tools: DraftTools, threshold = 0): Draft[] {
  const least = Math.max(WORTH_PLACING, SHARE_OF_THRESHOLD * threshold);
  const tried = new Map<Suspect, number>();
  return choices.flatMap(({ candidate, probability }) => {
    const rank = tried.get(candidate.suspect) ?? 0;
    if (rank >= (reading.meaning ? SENSES : 1)) return [];
    tried.set(candidate.suspect, rank + 1);
    if (probability < least && (rank > 0 || plainSlot(reading, candidate) === undefined)) return [];
    return draftOf(reading, candidate, probability, tools) ?? [];
  });
}

export function gated({ source, target }: Reading, draft: Draft, { gate }: Pick<Trees, 'gate'>): Proposal {
  const { suspect, correction } = draft.candidate;
  return {
    source: spanOf(source, suspect.range),
    kind: KINDS[suspect.kind],
    target: suspect.replaces && spanOf(target, suspect.replaces),
    at: spanOf(target, draft.place).start,
    splices: draft.wording.splices,
    text: draft.wording.text,
    origin: correction.origin,
    confidence: Math.max(probability(gate, draft.features), draft.isPlain ? PLAIN_CONFIDENCE : 0),
    checked: false,
    independent: false,
  };
}

/** Where some text belongs, given the source tokens that it translates. */
export function placeText(
  reading: Reading,
  range: Range,
  text: string,
  inserter: DraftTools['inserter'],
): { at: number; place: Range; probability: number } | undefined {
  const { tag, list } = hintsFor(reading, range);
  const best = list
    ? { slot: list.slot, probability: 1 }
    : inserter(placementOf(reading, range, reading.pair.target.words(text), tag)).at(0);
  return (
    best && {
      at: offsetOfSlot(reading.target, best.slot),
      place: { from: best.slot, to: best.slot },
      probability: best.probability,
    }
  );
}

/** The edit that a check asks for, if it can be placed and worded. */
export function remedied(reading: Reading, fault: Fault, tools: DraftTools): Proposal | undefined {
  const { remedy, start, end, kind, target } = fault;
  if (!remedy) return undefined;
  const base = {
    source: { start, end },
    kind,
    target,
    origin: remedy.origin,
    confidence: remedy.confidence,
    checked: true,
  };
  if ('splices' in remedy) return { ...base, at: remedy.splices[0].start, splices: remedy.splices, independent: true };

  const range = tokensIn(reading.source, fault);
  const hints = { ...hintsFor(reading, range), ...remedy.hints };
  const placed = remedy.replaces
    ? { place: remedy.replaces, probability: 1 }
    : placeText(reading, range, remedy.text, tools.inserter);
  const forms = hints.name || remedy.exact ? [remedy.text] : tools.mender.forms(remedy.text, hints.tag);
  const wording = placed && bestWording(tools, reading.target, placed.place, forms, hintsAt(hints, placed.place));
  if (!placed || !wording) return undefined;
  const confidence = remedy.confidence * Math.min(1, placed.probability / CLEAR_SLOT);
  return {
    ...base,
    at: spanOf(reading.target, placed.place).start,
    splices: wording.splices,
    text: wording.text,
    confidence,
    independent: false,
  };
}

/** A check's remedy is made at this confidence under any preset, however the gate is tuned. */
const SURE_REMEDY = 0.7;

export const passes = ({ confidence, checked }: Proposal, threshold: number): boolean =>
  confidence >= (checked ? SURE_REMEDY : threshold);
