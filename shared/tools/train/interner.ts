import { PairTable } from './aligner/pair-table.js';

/** Numbers strings from 0, in the order that they are first seen. */
export class Interner {
  readonly texts: string[] = [];
  private readonly ids = new Map<string, number>();

  id(text: string): number {
    let id = this.ids.get(text);
    if (id === undefined) {
      id = this.texts.push(text) - 1;
      this.ids.set(text, id);
    }
    return id;
  }

  /** Undefined for a string that was never numbered. */
  find(text: string): number | undefined {
    return this.ids.get(text);
  }
}

/** Numbers sequences of ids, as a trie. The empty sequence is 0. */
export class Sequences {
  private readonly children = new PairTable();
  private readonly parents = [0];
  private readonly lasts = [0];

  get size(): number {
    return this.parents.length;
  }

  extend(sequence: number, item: number): number {
    const id = this.children.intern(sequence, item);
    if (id === this.parents.length) {
      this.parents.push(sequence);
      this.lasts.push(item);
    }
    return id;
  }

  items(sequence: number): number[] {
    const items: number[] = [];
    for (let at = sequence; at !== 0; at = this.parents[at]) items.push(this.lasts[at]);
    return items.reverse();
  }
}
