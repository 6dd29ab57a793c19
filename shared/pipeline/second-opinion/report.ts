// What second opinions add to a result: what was spent, what was turned down, and suggestions for a reviewer.

import type { Finding, Result } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import { spanOnly } from '../../base/text/spans.js';
import { spanOf } from '../../language/analysis/ranges.js';
import type { Spending } from '../../steps/translators/budget.js';
import { explain } from '../explain.js';
import { rounded } from '../findings.js';
import type { Job, Task } from '../job.js';
import type { Repaired } from '../repair.js';
import { editsOf, resultOf } from '../result.js';
import { DOUBTS, REASONS } from './reasons.js';
import type { TurnedDown } from './trial.js';

export interface OpinionLog extends Spending {
  /** `isRepaired` if another candidate was taken in its place. */
  turnedDown: (TurnedDown & { isRepaired: boolean })[];
}

const SUGGESTIONS = 3;
/** It was neither proved nor disproved. */
const EVEN_CHANCE = 0.5;

export function logOf(job: Job): OpinionLog {
  job.opinionLog ??= { calls: 0, characters: 0, turnedDown: [] };
  return job.opinionLog;
}

function suggestionsOf({ source }: Job, { turnedDown }: OpinionLog, { verdict }: Result): Finding[] {
  // Beside a wreck, even a translation that lacks something is a start.
  const helpful = verdict === 'retranslate' ? [...DOUBTS, REASONS.omission, REASONS.name] : DOUBTS;
  const offers = turnedDown.flatMap(({ opinion, reason, splice, isRepaired }) =>
    splice && !isRepaired && helpful.includes(reason) ? { span: spanOf(source, opinion.unit), splice } : [],
  );
  return [...groupBy(offers, ({ span }) => `${span.start} ${span.end}`).values()].map((alike) => {
    const [{ span, splice }] = alike;
    return {
      kind: 'alternative',
      ...span,
      text: source.text.slice(span.start, span.end),
      target: spanOnly(splice),
      severity: 'minor',
      confidence: EVEN_CHANCE,
      suggestions: [...new Set(alike.map((offer) => offer.splice.text))].slice(0, SUGGESTIONS),
    };
  });
}

/** Its findings come last, because edits name their findings by index. */
export function withOpinionLog(job: Job, result: Result): Result {
  const { opinionLog: log, source } = job;
  if (!log) return result;
  const suggestions = suggestionsOf(job, log, result);
  const turnedDown = log.turnedDown.map(({ opinion: { origin, text, unit }, reason }) => ({
    source: spanOf(source, unit),
    origin,
    text,
    reason,
  }));
  return {
    ...result,
    verdict: suggestions.length > 0 && result.verdict !== 'retranslate' ? 'review' : result.verdict,
    findings: [...result.findings, ...suggestions],
    secondOpinion: { calls: log.calls, characters: log.characters, turnedDown },
  };
}

/** The result of a rejected translation that another has replaced. Its one finding is the whole source. */
export function rewrittenResult(job: Job, task: Task, reason: string, { revision, last }: Repaired): Result {
  const { source, mt } = job.segment;
  const finding: Finding = {
    kind: 'omission',
    start: 0,
    end: source.length,
    text: source,
    at: 0,
    target: { start: 0, end: mt.length },
    severity: 'critical',
    confidence: rounded(revision.edits[0].confidence),
    suggestions: [revision.text],
  };
  const { mode, explain: explains } = job.kit.settings;
  const applies = task !== 'detect' && mode === 'apply';
  const verdict = applies && last.issues.every(({ severity }) => severity === 'minor') ? 'edited' : 'review';
  const output = applies ? revision.text : mt;
  const result = resultOf(job, { output, verdict, reason, risk: 1 }, [finding], editsOf(revision, [finding]));
  return explains && applies ? { ...result, links: explain(last, last).links } : result;
}
