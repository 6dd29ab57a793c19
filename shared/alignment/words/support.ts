// What a link's strength, from 0 to 1, allows a step to assume.

/** The link may be real, and says something of word order. Punctuation's links just reach this. */
export const isWeaklyAligned = (support: number): boolean => support >= 0.29;

/** The word has a translation. Any dictionary entry reaches this, and chance seldom does. */
export const isAligned = (support: number): boolean => support >= 0.45;

/** An edit may rest on the link. */
export const isFirmlyAligned = (support: number): boolean => support >= 0.6;

/** The word is there beyond doubt, so no classifier need be asked. */
export const isSurelyAligned = (support: number): boolean => support >= 0.75;
