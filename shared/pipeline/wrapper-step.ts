// Takes a chat model's wrapper off before any other step, so that each of them sees the translation alone.
import type { Result, Span } from '../base/contract.js';
import { applyEdits } from '../base/text/spans.js';
import { findTranslation } from '../steps/detect/wrapper.js';
import { type EarlyRepair, splicesOf, withEarlyRepairs } from './early-repairs.js';
import { type Job, jobOf, type Task } from './job.js';

function repairsOf({ source, target: { text } }: Job, translation: Span): EarlyRepair[] {
  // Space at either end stays where the source has some.
  const start = /^\s/.test(source.text) ? text.length - text.trimStart().length : 0;
  const end = /\s/.test(source.text.slice(-1)) ? text.trimEnd().length : text.length;
  const parts = [
    { start, end: translation.start, text: '' },
    { start: translation.end, end, text: '' },
  ].filter((part) => text.slice(part.start, part.end).trim());
  const sizes = parts.map((part) => text.slice(part.start, part.end).trim().length);
  // The two halves of a fence, or of quotes, are one finding.
  const isEnclosure =
    parts.length === 2 &&
    !/\p{L}\s+\p{L}|[:：]/u.test(parts.map((part) => text.slice(part.start, part.end).trim()).join(''));
  return (isEnclosure ? [parts] : parts.map((part) => [part])).map((splices) => {
    const at = splices[0].start < translation.start ? 0 : source.text.length;
    const target = { start: splices[0].start, end: splices[0].end };
    const severity = sizes.every((size) => size === 1) ? 'minor' : 'major';
    return { finding: { kind: 'addition', start: at, end: at, text: '', target, severity, suggestions: [] }, splices };
  });
}

/** The job of the translation alone, if the source has nothing behind what is round it. */
export async function unwrapped(job: Job, task: Task): Promise<Job> {
  const { kit, segment, source, target } = job;
  const translation = task === 'replace' ? undefined : await findTranslation(kit.pair, source, target);
  if (!translation) return job;
  const repairs = repairsOf(job, translation);
  const inner = jobOf(kit, { ...segment, mt: applyEdits(segment.mt, splicesOf(repairs)) }, task, job.notices);
  return { ...inner, wrapper: { mt: segment.mt, repairs } };
}

/** A job's result in terms of the text that it was given. */
export function rewrapped({ kit: { settings, precision }, wrapper }: Job, task: Task, result: Result): Result {
  if (!wrapper) return result;
  return withEarlyRepairs(result, wrapper.mt, wrapper.repairs, 'wrapper', { settings, precision, task });
}
