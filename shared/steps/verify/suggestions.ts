import { type AlignedSegment, alignLexically } from '../../alignment/aligned-segment.js';
import type { Pair } from '../../alignment/pair.js';
import type { Finding, Span } from '../../base/contract.js';
import { joinSplices, type Splice } from '../../base/text/spans.js';
import { tokensIn } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import { loadRealiser } from '../../language/realise/load.js';
import { hintsAt, hintsFor } from '../propose/hints.js';
import { bestWording } from './wording.js';

/** The edits that put some words in for a finding, or nothing if they cannot go in its place. */
export type Worder = (finding: Finding, text: string) => Splice[] | undefined;

export const placeOf = ({ target, at }: Finding): Span | undefined =>
  target ?? (at === undefined ? undefined : { start: at, end: at });

function tokensFor(aligned: AlignedSegment, finding: Finding): Range | undefined {
  const span = placeOf(finding);
  if (!span) return undefined;
  const place = tokensIn(aligned.target, span);
  // A point inside a token is no place, and must not become the whole token.
  return span.start === span.end && place.to > place.from ? undefined : place;
}

/** Words suggestions for one segment as the editor words its edits: with spacing, case and articles adjusted. */
export async function worderFor(pair: Pair, source: string, mt: string): Promise<Worder> {
  const tools = { realiser: await loadRealiser(pair.model, pair.to), languageModel: pair.languageModel };
  let aligned: AlignedSegment | undefined;
  return (finding, text) => {
    const { kind, target } = finding;
    if (target && ['number', 'markup', 'alternative', 'memory', 'script'].includes(kind)) return [{ ...target, text }];
    aligned ??= alignLexically(pair, pair.source.analyse(source), pair.target.analyse(mt));
    const range = tokensIn(aligned.source, finding);
    const place = tokensFor(aligned, finding);
    if (!place) return undefined;
    const hints = range.to > range.from ? hintsAt(hintsFor(aligned, range), place) : undefined;
    const wording = bestWording(tools, aligned.target, place, [text], hints);
    return wording && joinSplices(mt, wording.splices);
  };
}
