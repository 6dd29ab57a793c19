import type { Review } from '../review.js';
import { Actions } from './actions.js';
import { button, counted, element, fileButton, number } from './dom.js';
import { createFilters } from './filters.js';
import { announce, downloadJson, progressMeter, showFrame, showTools } from './frame.js';
import { bindKeys } from './keys.js';
import { SegmentList } from './list.js';
import { loadDecisions } from './load-decisions.js';
import { drawSegment } from './segment.js';
import { shortcutsFor } from './shortcuts.js';
import { ReviewState, type Target } from './state.js';
import { browserStore, PREFIX, recallJson, type Store, tabStore } from './store.js';

export interface ReviewView {
  state: ReviewState;
  /** Takes what stands in the open boxes. False if one cannot be taken. */
  closeDrafts(): boolean;
}

export const undecidedWarning = ({ undecided }: ReviewState): string =>
  undecided > 0
    ? ` ${counted(undecided, 'finding')} still undecided: no edit is made for ${undecided === 1 ? 'it' : 'them'}.`
    : '';

function openingMessage({ rows, total }: ReviewState): string {
  const failed = rows.filter(({ segment }) => segment.failed).length;
  if (failed > 0) return `${counted(failed, 'segment')} could not be checked. Each says why.`;
  return total === 0 ? 'Nothing was found, which is not to say that the translation is correct.' : '';
}

/** The cursor as this tab last had it. */
function cursorMemory(state: ReviewState): { keep(target: Target): void; last?: Target } {
  const name = `cursor:${state.id}`;
  const { key = '', item } = recallJson<{ key: string; item?: number }>(tabStore, name) ?? {};
  const row = state.rowOf(key);
  return {
    keep: (target) => tabStore.remember(name, JSON.stringify({ key: target.row.key, item: target.item })),
    last: row && { row, item },
  };
}

/** Fills `place` with a review. `tools` stand in the header instead of Save. */
export function mountReview(review: Review, place: HTMLElement, store: Store, tools?: HTMLElement[]): ReviewView {
  const state = new ReviewState(review, store);
  const cursor = cursorMemory(state);
  const list: SegmentList = new SegmentList(
    (listed) => drawSegment(listed, actions, review.documents.length > 1),
    cursor.keep,
  );
  const actions = new Actions(state, list, () => filters.clear());
  function filterAgain(): void {
    const listed = filters.list();
    list.show(listed);
    if (list.current) cursor.keep(list.current);
    announce(`${number(listed.length)} of ${counted(state.rows.length, 'segment')} shown.`);
  }
  const filters = createFilters(state, filterAgain, () => {
    (document.activeElement as HTMLElement).blur();
    list.reveal();
  });

  function save(): void {
    if (!actions.closeDrafts()) return;
    const name = `${review.title}.decisions.json`;
    downloadJson(name, state.toDecisions());
    announce(`Saved as ${name}.${undecidedWarning(state)}`);
  }
  async function load(file: File): Promise<void> {
    const json = await file.text();
    if (!actions.closeDrafts()) return;
    const message = loadDecisions(state, file.name, json);
    filterAgain();
    list.reveal();
    announce(message);
  }
  const saveButton = button({ class: tools ? undefined : 'primary' }, save, 'Save decisions');
  const [undo, redo] = (['undo', 'redo'] as const).map((way) =>
    button({ 'data-repeats': '' }, () => actions.travel(way), way === 'undo' ? 'Undo' : 'Redo'),
  );
  const progress = progressMeter('decided');
  function showProgress(): void {
    progress.set(state.total - state.undecided, state.total);
    [undo.disabled, redo.disabled] = [!state.canUndo, !state.canRedo];
  }
  state.onChange((rows) => {
    list.redraw(rows);
    showProgress();
  });

  const keys = bindKeys(shortcutsFor(list, actions), () => list.current && list.boxOf(list.current.row));
  const files = element('span', { class: 'verdicts' }, fileButton('Load decisions', load), tools && saveButton);
  place.replaceChildren(filters.node, element('div', { class: 'buttons' }, keys, files), list.node);
  showTools([progress.node, ...(tools ?? [saveButton])], [undo, redo]);
  showProgress();
  list.show(filters.list(), cursor.last);
  history.scrollRestoration = 'manual';
  if (state.total > 0) list.reveal(cursor.last ? 'center' : 'nearest');
  announce(openingMessage(state));

  window.onpagehide = () => state.keepHistory();
  window.onstorage = ({ key }) => {
    const row = state.rowOf(key?.slice(PREFIX.length) ?? '');
    if (!row) return;
    const { current } = list;
    const before = current?.row.work.choices[current.item ?? -1];
    state.refresh(row);
    if (current?.row !== row || before === row.work.choices[current.item ?? -1]) return;
    list.advance();
    announce('The marked finding was decided in another tab.');
  };
  return { state, closeDrafts: () => actions.closeDrafts() };
}

export function showReview(review: Review): void {
  const place = element('div', { class: 'review' });
  showFrame(review.title, place);
  mountReview(review, place, browserStore);
}
