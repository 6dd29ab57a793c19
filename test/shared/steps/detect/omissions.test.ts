import { expect, it } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { omissionIssues } from '../../../../shared/steps/detect/omissions.js';

const english = await loadLanguage(await openModel(), 'en');
const source = english.analyse(
  'The crew cleaned the deck, and the captain checked the fuel pump near the engine room.',
);
const CLAUSE = 'captain checked fuel pump engine room';

it.each([
  ['one doubtful word', 'deck', 0.5, ['minor']],
  ['one sure word', 'deck', 0.95, ['major']],
  ['many doubtful words', CLAUSE, 0.5, ['critical']],
  ['one faint word', 'deck', 0.25, []],
  ['many faint words', CLAUSE, 0.25, ['critical']],
])('grades %s', (_, words, score, severities) => {
  const scores = Float32Array.from(source.tokens, ({ text }) => (words.split(' ').includes(text) ? score : 0));
  expect(omissionIssues(source, scores, 0.3, []).map(({ severity }) => severity)).toEqual(severities);
});

it.each([
  [false, 'critical'],
  [true, 'minor'],
])('grades a stretch whose isDoubtful is %s as %s', (isDoubtful, severity) => {
  const stretch = { kind: 'clause', tokens: { from: 7, to: 17 }, confidence: 0.6, isDoubtful } as const;
  expect(omissionIssues(source, new Float32Array(source.tokens.length), 0.3, [stretch])).toMatchObject([{ severity }]);
});
