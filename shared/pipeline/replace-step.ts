// Where replacement meets the rest of the pipeline.

import type { Edit, Result } from '../base/contract.js';
import { applyEdits } from '../base/text/spans.js';
import { languageName } from '../language/triage/guess-language.js';
import type { Replacer } from '../replace/replacer.js';
import type { Job } from './job.js';
import { resultOf } from './result.js';

/** A human sentence may predate the glossary, so it must keep the terms that the translation has right. */
function keepsTerms({ kit, source, target }: Job, edit: Edit): boolean {
  const before = kit.findTerms(source, target);
  if (!before.some((use) => use.target)) return true;
  const after = kit.findTerms(source, target.language.analyse(applyEdits(target.text, [edit])));
  return before.every((use, at) => !use.target || after[at].target);
}

/** Without a module, nothing can tell whether a match differs in a negation or a number in words. */
function withhold(job: Job): void {
  const unread = [job.target, job.source].find(({ language, tokens }) => tokens.length > 0 && !language.hasModule);
  if (!unread || job.replacements.length === 0) return;
  job.suggestsOnly = true;
  job.notices.push(
    `A human sentence is only suggested, because negation and numbers in words are not checked in ${languageName(unread.language.code)}.`,
  );
}

/** Looks up each pair's jobs together, and fills in their replacements and notices. */
export async function findReplacements(replacer: Replacer, jobs: readonly Job[], signal?: AbortSignal): Promise<void> {
  for (const kit of new Set(jobs.map((job) => job.kit))) {
    const open = jobs.filter((job) => job.kit === kit && !job.rejection);
    const items = open.map(({ source, target }) => ({ source: source.tokens.length > 0 ? source : undefined, target }));
    (await replacer.replace(kit.pair, items, signal)).forEach(({ edits, notices }, at) => {
      open[at].replacements = edits.filter((edit) => keepsTerms(open[at], edit));
      open[at].notices.push(...notices);
      withhold(open[at]);
    });
  }
}

/** The result of replacement alone. Nothing was looked for, so there are no findings and `risk` is 0. */
export function replacedResult(job: Job): Result {
  const { segment, replacements, kit } = job;
  const applies = kit.settings.mode === 'apply' && !job.suggestsOnly;
  const verdict = replacements.length === 0 ? 'ok' : applies ? 'edited' : 'review';
  const output = applies ? applyEdits(segment.mt, replacements) : segment.mt;
  return resultOf(job, { output, verdict, risk: 0 }, [], replacements);
}
