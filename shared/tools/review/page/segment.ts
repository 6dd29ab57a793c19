// Draws one segment: its two texts, and a line of buttons for each finding.
import { applyEdits } from '../../../base/text/spans.js';
import type { Item, ReviewSegment, Suggestion } from '../review.js';
import { clash, editsOf } from '../splices.js';
import { type Choice, takenBy } from './choices.js';
import { button, type Child, element, keyCap } from './dom.js';
import type { Listed } from './filters.js';
import { announce } from './frame.js';
import { KINDS } from './kinds.js';
import { type Highlight, languageAttributes, paragraph, type ShownEdit, withMarkup } from './text.js';

export interface SegmentState {
  /** One for each of the segment's items. */
  choices: Choice[];
  current?: Item;
  decide(item: Item, choice: Choice): void;
}

/** What was accepted, and then what is on offer wherever there is room: in the current item, or recommended. */
function shownSuggestions({ items }: ReviewSegment, { choices, current }: SegmentState): (Suggestion | undefined)[] {
  const shown = items.map((item, at) => takenBy(item, choices[at]));
  for (const item of [...items.filter((one) => one === current), ...items.filter(({ recommended }) => recommended)]) {
    const [at, [first]] = [items.indexOf(item), item.suggestions];
    if (first && choices[at] === null && !shown.some((other) => other && clash(first, other))) shown[at] ??= first;
  }
  return shown;
}

export function drawTexts(segment: ReviewSegment, state: SegmentState): HTMLElement {
  const shown = shownSuggestions(segment, state);
  const inSource: Highlight[] = [];
  const inTarget: Highlight[] = [];
  const edits: ShownEdit[] = [];
  for (const [at, item] of segment.items.entries()) {
    const choice = state.choices[at];
    if (choice === 'rejected') continue;
    const style = `${typeof choice === 'number' ? 'accepted' : 'offered'}${item === state.current ? ' current' : ''}`;
    if (item.start < item.end) inSource.push({ start: item.start, end: item.end, class: style });
    if (item.place && !shown[at]) inTarget.push({ ...item.place, class: style });
    edits.push(...(shown[at]?.edits ?? []).map((edit) => ({ ...edit, class: style })));
  }
  return element(
    'div',
    { class: 'sides' },
    paragraph(segment.source, segment.sourceLang, inSource),
    paragraph(segment.mt, segment.targetLang, inTarget, edits),
  );
}

/** The finding's own words, which may run the other way. */
function subjectOf({ source, mt, sourceLang, targetLang }: ReviewSegment, item: Item): Child {
  const { start, end, place } = item;
  const [text, language] =
    start < end ? [source.slice(start, end), sourceLang] : [mt.slice(place?.start ?? 0, place?.end ?? 0), targetLang];
  return element('bdi', { class: 'subject', ...languageAttributes(language) }, ...withMarkup(text));
}

function drawItem(segment: ReviewSegment, item: Item, { choices, decide }: SegmentState): HTMLElement {
  const choice = choices[segment.items.indexOf(item)];
  const toggle = (value: Choice, style: string, key: string, ...label: Child[]): HTMLElement =>
    button(
      { class: style, 'aria-pressed': choice === value },
      () => decide(item, choice === value ? null : value),
      keyCap(key),
      ...label,
    );
  const suggestions = item.suggestions.map(({ text, refusal }, at) =>
    toggle(
      at,
      'accept',
      String(at + 1),
      element('span', { class: 'unseen' }, 'Accept '),
      text ? element('bdi', languageAttributes(segment.targetLang), ...withMarkup(text)) : 'Remove',
      at === 0 &&
        item.recommended &&
        element('span', { role: 'img', 'aria-label': 'recommended', title: 'Recommended' }, '★'),
      refusal && element('small', {}, `Cannot be written: ${refusal}`),
    ),
  );
  const unplaced = item.unplaced.map((text) =>
    element('q', languageAttributes(segment.targetLang), ...withMarkup(text)),
  );
  const advice = unplaced.length > 0 && element('small', {}, 'No place found for ', ...unplaced);
  const state = choice === null ? 'undecided' : typeof choice === 'number' ? 'accepted' : choice;
  return element(
    'div',
    { class: 'item', role: 'group', tabindex: -1, 'aria-label': `${item.finding}, ${state}` },
    element(
      'div',
      { class: 'about' },
      element('span', { class: `severity ${item.severity}` }, item.severity),
      element('strong', {}, KINDS[item.kind]),
      subjectOf(segment, item),
      element('small', { title: 'Confidence' }, `${Math.round(100 * item.confidence)}%`),
    ),
    element(
      'div',
      { class: 'buttons' },
      ...suggestions,
      advice,
      element(
        'span',
        { class: 'verdicts' },
        toggle('noted', 'note', 'N', 'Note'),
        toggle('rejected', 'reject', 'R', 'Reject'),
      ),
    ),
  );
}

function copyButton({ mt, items }: ReviewSegment, choices: readonly Choice[]): HTMLElement {
  const taken = items.flatMap((item, at) => takenBy(item, choices[at]) ?? []);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(applyEdits(mt, editsOf(taken))).then(
      () => announce('Copied, with the edits that you accepted.'),
      () => announce('The browser did not allow copying.'),
    );
  return button({ class: 'copy' }, copy, 'Copy translation');
}

export function drawSegment({ segment, items }: Listed, state: SegmentState): HTMLElement {
  const remarks = segment.remarks.map((remark) => element('span', {}, remark));
  return element(
    'article',
    { class: 'card' },
    element(
      'div',
      { class: 'label' },
      element('h2', { dir: 'auto' }, segment.label),
      ...remarks,
      copyButton(segment, state.choices),
    ),
    drawTexts(segment, state),
    ...items.map((item) => drawItem(segment, item, state)),
  );
}
