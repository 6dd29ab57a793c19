import { loadPair } from '../../alignment/pair.js';
import { isFailure, type Outcome, type Settings } from '../../base/contract.js';
import type { Model } from '../../base/models/model.js';
import { applyEdits } from '../../base/text/spans.js';
import type { Unit } from '../../formats/document.js';
import { isClosedToPeople } from '../../formats/open.js';
import { languageTag } from '../../language/parse-language.js';
import { breaksMessage } from '../../pipeline/plurals/branches.js';
import { type Worder, worderFor } from '../../steps/verify/suggestions.js';
import type { EditedBlock } from '../edit-document.js';
import { codeProblem } from './codes.js';
import { itemsOf, removalOf } from './items.js';
import type { ReviewSegment } from './review.js';

interface SegmentOptions extends Pick<Settings, 'from' | 'to'> {
  model: Model;
}

const STANDINGS = {
  locked: 'Locked, and not checked.',
  approved: 'Approved, and not checked.',
  untranslated: 'Not translated.',
  adapted: 'Not a direct translation, and not checked.',
  key: 'Its source is a key, so it is not checked.',
  person: "A person's translation.",
  memory: 'A memory match.',
  draft: undefined,
};

/** A row that failed may hold anything. */
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function isReadOnly(unit: Unit): boolean {
  const { segment, error, refuse } = unit;
  if (error || typeof segment.source !== 'string' || typeof segment.mt !== 'string' || isClosedToPeople(unit))
    return true;
  return segment.mt === '' && refuse?.([{ start: 0, end: 0, text: 'a' }]) !== undefined;
}

/** A unit as the page shows it. One that was left alone has no outcome. */
export async function reviewSegment(
  unit: Unit,
  outcome: Outcome | undefined,
  { model, from, to }: SegmentOptions,
): Promise<ReviewSegment> {
  const { index, line, segment, skip, origin, absent, refuse, locate } = unit;
  const standing = skip ?? origin;
  const remark = absent ? 'The file lacks this key.' : standing && STANDINGS[standing];
  const shown: ReviewSegment = {
    index,
    // Plain text numbers its segments by their lines.
    id: textOf(segment.id) || (typeof segment.id === 'number' && segment.id !== line ? String(segment.id) : undefined),
    line,
    readOnly: isReadOnly(unit) || undefined,
    source: textOf(segment.source),
    mt: textOf(segment.mt),
    sourceLang: textOf(segment.sourceLang || from),
    targetLang: textOf(segment.targetLang || to),
    risk: 0,
    remarks: remark ? [remark] : [],
    items: [],
  };
  if (!outcome) return shown;
  if (isFailure(outcome)) return { ...shown, failed: true, remarks: [`Not checked. ${outcome.error.message}`] };

  const pair = await loadPair(model, shown.sourceLang, shown.targetLang);
  const word = await worderFor(pair, shown.source, shown.mt);
  const wordSafely: Worder = (finding, text) => {
    const edits = text === '' ? removalOf(shown.mt, finding) : word(finding, text);
    if (!edits || breaksMessage(shown.mt, edits)) return undefined;
    return codeProblem(shown.source, shown.mt, applyEdits(shown.mt, edits)) ? undefined : edits;
  };
  const items = itemsOf(outcome, wordSafely);
  for (const item of items) {
    for (const suggestion of item.suggestions) suggestion.refusal = refuse?.(suggestion.edits);
    const own = item.place && locate?.(item.place.start).line;
    if (own && own !== line) item.line = own;
  }
  return {
    ...shown,
    // A browser picks its font by the region or script.
    sourceLang: languageTag(pair.from, shown.sourceLang),
    targetLang: languageTag(pair.to, shown.targetLang),
    risk: outcome.risk,
    remarks: [shown.remarks, outcome.notices ?? []].flat(),
    items,
  };
}

export async function* reviewSegments(
  edited: AsyncIterable<EditedBlock>,
  options: SegmentOptions,
): AsyncGenerator<ReviewSegment> {
  for await (const { block, outcomes } of edited)
    for (const [at, unit] of block.units.entries()) yield await reviewSegment(unit, outcomes[at], options);
}
