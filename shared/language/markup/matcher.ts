import type { Span } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import { applyEdits, spanOnly } from '../../base/text/spans.js';
import { TAKEN } from './damage.js';
import type { MarkupItem } from './items.js';
import type { MarkupChange } from './variants.js';

export interface MarkupAlteration {
  source: MarkupItem;
  target: Span;
  change: MarkupChange;
}

/** Matches the items of a source with those of its translation, by ever looser tests. */
export class Matcher {
  readonly places = new Map<MarkupItem, Span>();
  readonly altered: MarkupAlteration[] = [];
  private readonly taken: Uint8Array;

  constructor(
    readonly wanted: MarkupItem[],
    private readonly found: MarkupItem[],
    private readonly text: string,
  ) {
    this.taken = new Uint8Array(text.length);
  }

  missing = (): MarkupItem[] => this.wanted.filter((item) => !this.places.has(item));
  isFree = ({ start, end }: Span): boolean => !this.taken.subarray(start, end).includes(1);
  unpaired = (): MarkupItem[] => this.found.filter(this.isFree);

  /** The translation with what is accounted for blanked out. */
  remainder(more: readonly Span[] = []): string {
    const spans = [...this.places.values(), ...more].sort((a, b) => a.start - b.start);
    return applyEdits(
      this.text,
      spans.map(({ start, end }) => ({ start, end, text: TAKEN.repeat(end - start) })),
    );
  }

  match(source: MarkupItem, target: Span, change?: MarkupChange): void {
    this.places.set(source, spanOnly(target));
    this.taken.fill(1, target.start, target.end);
    if (change) this.altered.push({ source, target: spanOnly(target), change });
  }

  /** In order. Closing halves look alike, so each goes with its opening half where it can. */
  matchBy(
    keyOf: (item: MarkupItem) => string,
    changeOf?: (source: MarkupItem, target: MarkupItem) => MarkupChange | undefined,
  ): void {
    const unpaired = groupBy(this.unpaired().reverse(), keyOf);
    const missing = this.missing();
    for (const source of [
      ...missing.filter(({ role }) => role !== 'closes'),
      ...missing.filter(({ role }) => role === 'closes'),
    ]) {
      if (this.places.has(source)) continue;
      const counterparts = unpaired.get(keyOf(source)) ?? [];
      while (counterparts.length > 0 && !this.isFree(counterparts[counterparts.length - 1])) counterparts.pop();
      const counterpart = counterparts.pop();
      if (!counterpart) continue;
      this.match(source, counterpart, changeOf?.(source, counterpart));
      const [half, other] = [source.partner, counterpart.partner];
      if (half && other && !this.places.has(half) && half.key === other.key && this.isFree(other))
        this.match(half, other);
    }
  }
}
