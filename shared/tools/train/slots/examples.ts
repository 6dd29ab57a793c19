// The paper's training and test data: real omissions, each with a correction and the slots that a reference favours.

import { type AlignedSegment, alignLexically } from '../../../alignment/aligned-segment.js';
import type { Pair } from '../../../alignment/pair.js';
import type { Analysis } from '../../../language/language.js';
import { unalignedWords } from '../../../steps/detect/detectors.js';
import type { SlotExample } from '../../../steps/insert/place.js';
import { placementOf } from '../../../steps/insert/placement.js';
import { contentStems } from '../../../steps/propose/correction.js';
import { hintsFor } from '../../../steps/propose/hints.js';
import { type Corrector, lexicalCorrector } from '../../../steps/propose/lexical.js';
import { goldSlots } from './gold.js';

export interface ReferencedRow {
  source: string;
  mt: string;
  references: readonly string[];
}

/** TER-Plus is too slow for paragraphs. */
const LONGEST = 120;

export function slotExamplesOf(
  aligned: AlignedSegment,
  references: readonly Analysis[],
  corrector: Corrector,
): SlotExample[] {
  const { pair, source, target } = aligned;
  if (target.tokens.length > LONGEST) return [];
  const present = new Set(contentStems(target.tokens));
  const wanted = new Set(references.flatMap(({ tokens }) => contentStems(tokens)));
  return Array.from(unalignedWords(aligned)).flatMap((unaligned, i) => {
    if (!unaligned || source.tokens[i].kind !== 'word') return [];
    const span = { from: i, to: i + 1 };
    const correction = corrector(source, span).find(({ tokens }) =>
      contentStems(tokens).every((stem) => wanted.has(stem) && !present.has(stem)),
    );
    if (!correction) return [];
    const placement = placementOf(
      aligned,
      span,
      correction.tokens.map(({ norm }) => norm),
      hintsFor(aligned, span).tag,
    );
    const gold = goldSlots(placement, references, pair.thesaurus);
    return gold.length > 0 ? { placement, gold } : [];
  });
}

/** Words that the paper's rule finds dropped, and for which a reference has one of the lexicon's translations. */
export function slotExamples(pair: Pair, rows: readonly ReferencedRow[]): SlotExample[] {
  const corrector = lexicalCorrector(pair);
  return rows.flatMap(({ source, mt, references }) => {
    const aligned = alignLexically(pair, pair.source.analyse(source), pair.target.analyse(mt));
    return slotExamplesOf(
      aligned,
      references.map((text) => pair.target.analyse(text)),
      corrector,
    );
  });
}
