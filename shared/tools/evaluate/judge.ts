// Whether findings, edits and risks were right: by people's omission labels where rows have them, else by references.
import type { Finding, Result, Span } from '../../base/contract.js';
import { applyEdits, overlaps } from '../../base/text/spans.js';
import type { Language } from '../../language/language.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';
import { type MetricWord, matchWords } from '../metrics/matches.js';
import { type Curve, curveOf, type Judged } from './curve.js';
import type { EditedRow, EvaluationRow } from './rows.js';
import { chrfGain } from './shares.js';

/** With the row's target language. */
export interface JudgedRow extends EditedRow {
  language: Language;
  thesaurus?: Thesaurus;
}

export interface JudgedCurve extends Curve {
  /** What counted as right. */
  truth: string;
}

export type Curves = Record<'findings' | 'edits' | 'risk', JudgedCurve>;

/** Free translation alone seldom leaves a reference with this many more unmatched content words than `mt` has. */
const MIN_SHORTFALL = 3;

const omissionsIn = ({ findings }: Result): Finding[] => findings.filter(({ kind }) => kind === 'omission');
const contentOf = ({ language }: JudgedRow, text: string): MetricWord[] =>
  language.analyse(text).tokens.filter(({ content }) => content);

/** The words that have no match among the others, not even a paraphrase. */
function unmatched(words: MetricWord[], others: MetricWord[], thesaurus?: Thesaurus): MetricWord[] {
  const { hypothesis, table, width } = matchWords(words, others, thesaurus);
  return words.filter((_, i) => !table.subarray(hypothesis[i] * width, (hypothesis[i] + 1) * width).some(Boolean));
}

/** Raters who mark the same words mark one omission. A row labelled without spans has one, anywhere. */
function labelledSpans({ source, hasOmission, omissions }: EvaluationRow): Span[] {
  if (!omissions?.length) return hasOmission ? [{ start: 0, end: source.length }] : [];
  const merged: Span[] = [];
  for (const { start, end } of omissions.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

function findingsByLabel(trials: JudgedRow[]): JudgedCurve {
  const judged: Judged[] = [];
  let missed = 0;
  for (const { row, result } of trials) {
    const spans = labelledSpans(row);
    const unfound = new Set(spans);
    for (const finding of omissionsIn(result).sort((a, b) => b.confidence - a.confidence)) {
      const met = spans.filter((span) => overlaps(finding, span));
      const finds = met.filter((span) => unfound.delete(span)).length;
      judged.push({ confidence: finding.confidence, right: met.length > 0, finds });
    }
    missed += unfound.size;
  }
  return { ...curveOf(judged, missed), truth: 'it overlaps a labelled omission, or its row has one with no span' };
}

function findingsByReference(trials: JudgedRow[]): JudgedCurve {
  const judged = trials.flatMap((trial) => {
    const { row, result, thesaurus } = trial;
    const found = omissionsIn(result).filter(({ suggestions }) => suggestions.length > 0);
    if (found.length === 0) return [];
    const wanted = row.references.flatMap((reference) => contentOf(trial, reference));
    const lacking = unmatched(wanted, contentOf(trial, row.mt), thesaurus);
    const fills = (words: MetricWord[]): boolean => 2 * unmatched(words, lacking, thesaurus).length < words.length;
    return found.map(({ confidence, suggestions }) => ({
      confidence,
      right: suggestions.some((text) => fills(contentOf(trial, text))),
    }));
  });
  return { ...curveOf(judged), truth: 'a reference has one of its suggestions, and the translation does not' };
}

function editsByReference(trials: JudgedRow[]): JudgedCurve {
  const judged = trials.flatMap(({ row, result }) =>
    result.edits.map((edit) => ({ confidence: edit.confidence, right: chrfGain(row, applyEdits(row.mt, [edit])) > 0 })),
  );
  return { ...curveOf(judged), truth: 'the edit alone raises chrF over letters and digits' };
}

function riskByLabel(trials: JudgedRow[]): JudgedCurve {
  const judged = trials.map(({ row, result }) => ({ confidence: result.risk, right: row.hasOmission === true }));
  return { ...curveOf(judged), truth: 'the row is labelled as having an omission' };
}

function fallsShort(trial: JudgedRow): boolean {
  const { row, thesaurus } = trial;
  const said = contentOf(trial, row.mt);
  return row.references.every((reference) => {
    const wanted = contentOf(trial, reference);
    return unmatched(wanted, said, thesaurus).length - unmatched(said, wanted, thesaurus).length >= MIN_SHORTFALL;
  });
}

function riskByReference(trials: JudgedRow[]): JudgedCurve {
  const judged = trials.map((trial) => ({ confidence: trial.result.risk, right: fallsShort(trial) }));
  const truth = `every reference has ${MIN_SHORTFALL} or more unmatched content words beyond the translation's own`;
  return { ...curveOf(judged), truth };
}

/** If any row is labelled, only labelled rows judge findings and risk: one curve never mixes two kinds of truth. */
export function judge(trials: JudgedRow[]): Curves {
  const labelled = trials.filter(({ row }) => row.hasOmission !== undefined);
  const referenced = trials.filter(({ row }) => row.references.length > 0);
  return {
    findings: labelled.length > 0 ? findingsByLabel(labelled) : findingsByReference(referenced),
    edits: editsByReference(referenced),
    risk: labelled.length > 0 ? riskByLabel(labelled) : riskByReference(referenced),
  };
}
