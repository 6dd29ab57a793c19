import type { PartKind } from '../../../base/models/model.js';
import { hashText } from '../../../base/text/hash.js';

/** Where a character can stand in a name: a Chinese one (surname, given) or a transliterated one. */
export const ROLES = ['surname', 'given', 'first', 'middle', 'last'] as const;
export type CharacterRole = (typeof ROLES)[number];

interface CharactersData {
  /** Two strings of one length, character for character. */
  traditional: string;
  simplified: string;
  /** Traditional words that folding each character does not simplify (乾净, since 乾 is also simplified). */
  respellings: Record<string, string>;
  /** For each role, the cost in nats of each character of the main Han block; 0 if it never has the role. */
  roles: Record<CharacterRole, Uint8Array>;
  /** A bit set by hash of the proper prefixes of words, so that a look-up can stop early. */
  prefixes: Uint8Array;
}

export const FIRST_HAN = 0x4e00;
export const HAN_COUNT = 0x5200;

const PREFIX_BITS = 2 ** 20;

export class Characters {
  private readonly folds = new Uint16Array(0x10000);
  private readonly respellings: Map<string, string>;

  constructor(readonly data: CharactersData) {
    for (let i = 0; i < data.traditional.length; i++)
      this.folds[data.traditional.charCodeAt(i)] = data.simplified.charCodeAt(i);
    this.respellings = new Map(Object.entries(data.respellings));
  }

  /** Keeps the text's length, so offsets hold. */
  fold(text: string): string {
    const units: number[] = [];
    for (let i = 0; i < text.length; i++) units.push(this.folds[text.charCodeAt(i)] || text.charCodeAt(i));
    return String.fromCharCode(...units);
  }

  respell(word: string): string {
    return this.respellings.get(word) ?? word;
  }

  /** False only if no longer word starts so. */
  mayContinue(text: string, from: number, to: number): boolean {
    const bit = hashText(text, from, to) % PREFIX_BITS;
    return (this.data.prefixes[bit >> 3] & (1 << (bit & 7))) !== 0;
  }
}

export function prefixBits(words: Iterable<string>): Uint8Array {
  const bits = new Uint8Array(PREFIX_BITS / 8);
  for (const word of words) {
    for (let end = 1; end < word.length; end++) {
      const bit = hashText(word.slice(0, end)) % PREFIX_BITS;
      bits[bit >> 3] |= 1 << (bit & 7);
    }
  }
  return bits;
}

/** The cost of the character at `at` in one of the `roles`. */
export function roleCost(costs: Uint8Array, text: string, at: number): number {
  const index = at < text.length ? text.charCodeAt(at) - FIRST_HAN : -1;
  return (index >= 0 && index < HAN_COUNT && costs[index]) || Infinity;
}

export const charactersPart: PartKind<CharactersData, Characters> = {
  kind: 'characters',
  load: (data) => new Characters(data),
};
