// The box in which a translation or a note is typed. It is a plain text area, so input methods work as they do anywhere.
import { type Code, codesIn, missingCodes } from '../codes.js';
import type { ReviewSegment } from '../review.js';
import type { Draft } from '../work.js';
import { button, element, keyCap } from './dom.js';
import { languageAttributes, withMarkup } from './text.js';

export interface DraftActions {
  type(text: string): void;
  finish(): void;
  cancel(): void;
}

/** The source's tags and placeholders act as single characters: the caret steps over one, and a key deletes it whole. */
function protectCodes(box: HTMLTextAreaElement, source: string): void {
  const wanted = new Set(codesIn(source).map(({ text }) => text));
  const codeAround = (at: number): Code | undefined =>
    codesIn(box.value).find(({ start, end, text }) => start < at && at < end && wanted.has(text));
  let isComposing = false;
  let last = { start: 0, end: 0 };

  function leaveCodes(): void {
    const { selectionStart: from, selectionEnd: to, selectionDirection } = box;
    const [first, second] = [codeAround(from), codeAround(to)];
    if (isComposing) return;
    // An edge that comes from one end of a code goes on to the other.
    const start = !first
      ? from
      : last.start === first.start || (from === to && last.start < first.start)
        ? first.end
        : first.start;
    const end =
      from === to
        ? start
        : !second
          ? to
          : last.end === second.end && last.start !== last.end
            ? second.start
            : second.end;
    last = start <= end ? { start, end } : { start: end, end: start };
    if (first || second) box.setSelectionRange(last.start, last.end, selectionDirection);
  }

  box.addEventListener('selectionchange', leaveCodes);
  // A busy page merges those events, and would not know where the caret came from.
  box.addEventListener('keydown', leaveCodes);
  box.addEventListener('compositionstart', () => {
    leaveCodes();
    isComposing = true;
  });
  box.addEventListener('compositionend', () => {
    isComposing = false;
  });
  box.addEventListener('beforeinput', (event) => {
    leaveCodes();
    const at = box.selectionStart;
    if (isComposing || at !== box.selectionEnd || !event.inputType.startsWith('delete')) return;
    const code = codeAround(event.inputType.endsWith('Backward') ? at - 0.5 : at + 0.5);
    if (!code) return;
    // The first press only selects it.
    event.preventDefault();
    last = code;
    box.setSelectionRange(code.start, code.end);
  });
}

/** Buttons that put in what the translation lacks: the source's codes, and suggestions that have no place. */
function insertButtons(
  box: HTMLTextAreaElement,
  { source, items, targetLang }: ReviewSegment,
  draft: Draft,
): HTMLElement[] {
  const unplaced = (items[draft.item ?? -1]?.unplaced ?? []).filter((text) => !box.value.includes(text));
  return [...new Set([...missingCodes(source, box.value), ...unplaced])].map((text) => {
    function insert(): void {
      // Words that are selected stay so, and a pair of tags goes round them.
      const { selectionStart: start, selectionEnd: end } = box;
      const at = text.startsWith('</') ? end : start;
      const shift = at === start ? text.length : 0;
      box.setRangeText(text, at, at);
      box.setSelectionRange(start + shift, end + shift);
      box.focus();
      box.dispatchEvent(new Event('input'));
    }
    return button({}, insert, 'Insert ', element('bdi', languageAttributes(targetLang), ...withMarkup(text)));
  });
}

export function drawDraft(segment: ReviewSegment, draft: Draft, actions: DraftActions): HTMLElement {
  const isNote = draft.field === 'note';
  const attributes = isNote
    ? { 'aria-label': 'Note for the translator', placeholder: 'Note for the translator', dir: 'auto' }
    : { 'aria-label': 'Corrected translation', ...languageAttributes(segment.targetLang) };
  const box = element(
    'textarea',
    { ...attributes, rows: Math.min(12, 1 + Math.ceil(draft.text.length / 60)) },
    draft.text,
  );
  const [inserts, problem] = [element('span', { class: 'buttons' }), element('p', { class: 'error', role: 'alert' })];
  const offerInserts = (): void => inserts.replaceChildren(...(isNote ? [] : insertButtons(box, segment, draft)));
  box.setSelectionRange(box.value.length, box.value.length);
  if (!isNote) protectCodes(box, segment.source);
  box.addEventListener('input', () => {
    // A text area gives every line end as a line feed.
    actions.type(!isNote && segment.mt.includes('\r\n') ? box.value.replaceAll('\n', '\r\n') : box.value);
    problem.replaceChildren();
    offerInserts();
  });
  box.addEventListener('keydown', (event) => {
    // Enter and Escape belong to an input method while it composes. Safari ends that first, and says so by this code.
    if (event.isComposing || event.keyCode === 229) return;
    const isDone = event.key === 'Enter' && !event.shiftKey;
    if (!isDone && event.key !== 'Escape') return;
    event.preventDefault();
    if (!event.repeat) (isDone ? actions.finish : actions.cancel)();
  });
  offerInserts();
  const verdicts = element(
    'span',
    { class: 'verdicts' },
    button({ class: 'primary' }, actions.finish, keyCap('↵'), 'Done'),
    button({}, actions.cancel, keyCap('Esc'), 'Cancel'),
  );
  return element(
    'div',
    { class: `draft ${draft.field}` },
    box,
    problem,
    element('div', { class: 'buttons' }, inserts, verdicts),
  );
}
