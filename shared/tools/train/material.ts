import type { Tag } from '../../language/language.js';

/** A link between two whitespace-separated words, by their positions from 0. */
export type GivenLink = [source: number, target: number];

export interface TrainingPair {
  source: string;
  target: string;
  /** How many sentences this one counts as. 1 by default. */
  weight?: number;
  /** The text has lost its case or its marks, so spellings are taken from elsewhere. */
  rough?: boolean;
  /** An alignment to use in place of ours. */
  links?: GivenLink[];
}

/** A line of a dictionary or name list. Both terms have the case that they would have mid-sentence. */
export interface DictionaryEntry {
  source: string;
  target: string;
  /** 1, the default, for a main sense from a reliable dictionary. */
  weight?: number;
  tag?: Tag;
  /** The target describes the source's meaning, and could not stand for it in a sentence. */
  definition?: boolean;
}

/** A line of a phrase table that another tool made. */
export interface GivenPhrase {
  source: string;
  target: string;
  forward: number;
  backward: number;
  count: number;
}

/** What a lexicon is trained on. */
export interface LexiconMaterial {
  parallel?: readonly TrainingPair[];
  /** Source text with its machine translation. */
  background?: readonly TrainingPair[];
  dictionary?: readonly DictionaryEntry[];
  names?: readonly DictionaryEntry[];
  /** Takes the place of the phrases that the parallel text would give. */
  phrases?: readonly GivenPhrase[];
}
