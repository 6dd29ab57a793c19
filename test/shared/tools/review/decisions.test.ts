import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../../shared/base/errors.js';
import { type DecidedDocument, readDecisions } from '../../../../shared/tools/review/decisions.js';
import { project } from '../../../cli/project.js';
import { fixture } from './factories.js';

const SAVED = readFileSync(fixture('decisions-v1.json'), 'utf8');
const read = (json: string): Promise<unknown> => readDecisions(join(project({ 'd.json': json }).folder, 'd.json'));

function changed(change: (decisions: DecidedDocument) => unknown): string {
  const decisions = JSON.parse(SAVED);
  change(decisions);
  return JSON.stringify(decisions);
}

test('version 1 gives what was taken and what was turned down', async () => {
  const segments = await readDecisions(fixture('decisions-v1.json'));
  expect(segments[0]).toEqual({
    source: '请寄合同和发票。',
    mt: 'Please send the contract.',
    sourceLang: 'zh-CN',
    targetLang: 'en',
    judgements: [
      { start: 5, end: 7, text: 'invoice', accepted: 1 },
      { start: 5, end: 7, text: 'bill', accepted: 0 },
    ],
  });
  expect(segments.slice(1).map(({ judgements }) => judgements)).toMatchObject([
    [{ text: '316', accepted: 1 }],
    [{ text: '45', accepted: 0 }],
  ]);
});

test('a copy saved on Windows reads the same', async () => {
  expect(await read(`\ufeff${SAVED.replaceAll('\n', '\r\n')}`)).toEqual(await read(SAVED));
});

test.each([
  ['cut off', SAVED.slice(0, 200), /is not a file of decisions/],
  ['another kind', readFileSync(fixture('answers-v1.json'), 'utf8'), /is not a file of decisions/],
  ['newer', '{"format":"lacuna-decisions","version":3}', /newer release/],
  ['a segment twice', changed(({ segments }) => segments.push(segments[0])), /listed twice/],
  ['overlapping', changed(({ segments: [, { decisions }] }) => decisions.push(decisions[0])), /overlap/],
  ['past the end', changed(({ segments }) => Object.assign(segments[0], { mt: 'Send.' })), /pass the end/],
  ['taken but rejected', SAVED.replace('"accepted": true', '"accepted": false'), /not accepted/],
])('refuses a file that is %s', async (_, json, cause) => {
  await expect(read(json)).rejects.toThrow(InputError);
  await expect(read(json)).rejects.toThrow(cause);
});
