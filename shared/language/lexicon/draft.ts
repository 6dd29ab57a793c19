import type { LexiconTranslation } from './lexicon.js';

export interface StemFacts {
  count: number;
  linkRate: number;
}

export interface StemLink {
  source: string;
  target: string;
  forward: number;
  backward: number;
  listed: boolean;
}

export interface SideDraft {
  /** Holds every stem of this side's links and phrase keys. */
  stems: Map<string, StemFacts>;
  /** Translations into the other language, by `phraseKey`. */
  phrases: Map<string, LexiconTranslation[]>;
}

/** A lexicon as plain objects, while it is trained or merged. */
export interface LexiconDraft {
  source: SideDraft;
  target: SideDraft;
  links: StemLink[];
}

const UNIT_SEPARATOR = '\u001f';

export const phraseKey = (stems: readonly string[]): string => stems.join(UNIT_SEPARATOR);

export const stemsOf = (key: string): string[] => key.split(UNIT_SEPARATOR);

export const reversedLink = (link: StemLink): StemLink => ({
  source: link.target,
  target: link.source,
  forward: link.backward,
  backward: link.forward,
  listed: link.listed,
});

export const reversedDraft = ({ source, target, links }: LexiconDraft): LexiconDraft => ({
  source: target,
  target: source,
  links: links.map(reversedLink),
});
