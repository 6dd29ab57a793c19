// Which edits may be made: those with a proof or the gate's consent, within what the user made automatic.
import type { Finding, Settings } from '../base/contract.js';
import { passes } from '../steps/verify/scored-edits.js';
import { examine } from './examine.js';
import type { Job } from './job.js';
import { ASKED_SHARE } from './question.js';
import type { RepairRules } from './repair.js';

export const isAutomatic = (
  { repair, minConfidence = 0 }: Settings,
  { kind, confidence }: Pick<Finding, 'kind' | 'confidence'>,
): boolean => confidence >= minConfidence && (repair?.includes(kind) ?? true);

export function rulesOf(job: Job): RepairRules {
  const { settings, thresholds, pair, isAsked, isBold } = job.kit;
  return {
    look: (text) => examine(job, pair.target.analyse(text)),
    // Under the safe preset a question orders the edits, and proves none.
    isWanted: (edit) =>
      passes(edit, thresholds.edit * (isBold && isAsked(edit) ? ASKED_SHARE : 1)) && isAutomatic(settings, edit),
    isAsked,
    isBold,
  };
}
