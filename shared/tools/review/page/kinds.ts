import type { Item } from '../review.js';

export const KINDS: Record<Item['kind'], string> = {
  omission: 'Omission',
  number: 'Number',
  name: 'Name',
  negation: 'Negation',
  markup: 'Markup',
  term: 'Term',
  addition: 'Addition',
  alternative: 'Second opinion',
  replacement: 'Human sentence',
  retranslate: 'Translate again',
};
