import type { Span } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import { applyEdits, spanOnly } from '../../base/text/spans.js';
import { TAKEN } from './damage.js';
import type { Item } from './items.js';
import type { Change } from './variants.js';

export interface MarkupAlteration {
  source: Item;
  target: Span;
  change: Change;
}

/** Matches the items of a source with those of its translation, by ever looser tests. */
export class Matcher {
  readonly places = new Map<Item, Span>();
  readonly altered: MarkupAlteration[] = [];
  private readonly taken: Uint8Array;

  constructor(
    readonly wanted: Item[],
    private readonly found: Item[],
    private readonly text: string,
  ) {
    this.taken = new Uint8Array(text.length);
  }

  missing = (): Item[] => this.wanted.filter((item) => !this.places.has(item));
  isFree = ({ start, end }: Span): boolean => !this.taken.subarray(start, end).includes(1);
  spare = (): Item[] => this.found.filter(this.isFree);

  /** The translation with what is accounted for blanked out. */
  remainder(more: readonly Span[] = []): string {
    const spans = [...this.places.values(), ...more].sort((a, b) => a.start - b.start);
    return applyEdits(
      this.text,
      spans.map(({ start, end }) => ({ start, end, text: TAKEN.repeat(end - start) })),
    );
  }

  match(source: Item, target: Span, change?: Change): void {
    this.places.set(source, spanOnly(target));
    this.taken.fill(1, target.start, target.end);
    if (change) this.altered.push({ source, target: spanOnly(target), change });
  }

  /** In order. Closing halves look alike, so each goes with its opening half where it can. */
  matchBy(keyOf: (item: Item) => string, changeOf?: (source: Item, target: Item) => Change | undefined): void {
    const spare = groupBy(this.spare().reverse(), keyOf);
    const missing = this.missing();
    for (const source of [
      ...missing.filter(({ role }) => role !== 'closes'),
      ...missing.filter(({ role }) => role === 'closes'),
    ]) {
      if (this.places.has(source)) continue;
      const twins = spare.get(keyOf(source)) ?? [];
      while (twins.length > 0 && !this.isFree(twins[twins.length - 1])) twins.pop();
      const twin = twins.pop();
      if (!twin) continue;
      this.match(source, twin, changeOf?.(source, twin));
      const [half, other] = [source.partner, twin.partner];
      if (half && other && !this.places.has(half) && half.key === other.key && this.isFree(other))
        this.match(half, other);
    }
  }
}
