import type { Language, Tag, Token } from './language.js';

/** A token's worth of a run of letters. The pieces of a run, end to end, are the run. */
export interface Piece {
  text: string;
  norm: string;
  /** Set where it is known without a look-up. */
  stem?: string;
  /** Set where cutting the run has already shown the piece to be a name. */
  name?: boolean;
  /** Set where cutting has settled the part of speech. */
  tag?: Tag;
}

/** For a language with a choice of scripts. Where the tag names none, the text `like` does. */
export interface Orthography {
  inScript(text: string, tag: string, like?: string): string;
  outOfScript(text: string, tag: string, like?: string): number[];
}

/** How one language cuts, stems and flags words. `createLanguage` does the rest. */
export interface LanguageModule extends Pick<Language, 'stem' | 'parts'> {
  orthography?: Orthography;
  split(run: string): Piece[];
  /** The dictionary's word classes for a word, as `WordClass` bits: evidence for the tagger. */
  classes(norm: string, stem: string): number;
  // These three are asked of tagged words, with the tokens of their sentence.
  isName(sentence: readonly Token[], at: number): boolean;
  isNegation(sentence: readonly Token[], at: number): boolean;
  isContent(token: Token): boolean;
}
