// The expected scores are those of sacreBLEU 2.6.0.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bleu } from '../../../../shared/tools/metrics/bleu.js';
import { bareChrf, chrf } from '../../../../shared/tools/metrics/chrf.js';
import { type Metric, sumStatistics } from '../../../../shared/tools/metrics/metric.js';
import { ter } from '../../../../shared/tools/metrics/ter.js';
import {
  splitAtSpaces,
  tokenize13a,
  tokenizeTercomAsian,
  tokenizeZh,
} from '../../../../shared/tools/metrics/tokenizers.js';

type Case = [hypothesis: string, references: string[], bleu: number, chrf: number, ter: number];

const ENGLISH: Case[] = [
  ['The ferry leaves the harbour at dawn.', ['The ferry leaves the harbour at dawn.'], 100, 100, 0],
  ['At dawn the ferry leaves the port.', ['The ferry leaves the harbour at dawn.'], 23.3569, 58.4548, 57.1429],
  [
    'The bill came to $1,250.75 (tax &amp; tips), for 3-4 people.',
    ['The bill was $1,250.75, tax & tips included, for 3-4 people.'],
    46.2489,
    54.8467,
    54.5455,
  ],
  [
    'We planted beans behind the old shed',
    ['Behind the shed we planted some beans', 'We sowed beans behind the old garden shed today'],
    47.2871,
    54.7328,
    37.5,
  ],
  ['Café 🙂 opens late on Sundays', ['The café 🙂 opens late on Sunday'], 43.0125, 83.6128, 28.5714],
  ['No', ['Not at all, thank you'], 0, 11.0112, 100],
  ['', ['Nothing came back'], 0, 0, 100],
  ['Something came back', [''], 0, 0, 100],
];

const CHINESE: Case[] = [
  ['请把2,000元寄给“王先生”。', ['请将2,000元汇给“王先生”。'], 58.5906, 57.9841, 16.6667],
  ["Anna's 猫在屋顶上睡觉,很安静", ["在屋顶上,Anna's 猫安静地睡觉。"], 29.8709, 45.1362, 42.8571],
];

const scoreOf = (metric: Metric, hypothesis: string, references: string[]): number =>
  metric.score(metric.statistics(hypothesis, references));

describe.each([
  ['English', ENGLISH, [bleu(tokenize13a), chrf(), ter(splitAtSpaces)]],
  ['Chinese', CHINESE, [bleu(tokenizeZh), chrf(), ter(tokenizeTercomAsian)]],
])('BLEU, chrF and TER in %s', (_, cases, metrics) => {
  it.each(cases)('agree with sacreBLEU on "%s"', (hypothesis, references, ...expected) => {
    expect(metrics.map((metric) => scoreOf(metric, hypothesis, references))).toEqual(
      expected.map((score) => expect.closeTo(score, 3)),
    );
  });
});

it.each([
  ['BLEU', bleu(tokenize13a), 41.1224],
  ['chrF', chrf(), 59.5038],
  ['TER', ter(splitAtSpaces), 57.4468],
  ['lower-case BLEU', bleu(tokenize13a, { lowercase: true }), 48.3277],
  ['lower-case chrF', chrf({ lowercase: true }), 62.3567],
])('corpus %s agrees with sacreBLEU', (_, metric, expected) => {
  const segments = ENGLISH.map(([hypothesis, references]) => metric.statistics(hypothesis, references.slice(0, 1)));
  expect(metric.score(sumStatistics(segments))).toBeCloseTo(expected, 3);
});

it('bare chrF gives nothing for case or punctuation', () => {
  expect(bareChrf('well, DONE!', ['Well done.'])).toBeCloseTo(100);
  expect(chrf().score(chrf().statistics('well, DONE!', ['Well done.']))).toBeLessThan(30);
});

it('TER needs no more edits than the longer text has words, and none only for the same words', () => {
  const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 24 });
  fc.assert(
    fc.property(words, words, (said, wanted) => {
      const [edits] = ter(splitAtSpaces).statistics(said.join(' '), [wanted.join(' ')]);
      expect(edits).toBeLessThanOrEqual(Math.max(said.length, wanted.length));
      expect(edits).toBeGreaterThanOrEqual(Math.abs(said.length - wanted.length));
      expect(edits === 0).toBe(said.join() === wanted.join());
    }),
  );
});

it('scores any text within range', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(text, text, (hypothesis, reference) => {
      for (const metric of [bleu(tokenize13a), bleu(tokenizeZh), chrf()]) {
        expect(scoreOf(metric, hypothesis, [reference])).toSatisfy((score: number) => score >= 0 && score < 100.001);
      }
    }),
  );
});
