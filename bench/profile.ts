// node dist/bench/profile.js FILE...
// The share of the main thread that each stage takes, in profiles that `node --cpu-prof` wrote.
import { readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename } from 'node:path';
import { markdownTable } from '../shared/tools/evaluate/markdown.js';

/** By the names and files of their functions. A sample belongs to the innermost stage that it is in. */
const STAGES: Record<string, RegExp> = {
  'ONNX Runtime': /onnxruntime/,
  'Cutting and tagging text': /^(analyse|words|windowsOf) /,
  'Aligning words and numbers': /^(alignLexically|alignSegment|linkCandidatesOf|tagGaps) /,
  Checks: /^(detect|learned|judgeSentences|classify|findReversals|triage|checkRow|unwrapped) /,
  'Finding and wording edits': /^(candidatesOf|rankCandidates|editCandidatesOf|repairedResult) /,
  'Searching the index': /^(shortlist|closest|retrieve) /,
  'Verifying matches': /^(isProved|isRelated|compareIfAlike|readsBetter) /,
  'Collecting garbage': /^\(garbage collector\)/,
  Loading: /node:internal\/modules|^(loadEncoder|loadPair|openCorpus|unpack) /,
};
const REST = 'The rest';

function sharesIn(path: string): Map<string, number> {
  const { nodes, samples = [] }: Profiler.Profile = JSON.parse(readFileSync(path, 'utf8'));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const stageOf = new Map<number, string>();
  function visit({ id, callFrame: { functionName, url }, children = [] }: Profiler.ProfileNode, outer: string): void {
    const stage = Object.keys(STAGES).find((name) => STAGES[name].test(`${functionName} ${url}`)) ?? outer;
    if (functionName !== '(idle)') stageOf.set(id, stage);
    for (const child of children) visit(byId.get(child) as Profiler.ProfileNode, stage);
  }
  visit(nodes[0], REST);
  const busy = samples.flatMap((id) => stageOf.get(id) ?? []);
  const shares = new Map<string, number>();
  for (const stage of busy) shares.set(stage, (shares.get(stage) ?? 0) + 1 / busy.length);
  return shares;
}

const paths = process.argv.slice(2);
const profiles = paths.map(sharesIn);
const rows = [...Object.keys(STAGES), REST].map((stage) => [
  stage,
  ...profiles.map((shares) => `${(100 * (shares.get(stage) ?? 0)).toFixed(0)}%`),
]);
console.log(markdownTable(['Stage', ...paths.map((path) => basename(path, '.cpuprofile'))], rows));
