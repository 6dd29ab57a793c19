/** Why a candidate is turned down. Users read these, and so does a chat model that is asked again. */
export const REASONS = {
  empty: 'it is empty',
  copied: 'it is a copy of the source',
  looping: 'it repeats itself',
  'wrong-language': 'it is in another language',
  unrelated: 'it does not translate this text',
  omission: 'it leaves something out',
  addition: 'it says more than the source',
  number: 'it has a wrong number',
  name: 'it has a wrong name',
  negation: 'it has a wrong negation',
  markup: 'it does not keep the tags and placeholders',
  term: 'it does not keep the terms',
  other: 'it has a fault of its own',
  seam: 'it does not fit the sentences round it',
  unproved: 'its words cannot be aligned with the source',
  noBetter: 'it is not clearly better',
  notAutomatic: 'the settings allow no such edit',
} as const;

export type Reason = (typeof REASONS)[keyof typeof REASONS];

/** Nothing was found wrong with a candidate that was turned down for one of these, so a reviewer may want it. */
export const DOUBTS: readonly Reason[] = [REASONS.unproved, REASONS.noBetter, REASONS.notAutomatic, REASONS.seam];
