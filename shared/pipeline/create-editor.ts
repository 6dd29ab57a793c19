import type * as z from 'zod';
import type { Encoder } from '../alignment/encoder/embedding.js';
import { loadPair, type Pair, parseLanguageFor } from '../alignment/pair.js';
import {
  type Failure,
  insertionSchema,
  isFailure,
  type Outcome,
  type Result,
  type Segment,
  type Settings,
  segmentSchema,
  translationSchema,
} from '../base/contract.js';
import { InputError } from '../base/errors.js';
import { type Model, openModel } from '../base/models/model.js';
import { failureOf, parseRow } from '../base/rows.js';
import type { Replacer } from '../replace/replacer.js';
import { loadPrecision } from '../steps/proof.js';
import { allOutcomes, streamOutcomes } from './batches.js';
import { chooseEncoder } from './choose-encoder.js';
import type { EarlyRules } from './early-repairs.js';
import { editSegment } from './edit-segment.js';
import type { CallOptions, Editor, EditorOptions } from './editor.js';
import { type Job, jobOf, languagesOf, type Task } from './job.js';
import { checkLanguages } from './language-step.js';
import { editPlurals } from './plurals/edit-plurals.js';
import { findReplacements, replacedResult, withMemoryFindings } from './replace-step.js';
import { withSuggestionsMarked } from './result.js';
import { withOpinionLog } from './second-opinion/report.js';
import type { SecondOpinions } from './second-opinion/step.js';
import { parseSettings } from './settings.js';
import { loadToolkit, type Toolkit } from './toolkit.js';
import { rewrapped, unwrapped } from './wrapper-step.js';

const SCHEMAS: Record<Task, z.ZodType> = {
  edit: segmentSchema,
  detect: segmentSchema,
  replace: translationSchema,
};

const pairOf = (model: Model, settings: Settings, segment: Segment, encoder?: Encoder): Promise<Pair> =>
  loadPair(model, ...languagesOf(segment, settings), encoder);

/** Nothing is loaded until the first call, and then only what its pairs need. */
export function createEditor(options: EditorOptions = {}): Editor {
  const settings = parseSettings(options);
  const kits = new Map<Pair, Toolkit>();
  let opened: Model | undefined;
  const encoders = chooseEncoder(options);
  let replacer: Replacer | undefined;
  let opinions: SecondOpinions | undefined;

  async function open(): Promise<Model> {
    opened ??= await openModel(options.model);
    await encoders.asked();
    // A language that means nothing would fail every row, so it fails the call instead.
    for (const language of [settings.from, settings.to]) if (language) parseLanguageFor(opened, language);
    if (options.corpus !== undefined || options.search !== undefined) {
      const { createReplacer } = await import('../replace/replacer.js');
      replacer ??= createReplacer(options);
      // So does a corpus that cannot be used.
      await replacer.signature();
    }
    if (options.corpus !== undefined || options.translator) await loadOpinions();
    return opened;
  }

  async function loadOpinions(): Promise<SecondOpinions> {
    const { createSecondOpinions } = await import('./second-opinion/step.js');
    opinions ??= createSecondOpinions(options, replacer);
    return opinions;
  }

  /** Replacement can take the target language from its corpus, and needs the source's only if there is a source. */
  async function withLanguages(segment: Segment): Promise<Segment> {
    const targetLang = segment.targetLang || settings.to || (await replacer?.language());
    return { ...segment, targetLang, sourceLang: segment.source?.trim() ? segment.sourceLang : targetLang };
  }

  async function prepare(model: Model, row: unknown, task: Task): Promise<Job> {
    const segment = parseRow(SCHEMAS[task], row) as Segment;
    const named = await pairOf(
      model,
      settings,
      task === 'replace' ? await withLanguages(segment) : segment,
      await encoders.asked(),
    );
    const { pair, notices } = task === 'replace' ? { pair: named, notices: [] } : await encoders.byDefault(named);
    const lookUps = [await replacer?.signature(), opinions?.signature].filter(Boolean).join('|');
    const kit = kits.get(pair) ?? (await loadToolkit(pair, settings, lookUps, options.question));
    kits.set(pair, kit);
    return jobOf(kit, segment, task, notices);
  }

  async function run(rows: readonly unknown[], task: Task, { signal }: CallOptions = {}): Promise<Outcome[]> {
    const model = await open();
    if (task === 'replace' && !replacer) throw new InputError('Replacement needs a corpus or a search address.');
    const jobs: (Job | Failure)[] = [];
    for (const row of rows) {
      signal?.throwIfAborted();
      jobs.push(
        await prepare(model, row, task)
          .then((job) => unwrapped(job, task))
          .catch((error) => failureOf(row, error)),
      );
    }
    const isJob = (job: Job | Failure): job is Job => !('error' in job);
    if (task !== 'replace') await checkLanguages(jobs.filter(isJob));
    if (replacer) await findReplacements(replacer, jobs.filter(isJob), signal);
    const supplied = jobs
      .filter(isJob)
      .filter(({ segment }) => options.corpus !== undefined || options.translator || segment.alternatives?.length);
    if (supplied.length > 0) (await loadOpinions()).attach(supplied, task !== 'detect', signal);
    const finish = async (job: Job): Promise<Result> =>
      rewrapped(
        job,
        task,
        withMemoryFindings(
          job,
          task === 'replace' ? replacedResult(job) : withOpinionLog(job, await editSegment(job, task)),
        ),
      );
    return Promise.all(
      jobs.map((job) =>
        isJob(job)
          ? finish(job).catch((error) => failureOf({ ...job.segment, mt: job.wrapper?.mt ?? job.segment.mt }, error))
          : job,
      ),
    );
  }

  async function runBatch(rows: readonly unknown[], task: Task, call?: CallOptions): Promise<Outcome[]> {
    const rules = async (): Promise<EarlyRules> => ({ settings, precision: await loadPrecision(await open()), task });
    const outcomes = await editPlurals(
      rows as Segment[],
      (segments) => run(segments, task, call),
      task === 'replace' ? undefined : rules,
    );
    return outcomes.map(withSuggestionsMarked);
  }

  async function detectBatch(rows: readonly unknown[], call?: CallOptions): Promise<Outcome[]> {
    const outcomes = await runBatch(rows, 'detect', call);
    return outcomes.map((outcome) => (isFailure(outcome) ? outcome : { ...outcome, edits: [] }));
  }

  async function insertBatch(rows: readonly unknown[], call?: CallOptions): Promise<Outcome[]> {
    const [{ insertInto }, detected] = await Promise.all([import('./insert.js'), runBatch(rows, 'detect', call)]);
    const insert = async (row: unknown, outcome: Outcome): Promise<Outcome> =>
      isFailure(outcome)
        ? outcome
        : insertInto(await prepare(await open(), row, 'detect'), parseRow(insertionSchema, row), outcome);
    return Promise.all(rows.map((row, k) => insert(row, detected[k]).catch((error) => failureOf(row, error))));
  }

  return {
    async edit(segment, call) {
      const [outcome] = await runBatch([parseRow(segmentSchema, segment)], 'edit', call);
      if (isFailure(outcome)) throw new InputError(outcome.error.message);
      return outcome;
    },
    editBatch: (segments, call) => allOutcomes(segments, (batch) => runBatch(batch, 'edit', call), call?.signal),
    editStream: (segments, call) => streamOutcomes(segments, (batch) => runBatch(batch, 'edit', call), call?.signal),
    detect: (segments, call) => allOutcomes(segments, (batch) => detectBatch(batch, call), call?.signal),
    replace: (rows, call) => allOutcomes(rows, (batch) => runBatch(batch, 'replace', call), call?.signal),
    insert: (insertions, call) => allOutcomes(insertions, (batch) => insertBatch(batch, call), call?.signal),
  };
}
