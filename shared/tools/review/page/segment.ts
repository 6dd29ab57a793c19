// Draws one segment: its two texts, and a line for each finding.
import { inOrder } from '../../../formats/mapped-text.js';
import { outputOf, previewOf, takenBy } from '../work.js';
import type { Actions } from './actions.js';
import { button, type Child, element } from './dom.js';
import { drawDraft } from './draft-box.js';
import type { Listed } from './filters.js';
import { announce } from './frame.js';
import { drawItem, drawNote } from './item.js';
import { labelOf } from './names.js';
import type { ReviewRow } from './state.js';
import { type Highlight, paragraph, type ShownEdit } from './text.js';

/** The translation as it would be written. Only the `current` finding shows a suggestion that is not accepted. */
export function drawTexts(
  { segment, work }: ReviewRow,
  current?: number,
): [source: HTMLElement, translation: HTMLElement] {
  const inSource: Highlight[] = [];
  const inTarget: Highlight[] = [];
  const edits: ShownEdit[] = [];
  for (const [at, item] of segment.items.entries()) {
    const choice = work.choices[at];
    if (choice === 'rejected') continue;
    const isRepaired = typeof choice === 'number' || choice === 'corrected';
    const look = { class: `${isRepaired ? 'accepted' : 'offered'}${at === current ? ' current' : ''}`, item: at };
    const shown = takenBy(item, choice) ?? (at === current ? previewOf(segment, work, at) : undefined);
    if (item.start < item.end) inSource.push({ start: item.start, end: item.end, ...look });
    if (item.place && !shown && !isRepaired) inTarget.push({ ...item.place, ...look });
    edits.push(...(shown?.edits ?? []).map((edit) => ({ ...edit, ...look })));
  }
  edits.push(...work.typed.map((edit) => ({ ...edit, class: 'accepted typed' })));
  const orElse = (text: HTMLElement, words: string): HTMLElement =>
    text.textContent ? text : element('p', { class: 'text' }, element('small', {}, words));
  return [
    orElse(paragraph(segment.source, segment.sourceLang, inSource), 'Not in the source'),
    orElse(paragraph(segment.mt, segment.targetLang, inTarget, inOrder(edits)), 'Not in the translation'),
  ];
}

function drawLabel(row: ReviewRow, actions: Actions, withFile: boolean): HTMLElement {
  const { segment, document, work } = row;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(outputOf(segment, row.work)).then(
      () => announce('Copied this translation, with what you accepted and typed.'),
      () => announce('The browser did not allow copying.'),
    );
  const quiet = (label: string, run: () => void): Child => button({ class: 'quiet' }, run, label);
  const facts = [
    withFile && document.file?.name,
    segment.id !== undefined && `line ${segment.line}`,
    ...segment.remarks,
  ];
  return element(
    'div',
    { class: 'label' },
    element('h2', { dir: 'auto' }, labelOf(segment)),
    ...facts.map((fact) => fact && element('bdi', {}, fact)),
    element(
      'span',
      { class: 'verdicts' },
      work.typed.length > 0 && quiet('Discard typing', () => actions.discardTyping(row)),
      !segment.readOnly && quiet('Edit translation', () => actions.open({ row }, 'translation')),
      quiet('Add note', () => actions.open({ row }, 'note')),
      quiet('Copy', copy),
    ),
  );
}

export function drawSegment({ row, items }: Listed, actions: Actions, withFile: boolean): HTMLElement {
  const { segment, work } = row;
  const { draft } = work;
  const box = draft && drawDraft(segment, draft, actions.forDraft(row));
  const isNoteOf = (item?: number): boolean => draft?.field === 'note' && draft.item === item;
  const isOnListedItem = items.some(isNoteOf);
  const [source, translation] = drawTexts(row);
  return element(
    'article',
    { class: 'card', tabindex: -1 },
    drawLabel(row, actions, withFile),
    element('div', { class: 'sides' }, source, draft?.field === 'translation' ? box : translation),
    draft?.field === 'note' && !isOnListedItem && box,
    !isNoteOf(undefined) && drawNote(work.note),
    ...items.map((at) => drawItem(row, at, actions, isNoteOf(at) ? box : undefined)),
  );
}
