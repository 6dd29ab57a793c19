import type { Span } from '../base/contract.js';
import type { LanguageProfile } from './profile.js';

/** Universal Dependencies part-of-speech tags. */
// biome-ignore format: one row reads better than seventeen
export const TAGS = ['ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM', 'PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'SYM', 'VERB', 'X'] as const;
export type Tag = (typeof TAGS)[number];

export interface Token extends Span {
  text: string;
  /** `markup` is a tag, entity or placeholder; `url` includes e-mail addresses; `unknown` is an engine's `<unk>`. */
  kind: 'word' | 'number' | 'punctuation' | 'markup' | 'url' | 'unknown';
  /** Lower case, with spelling variants folded: simplified Chinese, Arabic without vowel marks, ASCII digits. */
  norm: string;
  /** What inflected forms share. The lexicon's key. */
  stem: string;
  tag: Tag;
  /** Carries meaning of its own: not a function word, auxiliary, measure word, punctuation or markup. */
  content: boolean;
  /** Is, or is part of, a proper name. */
  name: boolean;
  /** Is a negation word: not, never, 不, لم, pas, kein. */
  negation: boolean;
}

/** Token indices; `to` is exclusive. */
export interface Range {
  from: number;
  to: number;
}

export interface Analysis {
  text: string;
  language: Language;
  tokens: Token[];
  /** In order, covering every token. */
  sentences: Range[];
}

export interface Language {
  /** ISO 639. */
  readonly code: string;
  /** The code, with the script and region that the user gave: `zh-TW`, `es-MX`. `Intl` takes it. */
  readonly tag: string;
  readonly profile: LanguageProfile;
  /** Whether spaces stand between words. */
  readonly spaced: boolean;
  /** False for a language that has no code of its own, and so no parts of speech. */
  readonly hasModule: boolean;
  analyse(text: string): Analysis;
  /** The same language as one region or script writes it. */
  withTag(tag: string): Language;
  /** A text in the script that `tag` names or, if it names none, in that of the text `like`. */
  inScript(text: string, like?: string): string;
  /** The offsets of the characters that this script never has. */
  outOfScript(text: string, like?: string): number[];
  /** The `norm` of each token, without the cost of tagging. */
  words(text: string): string[];
  /** The stem of one `norm`. */
  stem(norm: string): string;
  /**
   * Other stems to look a word up by, among those that `known` accepts: a compound's parts, the shorter words
   * inside a Chinese one, an Arabic word under another reading of its affixes. Results may be remembered for
   * each `known`, so its answers must not change.
   */
  parts(token: Token, known: (stem: string) => boolean): readonly string[];
}
