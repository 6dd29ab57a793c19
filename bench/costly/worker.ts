// Edits the costly row that it is told the name of, and says what came of it.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { isFailure } from '../../shared/base/contract.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { costlyRows } from './rows.js';

const port = parentPort as MessagePort;
const whole = costlyRows();
for await (const [{ name, length }] of on(port, 'message')) {
  const { segment, options } = (length ? costlyRows(length) : whole)[name];
  const [outcome] = await createEditor({ ...options, encoder: workerData.encoder }).editBatch([segment]);
  port.postMessage(
    isFailure(outcome)
      ? outcome.error.message
      : `${outcome.verdict}, ${outcome.findings.length} findings, ${outcome.edits.length} edits`,
  );
}
