import type { Finding, Span } from '../../base/contract.js';
import { hintsAt, hintsFor } from '../../steps/propose/hints.js';
import type { Range } from '../../language/language.js';
import { loadMender } from '../../language/realise/load.js';
import type { Pair } from '../../alignment/pair.js';
import { type Reading, read } from '../../alignment/aligned-segment.js';
import { joinSplices } from '../../pipeline/revision.js';
import { tokensIn } from '../../language/analysis/ranges.js';
import type { Splice } from '../../base/text/spans.js';
import { bestWording } from '../../steps/verify/wording.js';

/** The edits that put some words in for a finding, or nothing if they cannot go in its place. */
export type Worder = (finding: Finding, text: string) => Splice[] | undefined;

export const placeOf = ({ target, at }: Finding): Span | undefined =>
  target ?? (at === undefined ? undefined : { start: at, end: at });

function tokensFor(reading: Reading, finding: Finding): Range | undefined {
  const span = placeOf(finding);
  if (!span) return undefined;
  const place = tokensIn(reading.target, span);
  // A point inside a token is no place, and must not become the whole token.
  return span.start === span.end && place.to > place.from ? undefined : place;
}

/** Words suggestions for one segment as the editor words its edits: with spacing, case and articles mended. */
export async function worderFor(pair: Pair, source: string, mt: string): Promise<Worder> {
  const tools = { mender: await loadMender(pair.model, pair.to), languageModel: pair.languageModel };
  let reading: Reading | undefined;
  return (finding, text) => {
    const { kind, target } = finding;
    if (target && (kind === 'number' || kind === 'markup')) return [{ ...target, text }];
    reading ??= read(pair, pair.source.analyse(source), pair.target.analyse(mt));
    const range = tokensIn(reading.source, finding);
    const place = tokensFor(reading, finding);
    if (!place) return undefined;
    const hints = range.to > range.from ? hintsAt(hintsFor(reading, range), place) : undefined;
    const wording = bestWording(tools, reading.target, place, [text], hints);
    return wording && joinSplices(mt, wording.splices);
  };
}
