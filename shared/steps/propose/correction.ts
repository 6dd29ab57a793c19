import type { Tag, Token } from '../../language/language.js';

/** What the resources say for a correction. Each figure is 0 where that resource does not have it. */
export type Attestation = {
  tableForward: number;
  tableBackward: number;
  tableCount: number;
  dictionaryForward: number;
  dictionaryCount: number;
  namesForward: number;
  /** The transliterator's probability. */
  spelling: number;
  /** All of the above in one figure, from 0 to 1. */
  likelihood: number;
  /** 1 if it was put together from its parts' translations. */
  composed: number;
  /** How many of the row's alternatives say it. */
  engines: number;
  /** How well the alternative's words are linked to the source's. */
  engineSupport: number;
};

export const UNATTESTED: Attestation = {
  tableForward: 0,
  tableBackward: 0,
  tableCount: 0,
  dictionaryForward: 0,
  dictionaryCount: 0,
  namesForward: 0,
  spelling: 0,
  likelihood: 0,
  composed: 0,
  engines: 0,
  engineSupport: 0,
};

/** One translation of some source tokens. */
export interface Correction {
  text: string;
  tokens: Token[];
  /** The resource that speaks most for it. */
  origin: string;
  tag?: Tag;
  attestation: Attestation;
}

export const contentStems = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ content }) => content).map(({ stem }) => stem);
