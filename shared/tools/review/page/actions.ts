// What a key or a button does to a segment. Each says what it did.
import { codeProblem } from '../codes.js';
import {
  acceptance,
  type Choice,
  type Draft,
  isChanged,
  isRetyped,
  newDraft,
  takenBy,
  type Work,
  withChoice,
  withDraftDone,
  withoutTyping,
} from '../work.js';
import { counted } from './dom.js';
import type { DraftActions } from './draft-box.js';
import { announce } from './frame.js';
import { standingOf } from './item.js';
import type { SegmentList } from './list.js';
import { KINDS, labelOf } from './names.js';
import type { ReviewRow, ReviewState, Target } from './state.js';

/** What the cursor does after a decision: stay, point at the next finding, or also scroll there. */
export type Then = 'stay' | 'point' | 'scroll';

const nameOf = ({ row: { segment }, item }: Target): string =>
  item === undefined ? labelOf(segment) : `${KINDS[segment.items[item].kind]} in ${labelOf(segment)}`;

export class Actions {
  /** `unfilter` lets every segment through. */
  constructor(
    private readonly state: ReviewState,
    private readonly list: SegmentList,
    private readonly unfilter: () => void,
  ) {}

  /** Why the cursor points at nothing. */
  get whatIsLeft(): string {
    const [shown, all] = [this.list.undecided, this.state.undecided];
    if (shown > 0) return `This is the end. Press J for the ${counted(shown, 'finding')} that you skipped.`;
    return all > 0 ? `The filters hide ${counted(all, 'undecided finding')}.` : 'Every finding is decided.';
  }

  /** What stands in an open box counts, so it is taken first. */
  accept(target: Required<Target>, then: Then): void {
    const { row, item } = target;
    if (this.closeDraft(row)) this.decide(target, acceptance(row.segment, row.work, item), then);
  }

  decide(target: Required<Target>, choice: Choice, then: Then): void {
    const { row, item } = target;
    if (!this.closeDraft(row)) return;
    const { segment, work } = row;
    const taken = takenBy(segment.items[item], choice);
    this.list.pointAt(target);
    if (taken && isRetyped(taken, work)) {
      announce('You have typed over these words. Edit the translation, or discard the typing.');
      return;
    }
    const next = withChoice(segment, work, item, choice);
    const isReopened = next.choices.some((one, at) => at !== item && one !== work.choices[at]);
    this.commit(target, `${nameOf(target)}: ${standingOf(choice)}`, next, then, [
      isReopened && 'Another edit changed the same words, and is undecided again.',
      work.choices[item] === 'corrected' && choice !== 'corrected' && 'What you typed stays.',
    ]);
  }

  open(target: Target, field: Draft['field']): void {
    const { row, item } = target;
    const { segment } = row;
    if (field === 'translation' && segment.readOnly) {
      announce('The file does not let this translation be changed. You can leave a note.');
      return;
    }
    const isOpen = row.work.draft?.field === field && row.work.draft.item === item;
    if (!isOpen && !this.closeDraft(row)) return;
    if (!isOpen) this.state.show(new Map([[row, { ...row.work, draft: newDraft(segment, row.work, field, item) }]]));
    this.list.pointAt(target);
    this.list.boxOf(row)?.focus();
    announce('');
  }

  discardTyping(row: ReviewRow): void {
    if (!this.closeDraft(row)) return;
    this.list.pointAt({ row });
    this.commit({ row }, `${nameOf({ row })}: typing discarded`, withoutTyping(row.work), 'stay');
  }

  forDraft(row: ReviewRow): DraftActions {
    return {
      type: (text) => this.state.keep(row, { ...row.work, draft: { ...(row.work.draft as Draft), text } }),
      finish: () => this.finishDraft(row, 'scroll'),
      cancel: () => {
        const { segment, work } = row;
        const [draft, closed] = [work.draft as Draft, new Map([[row, { ...work, draft: undefined }]])];
        const isLost = isChanged(segment, work, draft);
        if (isLost) this.state.change(`${nameOf({ row })}: typing cancelled`, closed, draft.item, true);
        else this.state.show(closed);
        this.list.pointAt({ row, item: draft.item });
        this.list.focus();
        announce(isLost ? 'Cancelled. Undo brings back what you typed.' : '');
      },
    };
  }

  /** Takes what stands in the open boxes. False if one cannot be taken, which is then shown. */
  closeDrafts(): boolean {
    return this.state.rows.every((row) => this.closeDraft(row));
  }

  travel(way: 'undo' | 'redo'): void {
    const step = this.state.travel(way);
    if (step?.target) this.goTo(step.target);
    announce(step ? `${way === 'undo' ? 'Undone' : 'Done again'}. ${step.label}.` : `There is nothing to ${way}.`);
  }

  private goTo(target: Target): void {
    if (!this.list.pointAt(target)) {
      this.unfilter();
      this.list.pointAt(target);
    }
    this.list.reveal();
  }

  /** A box in which nothing was typed decides nothing. */
  private closeDraft(row: ReviewRow): boolean {
    const { segment, work } = row;
    if (!work.draft) return true;
    if (isChanged(segment, work, work.draft)) return this.finishDraft(row, 'stay');
    this.state.show(new Map([[row, { ...work, draft: undefined }]]));
    return true;
  }

  private finishDraft(row: ReviewRow, then: Then): boolean {
    const { segment, work } = row;
    const draft = work.draft as Draft;
    const target = { row, item: draft.item };
    const isTranslation = draft.field === 'translation';
    const problem =
      isTranslation && isChanged(segment, work, draft) && codeProblem(segment.source, segment.mt, draft.text);
    if (problem) {
      this.goTo(target);
      const box = this.list.boxOf(row);
      box?.parentElement?.querySelector('.error')?.replaceChildren(`This cannot be written: ${problem}.`);
      box?.focus();
      announce(`Finish or cancel the typing in ${labelOf(segment)} first.`);
      return false;
    }
    const next = withDraftDone(segment, work, draft);
    const isDecided = draft.item !== undefined && next.choices[draft.item] !== null;
    if (then !== 'stay') this.list.pointAt(target);
    const label = `${nameOf(target)}: ${isTranslation ? 'edited' : 'note kept'}`;
    this.commit(target, label, next, isDecided ? then : 'stay');
    return true;
  }

  private commit({ row, item }: Target, label: string, work: Work, then: Then, remarks: (string | false)[] = []): void {
    const focused = document.activeElement;
    this.state.change(label, new Map([[row, work]]), item);
    const isLast = then !== 'stay' && !this.list.advance();
    if (then === 'scroll') this.list.reveal();
    else if (!focused?.isConnected || !focused.closest('form')) this.list.focus();
    announce([`${label}.`, ...remarks, isLast && this.whatIsLeft].filter(Boolean).join(' '));
  }
}
