// Tries one candidate in the place of some sentences, and accepts it on proof.

import type { Span } from '../../base/contract.js';
import { overlaps, type Splice, spanOnly } from '../../base/text/spans.js';
import { spanOf, textOf, tokensIn } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Issue } from '../../steps/detect/issue.js';
import type { ScoredEdit } from '../../steps/verify/scored-edits.js';
import type { Examination } from '../examine.js';
import type { Job } from '../job.js';
import { inOriginal, type Repaired, type RepairRules } from '../repair.js';
import {
  advantageOf,
  disturbsRest,
  flawOfIssues,
  issuesIn,
  LEAST_ADVANTAGE,
  reasonsToSwap,
  type Version,
} from './compare.js';
import { fitsNeighbour, flawOfForm, flawOfMeaning } from './faithful.js';
import { REASONS, type Reason } from './reasons.js';
import { examinedCuts, type RepairSite } from './sites.js';
import { spliceOf, wholeSplice } from './splice.js';
import { counterpart } from './units.js';
import { weaknessOf } from './weakness.js';
import { regained, shownOmission } from './witness.js';

/** A translation under repair. One that was rejected whole has no examination. */
export type RepairState = Omit<Repaired, 'last'> & { last?: Examination };

/** Another translation of some whole source sentences. */
export interface Opinion {
  unit: Range;
  text: string;
  origin: string;
  /** A memory's entry needs no alignment, since its source is these very sentences. */
  proof: 'second-opinion' | 'memory';
}

export interface Accepted {
  opinion: Opinion;
  repaired: Repaired;
  advantage: number;
}

export interface TurnedDown {
  opinion: Opinion;
  reason: Reason;
  /** How it would go into the original translation, where that is known. */
  splice?: Splice;
}

export type Trial = Accepted | TurnedDown;

export const isAccepted = (trial: Trial): trial is Accepted => 'repaired' in trial;

/** The edit that stands for the repair of one issue, before there is any text for it. */
export function editFor(
  { kit }: Job,
  issue: Span & Pick<Issue, 'kind' | 'target'>,
  proof: Opinion['proof'],
): ScoredEdit {
  const { kind, target } = issue;
  const confidence = kit.precision[proof];
  return {
    source: spanOnly(issue),
    kind,
    target,
    at: 0,
    splices: [],
    origin: '',
    confidence,
    basis: proof,
    independent: false,
  };
}

function versionOf(last: Examination, unit: Range): Version {
  return { examination: last, place: counterpart(examinedCuts(last), unit) };
}

export async function tryOpinion(
  job: Job,
  draft: RepairState,
  site: RepairSite,
  opinion: Opinion,
  rules: RepairRules,
): Promise<Trial> {
  const { kit, source } = job;
  const { unit, origin, proof } = opinion;
  // A rejected translation says nothing of the script that is wanted.
  const text = kit.pair.target.inScript(opinion.text, draft.last && job.segment.mt);
  const { revision, last, made } = draft;
  const [wanted, offered] = [kit.pair.source.analyse(textOf(source, unit)), kit.pair.target.analyse(text)];
  const isHuman = proof === 'memory';
  const isAnswer = origin === 'translator';
  const flaw =
    flawOfForm(wanted, offered) ?? (isHuman ? undefined : await flawOfMeaning(kit.pair, wanted, offered, isAnswer));
  if (flaw && flaw !== REASONS.unproved) return { opinion, reason: flaw };
  if (isAnswer && (await fitsNeighbour(kit.pair, source, unit, offered))) return { opinion, reason: REASONS.unrelated };

  const before = last && versionOf(last, unit);
  const splice = before
    ? spliceOf(source, before.examination.aligned.target, unit, before.place, text)
    : wholeSplice(source, revision.text, text);
  const isTaken = (span: Span): boolean => revision.edits.some((edit) => overlaps(edit, revision.toOriginal(span)));
  if (!splice || isTaken(splice)) return { opinion, reason: REASONS.seam };
  const turnedDown = (reason: Reason): TurnedDown => ({
    opinion,
    reason,
    splice: { ...splice, ...revision.toOriginal(splice) },
  });

  const kind = before && splice.start === splice.end ? 'insert' : 'replace';
  const edit = { kind, ...splice, confidence: kit.precision[proof], origin } as const;
  const examination = await rules.look(revision.with(edit).text);
  const place = tokensIn(examination.aligned.target, { start: splice.start, end: splice.start + splice.text.length });
  const after = { examination, place };
  const issues = before ? issuesIn(before, unit) : site.issues;
  const own = flawOfIssues(after, unit, issues, isHuman);
  if (own) return turnedDown(own);
  if (before && disturbsRest(before, after, unit)) return turnedDown(REASONS.seam);
  if (flaw) return turnedDown(flaw);

  const left = before && !isHuman ? issuesIn(after, unit) : [];
  const cured = issues.filter(
    (issue) => !left.some((other) => overlaps(other, issue) && other.severity === issue.severity),
  );
  const reasons = before ? reasonsToSwap(before, after, unit, cured) : cured;
  const advantage = before ? advantageOf(before, after, unit, reasons) : -weaknessOf(examination, unit, place);
  const shown = before && shownOmission(before, after, unit);
  const isCure = reasons.some((issue) => site.issues.includes(issue));
  const isBetter =
    !before ||
    (isHuman
      ? splice.text !== textOf(before.examination.aligned.target, before.place)
      : advantage >= LEAST_ADVANTAGE[shown ? 'shown' : isCure ? 'cure' : 'doubt']);
  if (!isBetter) return turnedDown(REASONS.noBetter);

  // The candidate itself may be what shows that words were lost.
  const lost = shown ?? spanOf(source, before ? regained(before.examination.aligned, examination.aligned, unit) : unit);
  const isNamed = cured.length > 0 && (isHuman || reasons.length > 0);
  const repairs = (isNamed ? cured : [{ kind: 'omission' as const, ...spanOnly(lost) }, ...cured]).map((issue) => ({
    ...editFor(job, issue, proof),
    at: ('at' in issue ? issue.at : undefined) ?? splice.start,
    splices: [splice],
    text: kind === 'insert' ? text : undefined,
    origin,
  }));
  const named = repairs.find(rules.isWanted);
  if (!named) return turnedDown(REASONS.notAutomatic);
  const { source: span, kind: repairedKind, target } = inOriginal(revision, named);
  const repaired = {
    revision: revision.with({ ...edit, repairs: { source: span, kind: repairedKind, target } }),
    last: examination,
    made: [...made, ...repairs.map((one) => inOriginal(revision, one))],
  };
  return { opinion, repaired, advantage };
}
