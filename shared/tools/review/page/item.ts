// Draws one finding, with its buttons.
import type { ReviewItem, ReviewSegment } from '../review.js';
import { type Choice, isRetyped } from '../work.js';
import type { Actions, Then } from './actions.js';
import { button, type Child, element, keyCap } from './dom.js';
import { KINDS } from './names.js';
import type { ReviewRow } from './state.js';
import { languageAttributes, withMarkup } from './text.js';

export const standingOf = (choice: Choice): string =>
  choice === null ? 'undecided' : typeof choice === 'number' ? 'accepted' : choice === 'noted' ? 'confirmed' : choice;

export const drawNote = (note: string): Child => note !== '' && element('p', { class: 'remark', dir: 'auto' }, note);

/** The finding's own words, which may run the other way. */
function subjectOf({ source, mt, sourceLang, targetLang }: ReviewSegment, item: ReviewItem): Child {
  const { start, end, place, reason } = item;
  if (reason) return element('span', {}, reason);
  const [text, language] =
    start < end ? [source.slice(start, end), sourceLang] : [mt.slice(place?.start ?? 0, place?.end ?? 0), targetLang];
  return element('bdi', { class: 'subject', ...languageAttributes(language) }, ...withMarkup(text));
}

function drawSuggestions(row: ReviewRow, at: number, actions: Actions): Child[] {
  const { segment, work } = row;
  const { suggestions, unplaced, recommended } = segment.items[at];
  const inTarget = languageAttributes(segment.targetLang);
  const picks = suggestions.map((suggestion, index) =>
    button(
      {
        class: 'accept',
        'aria-pressed': work.choices[at] === index,
        disabled: isRetyped(suggestion, work) ? '' : undefined,
      },
      () => actions.decide({ row, item: at }, index, 'stay'),
      keyCap(String(index + 1)),
      element('span', { class: 'unseen' }, 'Use '),
      suggestion.text ? element('bdi', inTarget, ...withMarkup(suggestion.text)) : 'Remove',
      index === 0 &&
        recommended &&
        element('span', { role: 'img', 'aria-label': 'recommended', title: 'Recommended' }, '★'),
      suggestion.refusal && element('small', {}, `Cannot be written: ${suggestion.refusal}`),
    ),
  );
  const quotes = unplaced.map((text) => element('q', inTarget, ...withMarkup(text)));
  return [...picks, quotes.length > 0 && element('small', {}, 'Edit to put in ', ...quotes)];
}

/** A click that a key made has no count, and the keyboard's user needs the next finding brought into view. */
const afterClick = ({ detail }: MouseEvent): Then => (detail === 0 ? 'scroll' : 'point');

/** `box` is the one in which its note is being typed. */
export function drawItem(row: ReviewRow, at: number, actions: Actions, box?: HTMLElement): HTMLElement {
  const { segment, work } = row;
  const [item, choice, target] = [segment.items[at], work.choices[at], { row, item: at }];
  const about = element(
    'div',
    { class: 'about' },
    element('span', { class: `severity ${item.severity}` }, item.severity),
    element('strong', {}, KINDS[item.kind]),
    subjectOf(segment, item),
    item.line !== undefined && element('small', {}, `line ${item.line}`),
    element('small', { title: 'Confidence' }, `${Math.round(100 * item.confidence)}%`),
    choice !== null &&
      element(
        'span',
        { class: `standing ${standingOf(choice)}` },
        standingOf(choice),
        button({ class: 'quiet' }, () => actions.decide(target, null, 'stay'), 'Reopen'),
      ),
  );
  const verdicts = element(
    'span',
    { class: 'verdicts' },
    button(
      {},
      (event) => actions.accept(target, afterClick(event)),
      keyCap('A'),
      item.suggestions.length > 0 ? 'Accept' : 'Confirm',
    ),
    button({}, () => actions.open(target, 'translation'), keyCap('E'), 'Edit'),
    button({}, () => actions.open(target, 'note'), keyCap('N'), 'Note'),
    button({}, (event) => actions.decide(target, 'rejected', afterClick(event)), keyCap('R'), 'Reject'),
  );
  return element(
    'div',
    {
      class: 'item',
      role: 'group',
      tabindex: -1,
      'data-item': at,
      'aria-label': `${item.finding}, ${standingOf(choice)}`,
    },
    about,
    element('div', { class: 'buttons' }, ...drawSuggestions(row, at, actions), verdicts),
    box ?? drawNote(work.notes[at]),
  );
}
