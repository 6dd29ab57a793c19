import type { Outcome } from '../../shared/base/contract.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { bucket, editorOptions, jobs } from '../aws/services.js';
import { countRows } from '../aws/telemetry.js';
import { countOutcomes } from '../counts.js';
import { WorkFiles } from './work-files.js';

/** Edits one chunk into one part. It returns next to nothing, since the map gathers what its children return. */
export async function editChunk(job: string, chunk: number): Promise<0> {
  const files = new WorkFiles(bucket('WORK'), job);
  const [{ options, pins }, segments] = await Promise.all([files.read('plan'), files.read(`chunk-${chunk}`)]);
  const outcomes: Outcome[] = [];
  for await (const outcome of createEditor(await editorOptions(options, pins)).editStream(segments))
    outcomes.push(outcome);
  await files.write(`part-${chunk}`, outcomes);
  const counts = countOutcomes(outcomes);
  if (await jobs().countChunk(job, chunk, counts)) countRows(counts);
  return 0;
}
