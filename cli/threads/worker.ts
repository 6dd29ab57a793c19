// A worker thread's own editor. It answers batches in the order in which they come.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { loadEncoder } from '../encoder.js';

const editor = createEditor({ ...workerData, loadEncoder });
const port = parentPort as MessagePort;
for await (const [rows] of on(port, 'message')) port.postMessage(await editor.editBatch(rows));
