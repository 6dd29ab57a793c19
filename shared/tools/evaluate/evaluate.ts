import { loadPair } from '../../alignment/pair.js';
import { type Model, openModel } from '../../base/models/model.js';
import type { EditorOptions } from '../../pipeline/editor.js';
import { type Curves, type JudgedRow, judge } from './judge.js';
import { byPair, type EvaluationRow } from './rows.js';
import { metricsFor, type Scores, scoreOutputs } from './scores.js';
import { type Shares, sharesOf } from './shares.js';
import { compareInserters, type SlotReport } from './slots.js';
import { editRows, type RunOptions, type System } from './systems.js';

interface EvaluateOptions extends RunOptions {
  /** The default is the embedded one. */
  model?: Model;
  /** BLEU and chrF ignore case, as the other metrics always do. */
  lowercase?: boolean;
}

interface SystemReport extends Shares {
  label: string;
  /** The versions and options behind its results. */
  signature: string;
  scores: Scores;
}

export interface PairReport {
  pair: string;
  rows: number;
  /** The options under which sacreBLEU gives the same BLEU, chrF and TER. */
  sacrebleu: string;
  /** The scores of `mt` as it came. */
  unedited: Scores;
  systems: SystemReport[];
  /** If the systems differ in their inserter, and the rows yield gold slots. */
  slots?: SlotReport;
  /** What could not be checked or looked up. */
  notices: string[];
}

async function evaluatePair(
  rows: EvaluationRow[],
  systems: readonly System[],
  options: EvaluateOptions & { model: Model },
): Promise<PairReport> {
  const { model, lowercase = false } = options;
  const pair = await loadPair(model, rows[0].sourceLang, rows[0].targetLang);
  const outputs = [rows.map(({ mt }) => mt)];
  const reports: Omit<SystemReport, 'scores'>[] = [];
  const notices = new Set<string>();
  for (const system of systems) {
    const edited = await editRows(rows, { ...system.options, model }, options);
    outputs.push(edited.map(({ result }) => result.output));
    reports.push({ label: system.label, signature: edited[0].result.signature, ...sharesOf(edited) });
    for (const notice of edited.flatMap(({ result }) => result.notices ?? [])) notices.add(notice);
  }
  const { metrics, sacrebleu } = metricsFor(pair.target, pair.thesaurus, lowercase);
  const [unedited, ...scores] = scoreOutputs(metrics, rows, outputs);
  const inserters = new Set(systems.map((system) => system.options.inserter));
  return {
    pair: pair.key,
    rows: rows.length,
    sacrebleu,
    unedited,
    systems: reports.map((report, i) => ({ ...report, scores: scores[i] })),
    slots: inserters.size > 1 ? await compareInserters(pair, rows) : undefined,
    notices: [...notices],
  };
}

/** Compares each system with doing nothing, on the rows that have a reference. Each pair is reported apart. */
export async function evaluate(
  rows: readonly EvaluationRow[],
  systems: readonly System[],
  options: EvaluateOptions = {},
): Promise<PairReport[]> {
  const model = options.model ?? (await openModel());
  const reports: PairReport[] = [];
  for (const group of byPair(rows.filter(({ references }) => references.length > 0))) {
    reports.push(await evaluatePair(group, systems, { ...options, model }));
  }
  return reports;
}

/** Over all pairs together. It edits under the `adequacy` preset, whose low thresholds leave most to sweep. */
export async function evaluateCurves(
  rows: readonly EvaluationRow[],
  editing: EditorOptions & { model: Model },
  options: RunOptions = {},
): Promise<Curves> {
  const trials: JudgedRow[] = [];
  for (const edited of await editRows(rows, { ...editing, preset: 'adequacy' }, options)) {
    const { target, thesaurus } = await loadPair(editing.model, edited.row.sourceLang, edited.row.targetLang);
    trials.push({ ...edited, language: target, thesaurus });
  }
  return judge(trials);
}
