import type { ReviewItem, ReviewSegment } from '../review.js';

export const KINDS: Record<ReviewItem['kind'], string> = {
  omission: 'Omission',
  number: 'Number',
  name: 'Name',
  negation: 'Negation',
  markup: 'Markup',
  term: 'Term',
  addition: 'Addition',
  alternative: 'Second opinion',
  memory: 'Memory match',
  script: 'Wrong script',
  untranslated: 'Untranslated',
  structure: 'Structure',
  plural: 'Plural forms',
  replacement: 'Human sentence',
  retranslate: 'Translate again',
};

const languages = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(tag: string): string {
  try {
    return languages.of(tag) ?? tag;
  } catch {
    // A segment that was not checked has its language as the file spells it.
    return tag;
  }
}

export const labelOf = ({ id, line }: ReviewSegment): string => id ?? `line ${line}`;
