// Reasons to think that a word from the lexicon is not wanted, whatever the gate makes of it. They only ever refuse.
import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { hasFinalStop } from '../../alignment/sentences/evidence.js';
import { overlaps } from '../../base/text/spans.js';
import { contentWords, spanOf, tokensIn, tokensOf } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { fold } from '../../language/numbers/fold.js';
import { unitOf } from '../../language/numbers/units.js';
import type { CandidateSpan, Issue } from '../detect/issue.js';
import { hintsFor } from '../propose/hints.js';
import type { Corrector } from '../propose/lexical.js';
import type { EditCandidate } from './edit-candidate.js';

/** The least likelihood of a word's usual translations. */
const USUAL = 0.15;
const LABEL_WORDS = 3;
const TOO_MANY_LEFT = 2;

/** A number takes its unit with it when it is converted, and often needs none: 90 minutes, 1 h 30; dix ans, ten. */
const isUnit = ({ source }: AlignedSegment, { from }: Range): boolean =>
  source.tokens[from - 1]?.kind === 'number' || source.tokens[from - 1]?.tag === 'NUM';

/** The translation has the source's own word, such as a name in its English spelling. */
function isKept({ source, target }: AlignedSegment, range: Range): boolean {
  return tokensOf(source, range).every(
    ({ content, norm }) => !content || target.tokens.some((own) => own.norm === norm),
  );
}

/** A partner in a list that has no usual translation may have one that covers both: frères et sœurs, siblings. */
function isInFixedPair(aligned: AlignedSegment, range: Range, corrector: Corrector): boolean {
  const { source, target, links } = aligned;
  const partner = hintsFor(aligned, range).list?.partnerToken;
  if (partner === undefined || source.tokens[partner].name) return false;
  const { stem } = target.tokens[links.targetOf[partner]];
  return !corrector(source, { from: partner, to: partner + 1 }).some(
    ({ tokens, attestation }) => attestation.likelihood >= USUAL && tokens.some((token) => token.stem === stem),
  );
}

/** Labels and titles are reworded and shortened freely. */
const isLabel = ({ source }: AlignedSegment): boolean =>
  !hasFinalStop(source) && contentWords(source).length <= LABEL_WORDS;

/** A compound keeps one character of each of its words: 快捷键 has the 键 of 键盘. */
function isInNeighbour({ target }: AlignedSegment, { candidate, place }: EditCandidate): boolean {
  const neighbours = [place.from - 1, place.to].flatMap((at) =>
    target.tokens[at]?.content ? target.tokens[at].norm : [],
  );
  const characters = candidate.correction.tokens.flatMap(({ norm }) => norm.match(/\p{sc=Han}/gu) ?? []);
  return neighbours.some((norm) => characters.some((character) => norm.includes(character)));
}

/** A word or two from a lexicon do not repair an omission that lacks many more. */
export function isPiecemeal({ source }: AlignedSegment, { range }: CandidateSpan, issues: readonly Issue[]): boolean {
  const [span, words] = [spanOf(source, range), contentWords(source, range).length];
  return issues.some(
    (issue) =>
      issue.kind === 'omission' &&
      overlaps(issue, span) &&
      contentWords(source, tokensIn(source, issue)).length - words >= TOO_MANY_LEFT,
  );
}

/** A unit may say what it measures, so the word for that can go: 3 Meter hoch, thirty years old. */
export function isDimension(
  { source: { text, tokens }, links }: AlignedSegment,
  { kind, range }: CandidateSpan,
): boolean {
  if (kind !== 'omission' || range.from < 2 || !['ADJ', 'ADV'].includes(tokens[range.from].tag)) return false;
  const { matched, altered, leftOver } = links.quantities;
  return [...[...matched, ...altered].map(({ source }) => source), ...leftOver.source].some(
    (quantity) => quantity.numeral.end === tokens[range.from - 2].end && unitOf(quantity, fold(text)) !== undefined,
  );
}

/** Whether every edit of a span is refused, which is known before any is drafted. */
export const isSpanRefused = (aligned: AlignedSegment, { kind, range }: CandidateSpan, corrector: Corrector): boolean =>
  kind === 'omission' &&
  (isLabel(aligned) || isUnit(aligned, range) || isKept(aligned, range) || isInFixedPair(aligned, range, corrector));

export const isPlaceRefused = (aligned: AlignedSegment, edit: EditCandidate): boolean =>
  edit.candidate.candidateSpan.kind === 'omission' && isInNeighbour(aligned, edit);

export const isRefused = (aligned: AlignedSegment, edit: EditCandidate, corrector: Corrector): boolean =>
  isSpanRefused(aligned, edit.candidate.candidateSpan, corrector) || isPlaceRefused(aligned, edit);
