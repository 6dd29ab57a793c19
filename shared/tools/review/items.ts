// Turns a result's findings and edits into things to decide.
import type { Edit, Finding, Result } from '../../base/contract.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { describeFinding, quoted } from '../../formats/notes.js';
import { placeOf, type Worder } from '../../steps/verify/suggestions.js';
import type { ReviewItem, Suggestion } from './review.js';

function recommendation(edits: readonly Edit[], words?: string): Suggestion {
  const written = edits.map(({ text }) => text.trim()).join(' ');
  return {
    text: words && written.toLowerCase().includes(words.toLowerCase()) ? words : written,
    edits: edits.map(({ start, end, text }) => ({ start, end, text })),
  };
}

/** Takes out added text, and a space beside it. A whole block would leave its empty shell in the file. */
export function removalOf(mt: string, { target }: Finding): Splice[] | undefined {
  if (!target || target.end - target.start >= mt.trim().length) return undefined;
  const { start, end } = target;
  if (mt[start - 1] === ' ' && !/[\p{L}\p{N}]/u.test(mt[end] ?? '')) return [{ start: start - 1, end, text: '' }];
  return [{ start, end: start === 0 && mt[end] === ' ' ? end + 1 : end, text: '' }];
}

function findingItem(mt: string, finding: Finding, edits: readonly Edit[], word: Worder): ReviewItem {
  const { kind, start, end, severity, confidence } = finding;
  const suggestions = edits.length > 0 ? [recommendation(edits, finding.suggestions[0])] : [];
  const outputs = new Set([mt, applyEdits(mt, edits)]);
  const unplaced: string[] = [];
  const removal = kind === 'addition' && edits.length === 0 ? [''] : [];
  for (const text of [...finding.suggestions, ...removal]) {
    if (text === suggestions[0]?.text) continue;
    const worded = word(finding, text);
    if (!worded) unplaced.push(text);
    else if (!outputs.has(applyEdits(mt, worded))) suggestions.push({ text, edits: worded });
    outputs.add(applyEdits(mt, worded ?? []));
  }
  const advice = suggestions.length === 0 ? unplaced.filter(Boolean) : [];
  return {
    kind,
    start,
    end,
    severity,
    confidence,
    finding: [describeFinding(finding, mt), ...advice.map((text) => `try ${quoted(text)}`)].join('; '),
    reason: finding.forms && `The message lacks these forms: ${finding.forms.join(', ')}.`,
    place: placeOf(finding),
    suggestions,
    unplaced: advice,
    recommended: edits.length > 0,
  };
}

/** An edit with no finding behind it. */
function editItem(edit: Edit): ReviewItem {
  const [kind, finding] =
    edit.kind === 'replace'
      ? (['replacement', 'a human sentence says the same'] as const)
      : (['omission', 'something is missing'] as const);
  return {
    kind,
    start: 0,
    end: 0,
    severity: 'minor',
    confidence: edit.confidence,
    finding: `minor ${kind}: ${finding}`,
    place: { start: edit.start, end: edit.end },
    suggestions: [recommendation([edit])],
    unplaced: [],
    recommended: true,
  };
}

const retranslation = ({ reason }: Result, suggestions: Suggestion[]): ReviewItem => ({
  kind: 'retranslate',
  start: 0,
  end: 0,
  severity: 'critical',
  confidence: 1,
  finding: `translate again: ${reason ?? 'The translation is beyond repair.'}`,
  reason,
  suggestions,
  unplaced: [],
  recommended: false,
});

/** In the order of the translation, and of the result's edits where several go in at one point. */
export function itemsOf(result: Result, word: Worder): ReviewItem[] {
  const { mt, findings, edits } = result;
  // A finding's edits stand in the list at the first of them.
  const order = new Set<Finding | Edit>([...edits.map((edit) => findings[edit.finding ?? -1] ?? edit), ...findings]);
  const items = [...order].map((one) => {
    if ('origin' in one) return editItem(one);
    const own = edits.filter((edit) => findings[edit.finding ?? -1] === one);
    return findingItem(mt, one, own, word);
  });
  if (result.verdict === 'retranslate') {
    const offered = items.flatMap(({ suggestions }) => suggestions).filter(({ text }) => text !== '');
    return [retranslation(result, offered)];
  }
  const position = ({ suggestions, place }: ReviewItem): number =>
    (suggestions[0]?.edits[0] ?? place)?.start ?? mt.length;
  return items.sort((a, b) => position(a) - position(b));
}
