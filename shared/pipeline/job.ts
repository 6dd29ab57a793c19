import { type AlignedSegment, alignSegment } from '../alignment/aligned-segment.js';
import type { Edit, Finding, Segment, Settings } from '../base/contract.js';
import { InputError } from '../base/errors.js';
import type { Analysis } from '../language/language.js';
import { triage } from '../language/triage/triage.js';
import { withoutWrapper } from '../steps/detect/wrapper.js';
import type { EarlyRepair } from './early-repairs.js';
import type { Repaired, RepairRules } from './repair.js';
import { affordableAlternatives } from './row-budget.js';
import type { OpinionLog } from './second-opinion/report.js';
import type { Toolkit } from './toolkit.js';

/** `detect` does what `edit` would without a translator, and changes nothing. */
export type Task = 'edit' | 'detect' | 'replace';

/** A segment that has been read. */
export interface Job {
  kit: Toolkit;
  segment: Segment;
  source: Analysis;
  target: Analysis;
  /** Other engines' translations without any wrapper, aligned only if there is something to look for in them. */
  alternatives(): Promise<readonly AlignedSegment[]>;
  /** Why it is beyond repair, if triage says so. */
  rejection?: string;
  /** Set if the source is not in the source language: in this row alone, or in most of those round it. */
  mislabelled?: { cause: string; isStray: boolean };
  /** Sentences from a corpus, which go in before anything is inserted. */
  replacements: Edit[];
  /** One for each place that the corpus has a match for, whether or not it is proved. */
  memoryFindings?: Finding[];
  /**
   * Set where there are alternatives, a memory or a translator. It starts from the examined translation, or from the
   * reason why it was rejected, and gives nothing if a rejected one stays as it is.
   */
  secondOpinion?(start: Repaired | string, rules: RepairRules): Promise<Repaired | undefined>;
  opinionLog?: OpinionLog;
  /** The text as it was given, if `segment.mt` is what was left once a chat model's wrapper was taken off. */
  wrapper?: { mt: string; repairs: EarlyRepair[] };
  notices: string[];
}

/** A row's own languages come before the settings'. */
export function languagesOf(segment: Segment, settings: Settings): [from: string, to: string] {
  const [from, to] = [segment.sourceLang || settings.from, segment.targetLang || settings.to];
  if (from && to) return [from, to];
  const [side, field, option] = !to ? ['target', 'targetLang', 'to'] : ['source', 'sourceLang', 'from'];
  throw new InputError(
    `The ${side} language is not known. Give the row a "${field}", or set "${option}" (--${option}).`,
  );
}

export function jobOf(kit: Toolkit, segment: Segment, task: Task, notices: string[]): Job {
  const { pair } = kit;
  const [source, target] = [pair.source.analyse(segment.source ?? ''), pair.target.analyse(segment.mt)];
  let aligned: Promise<AlignedSegment[]> | undefined;
  const alternatives = (): Promise<AlignedSegment[]> => {
    aligned ??= Promise.all(
      affordableAlternatives({ segment, notices }).map(async (text) =>
        alignSegment(pair, source, pair.target.analyse(await withoutWrapper(pair, source, text))),
      ),
    );
    return aligned;
  };
  return {
    kit,
    segment,
    source,
    target,
    alternatives,
    rejection: task === 'replace' ? undefined : triage(source, target)?.reason,
    replacements: [],
    notices,
  };
}
