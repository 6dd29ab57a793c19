import { createRequire } from 'node:module';
import { importPeer } from '../../base/peers.js';
import { RUNTIME } from './file.js';

const ONLY_ERRORS = 3;

type Input = [values: Float32Array | Int32Array, shape: number[]];

/** Runs a graph on its named inputs, and gives its one output. */
export type Session = (inputs: Record<string, Input>) => Promise<Float32Array>;

export async function openSession(graph: Uint8Array, threads: number): Promise<Session> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await importPeer(
    // Bundlers leave this alone, and it finds a Lambda layer, which is on NODE_PATH.
    async (): Promise<typeof import('onnxruntime-node')> => createRequire(import.meta.url)(RUNTIME),
    `${RUNTIME} --ignore-scripts`,
  );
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
