// Makes sure that each side is in the language that it is given as, before any check trusts that.
import type { Result } from '../base/contract.js';
import { InputError } from '../base/errors.js';
import { languageName } from '../language/triage/guess-language.js';
import { identifyOtherLanguage } from '../language/triage/identify-language.js';
import { triage } from '../language/triage/triage.js';
import type { Job } from './job.js';
import { notChecked } from './notices.js';
import { resultOf } from './result.js';

/** Fewer rows than this may be quotations. More, if they are most of a batch, show that its languages were given wrongly. */
const LEAST_ROWS = 3;
/** A shorter source is often a name or label, whose language cannot be told. */
const TELLING_WORDS = 6;

/** The cause, if a row's source is not in the source language. */
async function mislabelling({ source, target }: Job): Promise<string | undefined> {
  const looksLike = await identifyOtherLanguage(source, target);
  if (!looksLike) return undefined;
  const [from, to] = [source, target].map(({ language }) => languageName(language.code));
  const isSwapped = looksLike === to && (await identifyOtherLanguage(target, source)) === from;
  return isSwapped
    ? `The sides are swapped: the source looks like ${to} and the translation like ${from}. Exchange them, or --from and --to.`
    : `The source looks like ${looksLike}, not ${from}. Check "sourceLang" or --from.`;
}

/** The cause that most rows of one pair have. Where they differ, the commonest stands for all. */
function commonCause(jobs: readonly Job[]): string | undefined {
  const causes = jobs.flatMap(({ mislabelled }) => mislabelled?.cause ?? []);
  const telling = jobs.filter(({ source, mislabelled }) => mislabelled || source.tokens.length >= TELLING_WORDS);
  if (causes.length < LEAST_ROWS || 2 * causes.length <= telling.length) return undefined;
  const count = (cause: string): number => causes.filter((other) => other === cause).length;
  return causes.reduce((best, cause) => (count(cause) > count(best) ? cause : best));
}

async function checkRow(job: Job): Promise<void> {
  const { source, target } = job;
  // An empty, copied or looping translation is one in any language.
  if (job.rejection && triage(source, target)?.kind !== 'wrong-language') return;
  const cause = await mislabelling(job);
  if (cause) {
    job.mislabelled = { cause, isStray: true };
    return;
  }
  const looksLike = await identifyOtherLanguage(target, source);
  if (looksLike) job.rejection = `The translation looks like ${looksLike}, not ${languageName(target.language.code)}.`;
}

/** Rejects translations that are in another language, and marks the rows whose source is. */
export async function checkLanguages(jobs: readonly Job[]): Promise<void> {
  for (const job of jobs) await checkRow(job);
  for (const kit of new Set(jobs.map((job) => job.kit))) {
    const rows = jobs.filter((job) => job.kit === kit);
    const cause = commonCause(rows);
    if (cause) for (const job of rows) job.mislabelled = { cause, isStray: false };
  }
}

/** Nothing is known of a stray row, so its risk is even. A pair that was given wrongly is bad input. */
export function mislabelledResult(job: Job, { cause, isStray }: NonNullable<Job['mislabelled']>): Result {
  if (!isStray) throw new InputError(cause);
  const unchecked = { ...job, notices: [notChecked(cause)] };
  return resultOf(unchecked, { output: job.segment.mt, verdict: 'review', risk: 0.5 }, [], []);
}
