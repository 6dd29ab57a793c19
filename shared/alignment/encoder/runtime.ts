import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ModelError, messageOf } from '../../base/errors.js';
import { packageFolder } from '../../base/package-folder.js';

export const RUNTIME = 'onnxruntime-node';
/** The build puts a copy of the runtime here: as a dependency, its install script would download GPU libraries. */
export const RUNTIME_FOLDER = join(packageFolder, 'dist', 'runtime', 'node_modules');

const ONLY_ERRORS = 3;

type Input = [values: Float32Array | Int32Array, shape: number[]];

/** Runs a graph on its named inputs, and gives its one output. */
export type Session = (inputs: Record<string, Input>) => Promise<Float32Array>;

export function loadRuntime(): typeof import('onnxruntime-node') {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    // Bundlers leave this alone, and it also finds a Lambda layer, which is on NODE_PATH.
    return createRequire(RUNTIME_FOLDER)(RUNTIME);
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    throw new ModelError(`ONNX Runtime does not load on this ${process.platform} ${process.arch} machine: ${reason}.`, {
      cause,
    });
  }
}

export async function openSession(graph: Uint8Array, threads: number): Promise<Session> {
  const { InferenceSession, Tensor } = loadRuntime();
  const session = await InferenceSession.create(graph, {
    intraOpNumThreads: threads,
    logSeverityLevel: ONLY_ERRORS,
    // Idle threads would otherwise spin, and take the cores from the rest of the pipeline.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  return async (inputs) => {
    const tensors = Object.entries(inputs).map(([name, [values, shape]]) => [name, new Tensor(values, shape)]);
    const outputs = await session.run(Object.fromEntries(tensors));
    return outputs[session.outputNames[0]].data as Float32Array;
  };
}
