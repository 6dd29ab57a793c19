// Second opinions on a message with branches.
import { isFailure, type Outcome, type Result } from '../../base/contract.js';
import { applyEdits } from '../../base/text/spans.js';
import { withFindings } from '../with-findings.js';
import { type BranchSentence, choicesOf, parseMessage, spanInMessage } from './icu.js';

/** What all the branches spent, and turned down. */
export function opinionsOf(
  branches: readonly { source: BranchSentence }[],
  results: Result[],
): Pick<Result, 'secondOpinion'> {
  const logs = results.flatMap(({ secondOpinion }, at) => (secondOpinion ? { ...secondOpinion, at } : []));
  if (logs.length === 0) return {};
  const total = (field: 'calls' | 'characters'): number => logs.reduce((sum, log) => sum + log[field], 0);
  const turnedDown = logs.flatMap((log) =>
    log.turnedDown.map((one) => ({ ...one, source: spanInMessage(branches[log.at].source, one.source) })),
  );
  return { secondOpinion: { calls: total('calls'), characters: total('characters'), turnedDown } };
}

/** An empty translation of an ICU message may be filled only with one that has branches too. */
export function filledWhole(outcome: Outcome): Outcome {
  if (isFailure(outcome) || outcome.edits.length === 0) return outcome;
  const message = parseMessage(applyEdits(outcome.mt, outcome.edits));
  const hasBranches = message && choicesOf(message).length > 0;
  return hasBranches ? outcome : withFindings({ ...outcome, verdict: 'retranslate' }, [], [], false);
}
