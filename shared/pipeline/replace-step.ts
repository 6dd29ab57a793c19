// Where replacement meets the rest of the pipeline: every match is a finding, and a proved one is its edit too.

import type { Edit, Finding, Result } from '../base/contract.js';
import { groupBy } from '../base/text/groups.js';
import { applyEdits } from '../base/text/spans.js';
import type { Match } from '../replace/method.js';
import type { Replacer } from '../replace/replacer.js';
import { rounded } from './findings.js';
import type { Job } from './job.js';
import { resultOf } from './result.js';
import { isAutomatic } from './rules.js';

/** A human sentence may predate the glossary, so it must keep the terms that the translation has right. */
function keepsTerms({ kit, source, target }: Job, match: Match): boolean {
  const before = kit.findTerms(source, target);
  if (!before.some((use) => use.target)) return true;
  const after = kit.findTerms(source, target.language.analyse(applyEdits(target.text, [match])));
  return before.every((use, at) => !use.target || after[at].target);
}

function editOf({ kit }: Job, { start, end, text, origin, reason, similarity }: Match): Edit {
  const confidence = reason === 'memory' || reason === 'corpus' ? kit.precision[reason] : similarity;
  return { kind: 'replace', start, end, text, confidence: rounded(confidence), origin };
}

/** `matches` are for one place, the best first. */
function findingOf({ source }: Job, matches: readonly Match[]): Finding {
  const [{ start, end, similarity, source: span = { start: 0, end: 0 } }] = matches;
  return {
    kind: 'memory',
    ...span,
    text: source.text.slice(span.start, span.end),
    target: { start, end },
    severity: 'minor',
    confidence: similarity,
    suggestions: matches.map(({ text }) => text),
  };
}

/** Looks up each pair's jobs together, and fills in their replacements, memory findings and notices. */
export async function findReplacements(replacer: Replacer, jobs: readonly Job[], signal?: AbortSignal): Promise<void> {
  for (const [kit, group] of groupBy(jobs, (job) => job.kit)) {
    const readable = group.filter((job) => !job.rejection);
    const items = readable.map(({ source, target }) => ({
      source: source.tokens.length > 0 ? source : undefined,
      target,
    }));
    (await replacer.replace(kit.pair, items, signal)).forEach(({ matches, notices }, at) => {
      const job = readable[at];
      job.replacements = matches
        .flatMap((match) => (match.reason && keepsTerms(job, match) ? editOf(job, match) : []))
        .filter(({ confidence }) => isAutomatic(kit.settings, { kind: 'memory', confidence }));
      job.memoryFindings = [...groupBy(matches, ({ start }) => start).values()].map((place) => findingOf(job, place));
      job.notices.push(...notices);
    });
  }
}

/** They come last, because edits name their findings by index. */
export function withMemoryFindings({ memoryFindings = [], replacements }: Job, result: Result): Result {
  if (memoryFindings.length === 0) return result;
  const findings = [...result.findings, ...memoryFindings];
  const edits = result.edits.map((edit) => {
    const isOwn = replacements.some(({ start, text }) => start === edit.start && text === edit.text);
    const own = isOwn ? memoryFindings.findIndex(({ target }) => target?.start === edit.start) : -1;
    return own < 0 ? edit : { ...edit, finding: result.findings.length + own };
  });
  const isLeft = memoryFindings.length > replacements.length && result.verdict !== 'retranslate';
  return { ...result, verdict: isLeft ? 'review' : result.verdict, findings, edits };
}

/** The result of replacement alone. No omission was looked for, so `risk` is 0. */
export function replacedResult(job: Job): Result {
  const { segment, replacements, kit } = job;
  const applies = kit.settings.mode === 'apply';
  const verdict = replacements.length === 0 ? 'ok' : applies ? 'edited' : 'review';
  const output = applies ? applyEdits(segment.mt, replacements) : segment.mt;
  return resultOf(job, { output, verdict, risk: 0 }, [], replacements);
}
