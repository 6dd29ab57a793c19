import type { Tag } from './language.js';

/** A small language-agnostic tag set, as Mundt, Parton and McKeown (2012) use beside the full one. */
type SimpleTag = 'noun' | 'name' | 'verb' | 'modifier' | 'number' | 'function' | 'punctuation' | 'other';

const SIMPLIFIED: Record<Tag, SimpleTag> = {
  NOUN: 'noun',
  PROPN: 'name',
  VERB: 'verb',
  ADJ: 'modifier',
  ADV: 'modifier',
  NUM: 'number',
  ADP: 'function',
  AUX: 'function',
  CCONJ: 'function',
  DET: 'function',
  PART: 'function',
  PRON: 'function',
  SCONJ: 'function',
  PUNCT: 'punctuation',
  INTJ: 'other',
  SYM: 'other',
  X: 'other',
};

export const simplifyTag = (tag: Tag): SimpleTag => SIMPLIFIED[tag];
