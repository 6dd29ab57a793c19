// The list of segments, and the cursor that moves through its findings. Only one page of it is ever drawn.
import { button, element, number } from './dom.js';
import type { Listed } from './filters.js';
import { isInView } from './frame.js';
import { drawTexts } from './segment.js';
import type { ReviewRow, Target } from './state.js';

const PAGE = 50;

interface Stop extends Target {
  /** Its segment's place in the list. */
  place: number;
}

export const isUndecided = ({ row, item }: Target): boolean => item !== undefined && row.work.choices[item] === null;

/** The cursor comes to a decided finding only when the reviewer takes it there, so no key overwrites one by chance. */
export class SegmentList {
  readonly node = element('section', { 'aria-label': 'Segments' });
  private listed: Listed[] = [];
  private stops: Stop[] = [];
  private cursor = 0;
  /** Nothing was left for the cursor to go on to, so it points at nothing. */
  private isParked = true;
  private page = 0;
  private readonly cards = new Map<ReviewRow, HTMLElement>();

  constructor(
    private readonly draw: (listed: Listed) => HTMLElement,
    private readonly onPoint: (target: Target) => void,
  ) {}

  get current(): Target | undefined {
    return this.isParked ? undefined : this.stops[this.cursor];
  }

  /** False once the reviewer has scrolled away from the cursor. */
  get isInView(): boolean {
    return isInView(this.current && this.lineOf(this.current));
  }

  get undecided(): number {
    return this.stops.filter(isUndecided).length;
  }

  /** Starts at the first undecided finding, or the first from `resumed` on. A list of every segment starts at its top. */
  show(listed: Listed[], resumed?: Target): void {
    this.listed = listed;
    this.stops = listed.flatMap(({ row, items }, place) =>
      (items.length > 0 ? items : [undefined]).map((item) => ({ row, item, place })),
    );
    const from = resumed ? this.indexOf(resumed) : -1;
    const isClean = ({ item }: Stop): boolean => item === undefined;
    const open = this.stops.findIndex(
      (stop, at) =>
        at >= from &&
        (isUndecided(stop) ||
          isClean(stop) ||
          (stop.row.work.draft !== undefined && stop.row.work.draft.item === stop.item)),
    );
    [this.cursor, this.isParked] = [open >= 0 ? open : Math.max(0, from), open === -1];
    this.turnTo(Math.floor((this.stops[this.cursor]?.place ?? 0) / PAGE));
  }

  /** False if the filters hide it. */
  pointAt(target: Target): boolean {
    const at = this.indexOf(target);
    if (at >= 0) this.moveTo(at);
    return at >= 0;
  }

  /** Brings the cursor into view, and gives it the focus. */
  reveal(block: ScrollLogicalPosition = 'nearest'): void {
    const stop = this.stops[this.cursor];
    if (!stop) return;
    if (!this.cards.has(stop.row)) this.turnTo(Math.floor(stop.place / PAGE));
    this.focus();
    this.cards.get(stop.row)?.scrollIntoView({ block });
    (this.boxOf(stop.row) ?? this.lineOf(stop))?.scrollIntoView({ block: 'nearest' });
  }

  focus(): void {
    const stop = this.stops[this.cursor];
    if (stop) this.lineOf(stop)?.focus({ preventScroll: true });
  }

  /** To the next or the previous finding. From where it is parked, forward is to the first that was skipped. */
  step(by: 1 | -1): void {
    const skipped = this.isParked && by > 0 ? this.stops.findIndex(isUndecided) : -1;
    const next = skipped >= 0 ? skipped : this.isParked ? this.cursor : this.cursor + by;
    if (this.stops[next]) this.moveTo(next);
    this.reveal();
  }

  /** On to the next undecided finding. False if there is none. */
  advance(): boolean {
    const next = this.stops.findIndex((stop, at) => at > this.cursor && isUndecided(stop));
    this.moveTo(next >= 0 ? next : this.cursor, next === -1);
    return next >= 0;
  }

  /** Takes the cursor to where the reviewer has scrolled. False if nothing there `suits`. */
  pointInView(suits: (target: Target) => boolean): boolean {
    const at = this.stops.findIndex((stop) => this.cards.has(stop.row) && suits(stop) && isInView(this.lineOf(stop)));
    if (at >= 0) this.moveTo(at);
    return at >= 0;
  }

  boxOf(row: ReviewRow): HTMLTextAreaElement | undefined {
    return this.cards.get(row)?.querySelector('textarea') ?? undefined;
  }

  redraw(rows: readonly ReviewRow[]): void {
    const changed = new Set(rows);
    for (const listed of this.onPage().filter(({ row }) => changed.has(row)))
      this.cards.get(listed.row)?.replaceWith(this.drawCard(listed));
    if (this.current && changed.has(this.current.row)) this.mark(this.current, true);
  }

  private indexOf({ row, item }: Target): number {
    const own = this.stops.findIndex(
      (stop) => stop.row === row && (item === undefined ? isUndecided(stop) : stop.item === item),
    );
    return own >= 0 || item !== undefined ? own : this.stops.findIndex((stop) => stop.row === row);
  }

  private lineOf({ row, item }: Target): HTMLElement | undefined {
    const card = this.cards.get(row);
    return item === undefined ? card : (card?.querySelector<HTMLElement>(`.item[data-item="${item}"]`) ?? undefined);
  }

  private onPage(): Listed[] {
    return this.listed.slice(this.page * PAGE, (this.page + 1) * PAGE);
  }

  private moveTo(cursor: number, isParked = false): void {
    if (cursor === this.cursor && isParked === this.isParked) return;
    if (this.current) this.mark(this.current, false);
    [this.cursor, this.isParked] = [cursor, isParked];
    if (!this.current) return;
    this.mark(this.current, true);
    this.onPoint(this.current);
  }

  /** Leaves buttons and boxes in place, so that the focus is not disturbed, and texts too while they are selected. */
  private mark(target: Target, isCurrent: boolean): void {
    this.lineOf(target)?.setAttribute('aria-current', String(isCurrent));
    const old = [...(this.cards.get(target.row)?.querySelectorAll('.text') ?? [])];
    const selection = getSelection();
    if (
      old.length === 0 ||
      (isCurrent && selection?.type === 'Range' && old.some((text) => selection.containsNode(text, true)))
    )
      return;
    const texts = drawTexts(target.row, isCurrent ? target.item : undefined);
    for (const [at, text] of old.entries()) text.replaceWith(texts[at]);
  }

  private drawCard(listed: Listed): HTMLElement {
    const { row } = listed;
    const card = this.draw(listed);
    this.cards.set(row, card);
    const follow = ({ target }: Event): void => {
      const own = (target as Element).closest<HTMLElement>('[data-item]')?.dataset.item;
      if (own && this.pointAt({ row, item: Number(own) })) return;
      if (this.current?.row !== row) this.pointAt({ row });
    };
    // Not on a press of the mouse, as the new preview could move a button from under it. Buttons move the cursor
    // themselves, and the second click of a double click would take it back to what the first decided.
    card.addEventListener(
      'click',
      (event) => (event.target as Element).closest('button') || event.detail > 1 || follow(event),
    );
    card.addEventListener('keyup', (event) => event.key === 'Tab' && follow(event));
    return card;
  }

  private turnTo(page: number): void {
    this.page = page;
    this.cards.clear();
    this.node.replaceChildren(...this.onPage().map((listed) => this.drawCard(listed)), this.drawPager());
    if (this.current) this.mark(this.current, true);
  }

  private drawPager(): HTMLElement {
    const { length } = this.listed;
    const [first, last] = [this.page * PAGE + 1, Math.min(length, (this.page + 1) * PAGE)];
    const turn = (by: number) => (): void => {
      this.turnTo(this.page + by);
      const isShown = ({ row }: Stop): boolean => this.cards.has(row);
      const open = this.stops.findIndex((stop) => isShown(stop) && isUndecided(stop));
      this.moveTo(open >= 0 ? open : this.stops.findIndex(isShown), open === -1);
      this.node.scrollIntoView();
      this.focus();
    };
    return element(
      'nav',
      { class: 'pager', 'aria-label': 'Pages' },
      first > 1 && button({}, turn(-1), 'Previous page'),
      length > 0 ? `Segments ${number(first)} to ${number(last)} of ${number(length)}` : 'No segment matches.',
      last < length && button({}, turn(1), 'Next page'),
    );
  }
}
