// Asserts the labels of the cases, so that quality cannot slip unseen. They run without the encoder.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bare } from '../../../shared/base/text/normalise.js';
import { createEditor } from '../../../shared/index.js';
import { project } from '../../cli/project.js';
import { readCases } from './cases.js';

const isAlarm = ({ verdict, findings }) =>
  verdict === 'retranslate' || findings.some(({ severity }) => severity !== 'minor');

function isLocated({ source, sourceText, findings }) {
  const start = source.indexOf(sourceText);
  return findings.some((found) => found.start < start + sourceText.length && start < found.end);
}

/** By the value of `expect`. A result keeps its case's fields. */
const OUTCOMES = {
  unchanged: ({ verdict, output, mt }) => verdict === 'ok' && output === mt,
  unedited: ({ output, mt }) => output === mt,
  noticed: isAlarm,
  flag: isLocated,
  restore: (result) =>
    isLocated(result) && result.mustContainAny.some((text) => result.output.toLowerCase().includes(text.toLowerCase())),
  decline: ({ verdict, output, mt }) => verdict === 'retranslate' && output === mt,
  'keep-memory-out': ({ memory, output }) => !memory.some((sentence) => bare(sentence) === bare(output)),
  replace: ({ output, want }) => output === want,
};

const passes = (result) =>
  OUTCOMES[result.expect](result) && (result.mustKeep ?? []).every((text) => result.output.includes(text));

const isHarmed = (result) =>
  !passes(result) &&
  result.output !== result.mt &&
  ['unchanged', 'unedited', 'decline', 'keep-memory-out'].includes(result.expect);

function memoryOf({ memory, memorySources }) {
  const [name, lines] = memorySources
    ? ['memory.tsv', ['source\ttarget', ...memorySources.map((source, k) => `${source}\t${memory[k]}`)]]
    : ['corpus.txt', memory];
  return join(project({ [name]: lines.join('\n') }).folder, name);
}

async function run(name) {
  const plain = createEditor({ encoder: false });
  const results = [];
  for (const row of readCases(name))
    results.push(await (row.memory ? createEditor({ encoder: false, corpus: memoryOf(row) }) : plain).edit(row));
  return results;
}

const idsOf = (results) => results.map(({ id }) => id);

// Eight of the faults are missed only without the encoder.
describe.each([
  ['correct', []],
  ['memory', []],
  [
    'cases',
    [
      'zh-en-contract-invoice',
      'ar-en-schools-open',
      'fr-en-stood-up',
      'fr-en-thanks',
      'fr-en-case-colour',
      'en-zh-receipt',
      'en-zh-zoo',
    ],
  ],
  [
    'faults',
    [29, 31, 39, 43, 44, 45, 46, 48, 49, 50, 52, 53, 54, 55, 59, 62, 68, 71, 78].map((number) => `faults-${number}`),
  ],
])('%s', (name, knownMisses) => {
  test('no case is harmed, and only the known misses fail', async () => {
    const results = await run(name);
    expect(idsOf(results.filter(isHarmed))).toEqual([]);
    const missed = idsOf(results.filter((result) => !passes(result)));
    expect(missed.filter((id) => !knownMisses.includes(id))).toEqual([]);
    if (name === 'correct') expect(results.filter(isAlarm).length / results.length).toBeLessThanOrEqual(0.1);
  });
});
