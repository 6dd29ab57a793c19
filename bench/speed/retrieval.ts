// bench/retrieval.ts beside the same script of an earlier release, whose built checkout is in LACUNA_RELEASE.
import { join, resolve } from 'node:path';
import { dataFolder } from '../../models/recipe/arguments.js';
import { packageFolder } from '../../shared/base/package-folder.js';
import { type Measured, scaled } from './part.js';
import { peerProgram } from './peers.js';
import { pinned } from './run.js';

const SENTENCES = scaled(1_000_000);

function retrievalIn(checkout: string): { printed: string; speed: number } {
  const env = { ...process.env, LACUNA_DATA: dataFolder(), PYTHON: peerProgram('python') };
  const { stdout } = pinned(1, [process.execPath, join(checkout, 'dist/bench/retrieval.js'), `${SENTENCES}`], { env });
  const [, speed] = /^Retrieve and verify.*: (\d+) segments a second$/m.exec(stdout) ?? [];
  if (!speed) throw new Error(`The retrieval benchmark of ${checkout} gave no speed.\n${stdout}`);
  return { printed: stdout, speed: Number(speed) };
}

export function retrieval(): Measured {
  const own = retrievalIn(packageFolder);
  const release = process.env.LACUNA_RELEASE ? retrievalIn(resolve(process.env.LACUNA_RELEASE)) : undefined;
  const other = release?.printed ?? 'Not measured. Set LACUNA_RELEASE to the folder of its built checkout.';
  return {
    details: `${own.printed}\nThe earlier release:\n\n${other}`,
    comparison: {
      job: `Retrieve and verify in ${SENTENCES.toLocaleString('en')} sentences`,
      against: 'The earlier release',
      ratios: release ? [own.speed / release.speed] : [],
    },
  };
}
