// What a translator is told of a repair site.

import { overlaps } from '../../base/text/spans.js';
import { sentenceAt, spanOf, textOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Issue } from '../../steps/detect/issue.js';
import type { TranslationNotes, TranslationRequest } from '../../steps/translators/translator.js';
import type { Examination } from '../examine.js';
import type { Job } from '../job.js';
import { examinedCuts, type RepairSite } from './sites.js';
import { counterpart } from './units.js';

/** A longer sentence is no use as context, and costs more than the text. */
const LONGEST_NOTE = 500;

function problemOf({ text }: Analysis, { kind, start, end }: Issue): string {
  if (kind === 'addition') return 'It said more than the source.';
  const words = JSON.stringify(text.slice(start, Math.min(end, start + LONGEST_NOTE)));
  return kind === 'omission' ? `It left out ${words}.` : `It got the ${kind} wrong at ${words}.`;
}

function translationOf(last: Examination, sentence: Range): string | undefined {
  const cuts = examinedCuts(last);
  const isWhole = cuts.has(sentence.from) && cuts.has(sentence.to);
  return isWhole ? textOf(last.aligned.target, counterpart(cuts, sentence)) : undefined;
}

export function requestFor(
  job: Job,
  site: RepairSite,
  last: Examination | undefined,
  rejection?: string,
): TranslationRequest {
  const { kit, source, target } = job;
  const before = site.from > 0 ? sentenceAt(source, site.from - 1) : undefined;
  const after = site.to < source.tokens.length ? sentenceAt(source, site.to) : undefined;
  const terms = kit.findTerms(source, target).filter((use) => overlaps(use.source, spanOf(source, site)));
  const codes = tokensOf(source, site).filter(({ kind }) => kind === 'markup' || kind === 'url');
  const notes: TranslationNotes = {
    before: before && textOf(source, before),
    beforeTranslated: before && last && translationOf(last, before),
    after: after && textOf(source, after),
    terms: terms.map((use) => ({
      source: source.text.slice(use.source.start, use.source.end),
      target: use.translations[0],
    })),
    placeholders: [...new Set(codes.map(({ text }) => text))],
    problems: rejection ? [rejection] : site.issues.map((issue) => problemOf(source, issue)),
  };
  const useful = Object.entries(notes).filter(([, note]) => note?.length > 0 && note.length <= LONGEST_NOTE);
  return {
    text: textOf(source, site),
    from: kit.pair.source.tag,
    to: kit.pair.target.tag,
    ...Object.fromEntries(useful),
  };
}
