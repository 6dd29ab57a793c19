// A segment's one way through: read (job.ts), align, detect and propose (examine.ts), verify (repair.ts) and apply.

import type { Result } from '../base/contract.js';
import { examine } from './examine.js';
import type { Job, Task } from './job.js';
import { mislabelledResult } from './language-step.js';
import { repair } from './repair.js';
import { rejectedResult, repairedResult } from './result.js';
import { TextRevision } from './revision.js';
import { rulesOf } from './rules.js';
import { withScriptFinding } from './script-step.js';
import { rewrittenResult } from './second-opinion/report.js';

async function editRejected(job: Job, task: Task, reason: string): Promise<Result> {
  const repaired = await job.secondOpinion?.(reason, rulesOf(job));
  return repaired ? rewrittenResult(job, task, reason, repaired) : rejectedResult(job, reason);
}

export async function editSegment(job: Job, task: Task): Promise<Result> {
  const { segment, replacements } = job;
  if (job.mislabelled) return mislabelledResult(job, job.mislabelled);
  if (job.rejection) return editRejected(job, task, job.rejection);

  const first = await examine(job, job.target);
  const { rejection } = first.sentences;
  if (rejection && replacements.length === 0) return editRejected(job, task, rejection);

  const rules = rulesOf(job);
  const revision = new TextRevision(segment.mt, replacements);
  const start = { revision, last: replacements.length > 0 ? await rules.look(revision.text) : first, made: [] };
  // Whole sentences go first, or single words would fill their gaps piecemeal.
  const repaired = await repair((await job.secondOpinion?.(start, rules)) ?? start, rules);

  return withScriptFinding(job, repairedResult(job, task, first, repaired));
}
