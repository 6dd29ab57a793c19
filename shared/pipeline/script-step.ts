// A tag's script counts: Simplified Chinese is no translation into zh-TW.
import type { Finding, Result } from '../base/contract.js';
import type { Analysis } from '../language/language.js';
import type { Job } from './job.js';

/** With this share of its letters out of script, a text is in the other one. Less is a slip. */
const WHOLE_TEXT = 0.1;

/** A name that the source has in the other script is rightly kept. */
const slipsIn = (source: Analysis, target: Analysis, text: string): number[] =>
  target.language.outOfScript(text).filter((at) => !source.text.includes(text[at]));

/** Converting is only suggested: the regions' words differ too, as in 网络 and 網路. */
export function withScriptFinding({ source, target }: Job, result: Result): Result {
  const slips = slipsIn(source, target, target.text);
  if (slips.length === 0 || result.verdict === 'retranslate') return result;
  if (slipsIn(source, target, result.output).length === 0) return result;
  const isWhole = slips.length >= WHOLE_TEXT * (target.text.match(/\p{L}/gu)?.length ?? 0);
  const words = target.tokens.filter(
    ({ kind, start, end }) => kind === 'word' && (isWhole || slips.some((at) => start <= at && at < end)),
  );
  if (words.length === 0) return result;
  const span = { start: words[0].start, end: words[words.length - 1].end };
  const finding: Finding = {
    kind: 'script',
    start: 0,
    end: source.text.length,
    text: source.text,
    target: span,
    severity: isWhole ? 'major' : 'minor',
    confidence: 1,
    suggestions: [target.language.inScript(target.text.slice(span.start, span.end))],
  };
  return { ...result, verdict: 'review', findings: [...result.findings, finding] };
}
