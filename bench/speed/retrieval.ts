// bench/retrieval.ts, which also times the built checkout of an earlier release if BASELINE names one.
import { fileURLToPath } from 'node:url';
import { type Measured, scaled } from './part.js';
import { peerProgram } from './peers.js';
import { pinned } from './run.js';

const SCRIPT = fileURLToPath(new URL('../retrieval.js', import.meta.url));
const SENTENCES = scaled(1_000_000);

export function retrieval(): Measured {
  const env = { ...process.env, PYTHON: peerProgram('python') };
  const { stdout } = pinned(1, [process.execPath, SCRIPT, `${SENTENCES}`], { env });
  const [own, baseline] = Array.from(stdout.matchAll(/(\d+) segments a second/g), ([, speed]) => Number(speed));
  return {
    details: baseline ? stdout : `${stdout}\nTo compare, set BASELINE to the built checkout of an earlier release.`,
    comparison: {
      job: `Retrieve and verify in ${SENTENCES.toLocaleString('en')} sentences`,
      against: 'The baseline release',
      ratios: baseline ? [own / baseline] : [],
    },
  };
}
