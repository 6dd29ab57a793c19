import { readFileSync } from 'node:fs';

/** Model-written and model-labelled rows, each with the outcome that it should have in `expect`. */
export const readCases = (name: 'cases' | 'correct' | 'faults' | 'memory') =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
