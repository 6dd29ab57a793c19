// Turns what the steps saw into the findings that users read.
import type { Finding, Span } from '../base/contract.js';
import type { Fault } from '../steps/detect/issue.js';
import { omissionFault } from '../steps/detect/omissions.js';
import { spanOf, tokensIn, tokensOf } from '../language/analysis/ranges.js';
import { contains, overlaps } from '../base/text/spans.js';
import { type Proposal, placeText } from '../steps/verify/scored-edits.js';
import type { Examination } from './examine.js';
import type { Toolkit } from './toolkit.js';

const SUGGESTIONS = 3;
/** A wrong name is worth a look even where its repair is in doubt. */
const NAME_REPORTED = 0.45;

export const rounded = (probability: number): number => Math.round(probability * 1e4) / 1e4;

function faultBehind(
  { reading: { source } }: Examination,
  { source: span, kind, target, at, confidence }: Proposal,
): Fault {
  const { severity } = omissionFault(source, { ...tokensIn(source, span), confidence });
  return { kind, ...span, target, at, severity, confidence };
}

/** The faults that detection saw, and those that only showed because they had a good repair. */
export function faultsOf(first: Examination, made: readonly Proposal[]): Fault[] {
  let faults = [...first.faults];
  const names = first.proposals.filter(({ kind, confidence }) => kind === 'name' && confidence >= NAME_REPORTED);
  for (const proposal of [...made, ...names]) {
    const isLesser = (fault: Fault): boolean =>
      proposal.kind === 'name' && fault.kind === 'omission' && contains(proposal.source, fault);
    if (faults.some((fault) => overlaps(fault, proposal.source) && !isLesser(fault))) continue;
    faults = [...faults.filter((fault) => !isLesser(fault)), faultBehind(first, proposal)];
  }
  return faults.sort((a, b) => a.start - b.start);
}

export function findingOf(kit: Toolkit, first: Examination, made: readonly Proposal[], fault: Fault): Finding {
  const { reading } = first;
  const { kind, start, end, severity } = fault;
  const range = tokensIn(reading.source, fault);
  const words = tokensOf(reading.source, range).filter(({ content }) => content);
  const coversAll = (span: Span): boolean => overlaps(span, fault) && words.every((word) => overlaps(span, word));
  const repair = made.find(({ source }) => overlaps(source, fault));
  const best =
    repair ?? first.proposals.filter(({ source }) => coversAll(source)).sort((a, b) => b.confidence - a.confidence)[0];
  const offered = first.choices.filter(({ candidate }) => coversAll(spanOf(reading.source, candidate.suspect.range)));
  const texts = [
    best?.text ?? [],
    fault.suggestions ?? [],
    offered.map(({ candidate }) => candidate.correction.text),
  ].flat();
  const suggestions = [...new Set(texts)].slice(0, SUGGESTIONS);
  const target = fault.target ?? repair?.target;
  const placed = (): number | undefined =>
    range.to > range.from ? placeText(reading, range, suggestions[0] ?? '', kit.ranker)?.at : undefined;
  const at = kind === 'omission' ? (target?.start ?? repair?.at ?? fault.at ?? best?.at ?? placed()) : undefined;
  return {
    kind,
    start,
    end,
    text: reading.source.text.slice(start, end),
    ...(at === undefined ? {} : { at }),
    ...(target ? { target } : {}),
    severity,
    confidence: rounded(Math.max(fault.confidence, repair?.confidence ?? 0)),
    suggestions,
  };
}
