// Which sentences of a translation need a second opinion.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Span } from '../../base/contract.js';
import { contains, overlaps } from '../../base/text/spans.js';
import { contentWords, spanOf } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Issue } from '../../steps/detect/issue.js';
import type { Examination } from '../examine.js';
import { saysOther } from './faithful.js';
import { type Cuts, counterpart, cutsOf, unitsOf } from './units.js';
import { weaknessOf } from './weakness.js';
import { mayShowOmission } from './witness.js';

/** Whole source sentences whose translation may be swapped. */
export interface RepairSite extends Range {
  /** Its grave issues. With none, it is only doubtful, and not worth paying for. */
  issues: Issue[];
}

/** Below this weakness, no other translation could be enough better. */
const DOUBTFUL = 1.4;

export const isGrave = ({ severity }: Issue): boolean => severity !== 'minor';

/** An addition has no source, so it is known by its text. */
export const isIn = (issue: Issue, source: Span, target: Span): boolean =>
  issue.end > issue.start ? overlaps(issue, source) : Boolean(issue.target && overlaps(issue.target, target));

/** Sentence alignment may merge a dropped sentence with its neighbour, which must not be swapped along with it. */
export function examinedCuts({ aligned, issues }: Examination): Cuts {
  const { source } = aligned;
  const cuts = cutsOf(aligned);
  const omissions = issues.filter(({ kind, target }) => kind === 'omission' && !target);
  const isDropped = (sentence: Range): boolean => {
    const words = contentWords(source, sentence).map((at) => source.tokens[at]);
    return words.length > 0 && omissions.some((issue) => words.every((word) => contains(issue, word)));
  };
  const more = unitsOf(cuts).flatMap((unit): [number, number][] => {
    const sentences = source.sentences.filter(({ from, to }) => unit.from <= from && to <= unit.to);
    const kept = sentences.filter((sentence) => !isDropped(sentence));
    const { from, to } = counterpart(cuts, unit);
    if (kept.length === 0 || from === to) return [];
    return [
      [kept[0].from, from],
      [kept[kept.length - 1].to, to],
    ];
  });
  return new Map([...more, ...cuts].sort((a, b) => a[0] - b[0]));
}

/** In order. `isOpen` picks the grave issues that may be repaired. */
export function sitesOf(
  examination: Examination,
  isOpen: (issue: Issue) => boolean,
  alternatives: readonly AlignedSegment[],
): RepairSite[] {
  const { aligned } = examination;
  const cuts = examinedCuts(examination);
  const open = examination.issues.filter((issue) => isGrave(issue) && isOpen(issue));
  const sites: (RepairSite & { isUnrelated: boolean })[] = [];
  for (const unit of unitsOf(cuts)) {
    const translation = counterpart(cuts, unit);
    const [source, target] = [spanOf(aligned.source, unit), spanOf(aligned.target, translation)];
    const issues = open.filter((issue) => isIn(issue, source, target));
    const isUnrelated = saysOther(aligned, unit, translation);
    const isDoubtful =
      isUnrelated ||
      weaknessOf(examination, unit, translation) >= DOUBTFUL ||
      mayShowOmission({ examination, place: translation }, alternatives, unit);
    if (issues.length === 0 && !isDoubtful) continue;
    const last = sites.at(-1);
    // A refusal or a summary is cut into sentences by chance, and none of it may be left behind.
    const continues = last?.to === unit.from && (isUnrelated || last.isUnrelated);
    if (last && (continues || issues.some((issue) => last.issues.includes(issue))))
      Object.assign(last, { to: unit.to, issues: [...new Set([...last.issues, ...issues])], isUnrelated });
    else sites.push({ ...unit, issues, isUnrelated });
  }
  return sites;
}
