import * as z from 'zod';
import { type AlignedSegment, alignSegment } from '../alignment/aligned-segment.js';
import { encoderCovers } from '../alignment/encoder/coverage.js';
import type { Encoder } from '../alignment/encoder/embedding.js';
import { checksWords, loadPair, type Pair, parseLanguageFor } from '../alignment/pair.js';
import {
  type Failure,
  type Insertion,
  insertionSchema,
  isFailure,
  type Outcome,
  type Result,
  type Segment,
  type Settings,
  segmentSchema,
  settingsSchema,
  translationSchema,
} from '../base/contract.js';
import { InputError } from '../base/errors.js';
import { type Model, openModel } from '../base/models/model.js';
import { failureOf, parseRow } from '../base/rows.js';
import { triage } from '../language/triage/triage.js';
import type { Replacer } from '../replace/replacer.js';
import { replaceSettingsSchema } from '../replace/settings.js';
import { encoderOf } from './choose-encoder.js';
import type { ClauseRepairer } from './clause-step.js';
import { editSegment, type Job, type Task } from './edit-segment.js';
import type { CallOptions, Editor, EditorOptions } from './editor.js';
import { editPlurals } from './plurals/edit-plurals.js';
import { findReplacements, replacedResult } from './replace-step.js';
import { loadToolkit, type Toolkit } from './toolkit.js';

/** Rows that are worked on together, so that slow look-ups can be shared among them. */
const BATCH = 64;

const SCHEMAS: Record<Task, z.ZodType> = {
  edit: segmentSchema,
  detect: segmentSchema,
  insert: insertionSchema,
  replace: translationSchema,
};

function parseSettings(options: EditorOptions): Settings {
  const { data, error } = settingsSchema.extend(replaceSettingsSchema.shape).safeParse(options);
  if (error) throw new InputError(`The editor's options cannot be used.\n${z.prettifyError(error)}`);
  return data;
}

function pairOf(model: Model, settings: Settings, segment: Segment, encoder?: Encoder): Promise<Pair> {
  const [from, to] = [segment.sourceLang || settings.from, segment.targetLang || settings.to];
  if (from && to) return loadPair(model, from, to, encoder);
  const [side, field, option] = !to ? ['target', 'targetLang', 'to'] : ['source', 'sourceLang', 'from'];
  throw new InputError(
    `The ${side} language is not known. Give the row a "${field}", or set "${option}" (--${option}).`,
  );
}

const unmodelled = ({ key, from, to }: Pair): string =>
  `There is no model for ${key}, so only digits, markup, terms and whole sentences were checked. ${encoderCovers(from, to) ? 'The encoder (--encoder) can check its words' : 'The encoder does not cover it'}, and lacuna train makes a model.`;

function jobOf(kit: Toolkit, segment: Insertion, task: Task): Job {
  const { pair } = kit;
  const [source, target] = [pair.source.analyse(segment.source ?? ''), pair.target.analyse(segment.mt)];
  let alignedSegments: Promise<AlignedSegment[]> | undefined;
  const alternatives = (): Promise<AlignedSegment[]> => {
    alignedSegments ??= Promise.all(
      (segment.alternatives ?? []).map((text) => alignSegment(pair, source, pair.target.analyse(text))),
    );
    return alignedSegments;
  };
  return {
    kit,
    segment,
    source,
    target,
    alternatives,
    rejection: task === 'replace' ? undefined : triage(source, target)?.reason,
    replacements: [],
    notices: checksWords(pair) || task === 'replace' ? [] : [unmodelled(pair)],
  };
}

/** Nothing is loaded until the first call, and then only what its pairs need. */
export function createEditor(options: EditorOptions = {}): Editor {
  const settings = parseSettings(options);
  const kits = new Map<Pair, Toolkit>();
  let opened: Model | undefined;
  let encoder: Encoder | undefined;
  let replacer: Replacer | undefined;
  let clauses: ClauseRepairer | undefined;

  async function open(): Promise<Model> {
    opened ??= await openModel(options.model);
    encoder ??= await encoderOf(options.encoder);
    // A language that means nothing would fail every row, so it fails the call instead.
    for (const language of [settings.from, settings.to]) if (language) parseLanguageFor(opened, language);
    if (options.corpus !== undefined || options.search !== undefined) {
      const { createReplacer } = await import('../replace/replacer.js');
      replacer ??= createReplacer(options);
      // So does a corpus that cannot be used.
      await replacer.signature();
    }
    if (options.corpus !== undefined || options.translator) await loadClauses();
    return opened;
  }

  async function loadClauses(): Promise<ClauseRepairer> {
    const { createClauseRepairer } = await import('./clause-step.js');
    clauses ??= createClauseRepairer(options, replacer);
    return clauses;
  }

  /** Replacement can take the target language from its corpus, and needs the source's only if there is a source. */
  async function withLanguages(segment: Segment): Promise<Segment> {
    const targetLang = segment.targetLang || settings.to || (await replacer?.language());
    return { ...segment, targetLang, sourceLang: segment.source?.trim() ? segment.sourceLang : targetLang };
  }

  async function prepare(model: Model, row: unknown, task: Task): Promise<Job> {
    const segment = parseRow(SCHEMAS[task], row) as Insertion;
    const pair = await pairOf(model, settings, task === 'replace' ? await withLanguages(segment) : segment, encoder);
    const lookUps = [await replacer?.signature(), clauses?.signature].filter(Boolean).join('|');
    const kit = kits.get(pair) ?? (await loadToolkit(pair, settings, lookUps, options.question));
    kits.set(pair, kit);
    return jobOf(kit, segment, task);
  }

  async function run(rows: readonly unknown[], task: Task, { signal }: CallOptions = {}): Promise<Outcome[]> {
    const model = await open();
    if (task === 'replace' && !replacer) throw new InputError('Replacement needs a corpus or a search address.');
    const jobs: (Job | Failure)[] = [];
    for (const row of rows) {
      signal?.throwIfAborted();
      jobs.push(await prepare(model, row, task).catch((error) => failureOf(row, error)));
    }
    const isJob = (job: Job | Failure): job is Job => !('error' in job);
    if (replacer && (task === 'edit' || task === 'replace'))
      await findReplacements(replacer, jobs.filter(isJob), signal);
    const supplied = jobs
      .filter(isJob)
      .filter(({ segment }) => options.corpus !== undefined || options.translator || segment.alternatives?.length);
    if (task !== 'detect' && supplied.length > 0) (await loadClauses()).attach(supplied, signal);
    const finish = async (job: Job): Promise<Result> =>
      task === 'replace' ? replacedResult(job) : editSegment(job, task);
    return Promise.all(
      jobs.map((job) => (isJob(job) ? finish(job).catch((error) => failureOf(job.segment, error)) : job)),
    );
  }

  function runBatch(rows: readonly unknown[], task: Task, call?: CallOptions): Promise<Outcome[]> {
    if (task === 'insert') return run(rows, task, call);
    return editPlurals(rows as Segment[], (segments) => run(segments, task, call));
  }

  async function* stream(
    rows: Iterable<unknown> | AsyncIterable<unknown>,
    task: Task,
    call?: CallOptions,
  ): AsyncGenerator<Outcome> {
    let batch: unknown[] = [];
    for await (const row of rows) {
      if (batch.push(row) < BATCH) continue;
      yield* await runBatch(batch, task, call);
      batch = [];
    }
    yield* await runBatch(batch, task, call);
  }

  async function all(rows: readonly unknown[], task: Task, call?: CallOptions): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for await (const outcome of stream(rows, task, call)) outcomes.push(outcome);
    return outcomes;
  }

  return {
    async edit(segment, call) {
      const [outcome] = await runBatch([parseRow(segmentSchema, segment)], 'edit', call);
      if (isFailure(outcome)) throw new InputError(outcome.error.message);
      return outcome;
    },
    editBatch: (segments, call) => all(segments, 'edit', call),
    editStream: (segments, call) => stream(segments, 'edit', call),
    detect: (segments, call) => all(segments, 'detect', call),
    replace: (rows, call) => all(rows, 'replace', call),
    insert: (insertions, call) => all(insertions, 'insert', call),
  };
}
