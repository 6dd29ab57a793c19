import { Readable } from 'node:stream';
import { isFailure, type Outcome, type Segment } from '../../shared/base/contract.js';
import { LacunaError } from '../../shared/base/errors.js';
import { gzipped } from '../../shared/base/io/bytes.js';
import { formatJson } from '../../shared/base/io/json.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import type { Editor } from '../../shared/pipeline/editor.js';
import { editDocument, writeEdited } from '../../shared/tools/edit-document.js';
import { bucket, detectorOptions, jobs, once } from '../aws/services.js';
import { count, log } from '../aws/telemetry.js';
import { outputKeys } from './job.js';
import { Report } from './report.js';
import { withDocument } from './upload.js';
import { WorkFiles } from './work-files.js';

async function* outcomesOf(files: WorkFiles, chunks: number): AsyncGenerator<Outcome> {
  for (let chunk = 0; chunk < chunks; chunk++) yield* await files.read(`part-${chunk}`);
}

const outOfStep = (): Error =>
  new LacunaError('Lacuna was upgraded during the job, and now reads the file differently. Upload it again.');

/** Writes the parts into the original, as `lacuna edit` would, with the workers' answers in place of an editor. */
export async function mergeParts(job: string): Promise<0> {
  const { upload } = await jobs().require(job);
  const files = new WorkFiles(bucket('WORK'), job);
  const plan = await files.read('plan');
  const { options, chunks } = plan;
  const answers = outcomesOf(files, chunks);

  async function editBatch(segments: readonly Segment[]): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const { source, mt } of segments) {
      const { value: outcome } = await answers.next();
      if (!outcome || (!isFailure(outcome) && (outcome.source !== source || outcome.mt !== mt))) throw outOfStep();
      outcomes.push(outcome);
    }
    return outcomes;
  }

  // A run of shifted rows may cross chunks, so it is sought here. Most files never ask.
  const detector = once(async () => createEditor(await detectorOptions(options, plan.pins)));
  const detect: Editor['detect'] = async (segments) => (await detector()).detect(segments);

  const output = bucket('OUTPUT');
  const keys = outputKeys(job, upload.key);
  const report = new Report();
  await withDocument(upload, plan, async (document) => {
    const bytes = writeEdited(
      editDocument(document, { editBatch, detect }, { onUnit: (_, outcome) => report.add(outcome) }),
      options,
    );
    await output.upload(
      keys.key,
      Readable.from(/\.gz$/i.test(upload.key) ? gzipped(bytes) : bytes, { objectMode: false }),
    );
  });
  await output.put(keys.reportKey, formatJson({ job, key: upload.key, ...report.toJSON() }));
  if (await jobs().advance(job, { state: 'succeeded', output: { bucket: output.name, ...keys }, ...report.counts })) {
    count('JobsSucceeded');
    log('Succeeded', report.counts);
  }
  return 0;
}
