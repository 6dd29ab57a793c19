// The list of segments, and the cursor that moves through its findings. Only one page of it is ever drawn.
import type { Item } from '../review.js';
import type { Choice, Choices } from './choices.js';
import { button, element, number } from './dom.js';
import type { Listed } from './filters.js';
import { announce } from './frame.js';
import { drawSegment, drawTexts, type SegmentState } from './segment.js';

const PAGE = 50;

interface Stop {
  /** Its segment's place in the list. */
  row: number;
  item: Item;
}

export class SegmentList {
  readonly node = element('section', { 'aria-label': 'Segments' });
  private listed: Listed[] = [];
  private stops: Stop[] = [];
  private cursor = -1;
  private page = 0;
  /** Those on the page, by row. */
  private readonly cards = new Map<number, HTMLElement>();

  constructor(
    private readonly choices: Choices,
    private readonly onDecided: (change: number) => void,
  ) {}

  get current(): Item | undefined {
    return this.stops[this.cursor]?.item;
  }

  /** False once the reviewer has scrolled away from the current finding. */
  get isInView(): boolean {
    const box = this.current && this.lineOf(this.stops[this.cursor])?.getBoundingClientRect();
    return box !== undefined && box.bottom > 0 && box.top < innerHeight;
  }

  /** What has been decided of the current finding. */
  get choice(): Choice {
    return this.current ? this.choiceAt(this.stops[this.cursor]) : null;
  }

  /** Starts at the first undecided finding, which is where a reviewer left off. */
  show(listed: Listed[]): void {
    this.listed = listed;
    this.stops = listed.flatMap(({ items }, row) => items.map((item) => ({ row, item })));
    const open = this.stops.findIndex((stop) => this.choiceAt(stop) === null);
    const hasClean = listed.some(({ items }) => items.length === 0);
    this.turnTo(hasClean ? 0 : Math.floor((this.stops[open]?.row ?? 0) / PAGE), hasClean ? 0 : open);
  }

  /** Moves the cursor and the focus by some findings. */
  move(step: number): void {
    const isOffPage = this.cursor < 0;
    const next = isOffPage ? this.stops.findIndex(({ row }) => row >= this.page * PAGE) : this.cursor + step;
    const stop = this.stops[next];
    if (!stop) return;
    if (this.cards.has(stop.row)) this.pointAt(next);
    else this.turnTo(Math.floor(stop.row / PAGE), next);
    const line = this.lineOf(stop);
    line?.focus({ preventScroll: true });
    this.cards.get(stop.row)?.scrollIntoView({ block: 'nearest' });
    line?.scrollIntoView({ block: 'nearest' });
  }

  decide(item: Item, choice: Choice): void {
    const at = this.stops.findIndex((stop) => stop.item === item);
    const { row } = this.stops[at];
    const { segment } = this.listed[row];
    const before = this.choices.countIn([segment]);
    const reopened = this.choices.set(segment, item, choice);
    announce(reopened > 0 ? 'Another edit changed the same words, and is undecided again.' : '');
    this.onDecided(this.choices.countIn([segment]) - before);
    const buttons: (Element | null)[] = [...(this.lineOf({ row, item })?.querySelectorAll('button') ?? [])];
    const focused = buttons.indexOf(document.activeElement);
    const old = this.cards.get(row);
    old?.replaceWith(this.drawCard(row));
    this.pointAt(at);
    const line = this.lineOf({ row, item });
    (line?.querySelectorAll('button')[focused] ?? line)?.focus();
  }

  redraw(): void {
    this.turnTo(this.page, this.cursor);
  }

  private choiceAt({ row, item }: Stop): Choice {
    const { segment } = this.listed[row];
    return this.choices.of(segment)[segment.items.indexOf(item)];
  }

  private lineOf({ row, item }: Stop): HTMLElement | undefined {
    return this.cards.get(row)?.querySelectorAll<HTMLElement>('.item')[this.listed[row].items.indexOf(item)];
  }

  private stateOf(row: number): SegmentState {
    const choices = this.choices.of(this.listed[row].segment);
    return { choices, current: this.current, decide: (item, choice) => this.decide(item, choice) };
  }

  private drawCard(row: number): HTMLElement {
    const card = drawSegment(this.listed[row], this.stateOf(row));
    this.cards.set(row, card);
    for (const item of this.listed[row].items) {
      const follow = (): void => {
        if (item !== this.current) this.pointAt(this.stops.findIndex((stop) => stop.item === item));
      };
      // Not on a press of the mouse: the new preview could move the button from under it.
      const line = this.lineOf({ row, item });
      line?.addEventListener('click', follow);
      line?.addEventListener('keyup', (event) => event.key === 'Tab' && follow());
    }
    return card;
  }

  /** Leaves the buttons in place, so that the focus is not disturbed. */
  private pointAt(cursor: number): void {
    const touched = [this.stops[this.cursor], this.stops[cursor]].filter(Boolean);
    this.cursor = cursor;
    for (const stop of touched) {
      this.lineOf(stop)?.setAttribute('aria-current', String(stop.item === this.current));
      const texts = this.cards.get(stop.row)?.querySelector('.sides');
      texts?.replaceWith(drawTexts(this.listed[stop.row].segment, this.stateOf(stop.row)));
    }
  }

  /** The cursor stays on the page, so that no key decides what is not shown. */
  private turnTo(page: number, wanted = -1): void {
    const rows = this.listed.slice(page * PAGE, (page + 1) * PAGE).map((_, at) => page * PAGE + at);
    [this.page, this.cursor] = [page, -1];
    this.cards.clear();
    this.node.replaceChildren(...rows.map((row) => this.drawCard(row)), this.drawPager());
    const isShown = (stop: Stop | undefined): boolean => this.cards.has(stop?.row ?? -1);
    this.pointAt(isShown(this.stops[wanted]) ? wanted : this.stops.findIndex(isShown));
  }

  private drawPager(): HTMLElement {
    const { length } = this.listed;
    const [first, last] = [this.page * PAGE + 1, Math.min(length, (this.page + 1) * PAGE)];
    const turn = (step: number, label: string): HTMLElement =>
      button(
        {},
        () => {
          this.turnTo(this.page + step);
          this.node.scrollIntoView();
          if (this.current) this.move(0);
        },
        label,
      );
    return element(
      'nav',
      { class: 'pager', 'aria-label': 'Pages' },
      first > 1 && turn(-1, 'Previous page'),
      length > 0 ? `Segments ${number(first)} to ${number(last)} of ${number(length)}` : 'No segment matches.',
      last < length && turn(1, 'Next page'),
    );
  }
}
