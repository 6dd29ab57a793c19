// Pang, Zhao and Li's tables 2 to 4: four vectors by five thresholds, words against characters, and our default.
// Most of their gain came from finding the reference itself, so each figure is given with and without references.

import { loadPair, type Pair } from '../../alignment/pair.js';
import { isFailure } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import type { Model } from '../../base/models/model.js';
import { applyEdits } from '../../base/text/spans.js';
import { seededRandom, shuffled } from '../../ml/random.js';
import { VECTOR_NAMES } from '../../ml/vectors/vector.js';
import type { WordVectors } from '../../ml/vectors/word-vectors.js';
import { createEditor } from '../../pipeline/create-editor.js';
import type { EditorOptions } from '../../pipeline/editor.js';
import { buildIndex } from '../../replace/corpus/builder.js';
import { type EntriesData, EntriesWriter, joinEntries } from '../../replace/corpus/entries.js';
import { corpusOf } from '../../replace/corpus/open.js';
import { collectEntries } from '../../replace/corpus/read.js';
import { SentenceIndex } from '../../replace/corpus/sentence-index.js';
import { completeSettings, type IndexSettings } from '../../replace/corpus/settings.js';
import type { SentenceSource } from '../../replace/corpus/source.js';
import { PaperSearch, paper, within } from '../../replace/paper.js';
import { needsReplacing } from '../../replace/replacer.js';
import type { ReplaceSettings } from '../../replace/settings.js';
import type { Comparison } from '../metrics/bootstrap.js';
import { byPair, type EvaluationRow } from './rows.js';
import { metricsFor, scoreOutputs } from './scores.js';
import { chrfGain } from './shares.js';

export const THRESHOLDS = [0, 0.5, 1, 1.5, 2];
/** The share of references that the paper's search engines returned. */
const PLANTED = 0.1;

export interface GridOptions extends EditorOptions {
  model: Model;
  lowercase?: boolean;
  onRow?(): void;
}

export interface ExperimentCell {
  bleu: Comparison;
  /** Of all rows. */
  replaced: number;
  /** Of the replaced rows, if there are any: those whose chrF over letters and digits fell. */
  wrong?: number;
}

export interface Grid {
  /** The share of the references that the corpus was given. */
  planted: number;
  /** One cell for each of `THRESHOLDS`. */
  paper: (Pick<IndexSettings, 'vectors' | 'units'> & { cells: ExperimentCell[] })[];
  verified: ExperimentCell;
}

export interface GridReport {
  pair: string;
  rows: number;
  unedited: number;
  grids: Grid[];
}

export function withReferences(corpus: EntriesData, rows: readonly EvaluationRow[], share = PLANTED): EntriesData {
  const references = shuffled([...new Set(rows.map(({ references }) => references[0]))], seededRandom(1));
  const writer = new EntriesWriter();
  for (const text of references.slice(0, Math.round(share * references.length)))
    writer.add({ text, origin: 'reference' });
  return joinEntries(corpus, writer.finish());
}

/** Scores any number of systems on the same rows. */
export class Experiment {
  private readonly trained = new Map<string, WordVectors>();

  constructor(
    private readonly pair: Pair,
    private readonly rows: readonly EvaluationRow[],
    private readonly options: GridOptions,
  ) {}

  /** One cell for each of `THRESHOLDS`. Vectors are trained on the first corpus that their settings meet. */
  async paper(entries: EntriesData, settings: IndexSettings): Promise<ExperimentCell[]> {
    const { pair, options } = this;
    const key = JSON.stringify(settings);
    const data = await buildIndex(entries, pair.target, settings, { wordVectors: this.trained.get(key) });
    this.trained.set(key, data.trained as WordVectors);
    const index = new SentenceIndex(data, pair.target);
    const outputs = this.rows.map(({ mt }) => {
      options.onRow?.();
      const target = pair.target.analyse(mt);
      if (!needsReplacing(pair, target, options.fluencyGate ?? paper.fluencyGate)) return THRESHOLDS.map(() => mt);
      const search = new PaperSearch(target, index);
      const [sentence, clauses] = [search.sentence(), search.clauses()];
      return THRESHOLDS.map((threshold) =>
        applyEdits(
          mt,
          within(threshold, sentence, () => clauses),
        ),
      );
    });
    return this.cells(THRESHOLDS.map((_, k) => outputs.map((texts) => texts[k])));
  }

  /** Replacement alone, so that insertion adds nothing to its figures. */
  async verified(corpus: SentenceSource, settings?: ReplaceSettings): Promise<ExperimentCell> {
    const { lowercase: _lowercase, onRow: _onRow, ...editing } = this.options;
    const editor = createEditor({ ...editing, ...settings, corpus, replacer: 'verified', mode: 'apply' });
    const outputs = (await editor.replace(this.rows)).map((outcome) => {
      if (isFailure(outcome)) throw new InputError(outcome.error.message);
      if (outcome.notices) throw new InputError(outcome.notices[0]);
      return outcome.output;
    });
    return this.cells([outputs])[0];
  }

  private cells(outputs: string[][]): ExperimentCell[] {
    const { pair, rows } = this;
    const [bleu] = metricsFor(pair.target, undefined, this.options.lowercase ?? false).metrics;
    const [, ...scores] = scoreOutputs([bleu], rows, [rows.map(({ mt }) => mt), ...outputs]);
    return outputs.map((texts, system) => {
      const gains = rows.flatMap((row, at) => (texts[at] === row.mt ? [] : chrfGain(row, texts[at])));
      const wrong = gains.length > 0 ? gains.filter((gain) => gain < 0).length / gains.length : undefined;
      return { bleu: scores[system][bleu.name], replaced: gains.length / rows.length, wrong };
    });
  }
}

async function gridOf(
  experiment: Experiment,
  entries: EntriesData,
  pair: Pair,
  options: GridOptions,
): Promise<Omit<Grid, 'planted'>> {
  const verified = await experiment.verified(corpusOf(entries, String(options.corpus)));
  const paperRows: Grid['paper'] = [];
  const allUnits = pair.target.spaced ? (['words'] as const) : (['words', 'characters'] as const);
  for (const units of options.units ? [options.units] : allUnits) {
    for (const vectors of options.vectors ? [options.vectors] : VECTOR_NAMES) {
      const cells = await experiment.paper(entries, completeSettings({ ...options, vectors, units }));
      paperRows.push({ vectors, units, cells });
    }
  }
  return { paper: paperRows, verified };
}

/** `corpus` must be a path. `vectors` and `units` narrow the grid. */
export async function evaluateReplacement(all: readonly EvaluationRow[], options: GridOptions): Promise<GridReport[]> {
  const { entries } = await collectEntries([String(options.corpus)], options);
  const reports: GridReport[] = [];
  for (const rows of byPair(all.filter(({ references }) => references.length > 0))) {
    const pair = await loadPair(options.model, rows[0].sourceLang, rows[0].targetLang);
    const experiment = new Experiment(pair, rows, options);
    const grids: Grid[] = [];
    // None first, so that the vectors never see a reference.
    for (const planted of [0, PLANTED]) {
      grids.unshift({ planted, ...(await gridOf(experiment, withReferences(entries, rows, planted), pair, options)) });
    }
    reports.push({ pair: pair.key, rows: rows.length, unedited: grids[0].paper[0].cells[0].bleu.score.value, grids });
  }
  return reports;
}
