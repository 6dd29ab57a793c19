import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../shared/base/errors.js';
import { evaluate } from '../../../../shared/tools/evaluate/evaluate.js';
import { markdownTable } from '../../../../shared/tools/evaluate/markdown.js';
import { formatReports } from '../../../../shared/tools/evaluate/report.js';
import { parseEvaluationRow } from '../../../../shared/tools/evaluate/rows.js';
import { insertionSystems } from '../../../../shared/tools/evaluate/systems.js';

const languages = { from: 'fr', to: 'en' };
const row = (source: string, mt: string, reference?: string, targetLang?: string) =>
  parseEvaluationRow({ source, mt, reference, targetLang }, languages);

const tickets = (count: string): string => `The museum sold ${count} tickets in March.`;
const garbled = row('Le musée a vendu 450 billets en mars.', tickets('540'), tickets('450'));
const whole = row('Le train part à midi.', 'The train leaves at noon.', 'The train leaves at noon.');
const asIs = [{ label: 'default', options: {} }];

describe('evaluate', () => {
  it('compares a system with doing nothing, even one that is set to suggest', async () => {
    const [report] = await evaluate([garbled, whole], [{ label: 'mine', options: { mode: 'suggest' } }]);
    expect(report.systems).toMatchObject([{ label: 'mine', withError: 0.5, edited: 0.5, better: 1, worse: 0 }]);
    expect(report.unedited.TER.score.value).toBeCloseTo(100 / 12);
    expect(report.systems[0].scores.TER).toMatchObject({ score: { value: 0 }, change: { high: 0 } });
    expect(formatReports([report])).toMatch(/\| mine +\| 100\.00 \| 100\.00 \| +0\.00 \|.* 50\.0% \| 100\.0% \|/);
  });

  it('reports each pair apart, without the rows that have no reference', async () => {
    const chinese = row('Il pleut.', '下雨了。', '在下雨。', 'zh-CN');
    const reports = await evaluate([whole, chinese, row('Bonjour', 'Hello', ' '), garbled], asIs);
    expect(reports).toMatchObject([
      { pair: 'fr-en', rows: 2, sacrebleu: '--tokenize 13a' },
      { pair: 'fr-zh', rows: 1, sacrebleu: expect.stringContaining('--tokenize zh') },
    ]);
  });

  it('ignores case on request', async () => {
    const [{ unedited }] = await evaluate([{ ...whole, mt: whole.mt.toLowerCase() }], [], { lowercase: true });
    expect([unedited.BLEU.score.value, unedited.chrF.score.value]).toEqual([100, 100]);
  });

  it('gives every inserter the same corrections to place', async () => {
    const dropped = row('Le chien mange dans le jardin.', 'The eats in the garden.', 'The dog eats in the garden.');
    const [{ slots }] = await evaluate([dropped, whole], insertionSystems({}));
    const inserters = [
      { inserter: 'rule', withTies: { corrections: 1, exact: 1 } },
      { inserter: 'bayes', withTies: { corrections: 1, within1: 1 } },
      { inserter: 'ranker', withTies: { corrections: 1, exact: 1 } },
    ];
    expect(slots).toMatchObject({ rowsWithGold: 1, inserters });
  });
});

describe('a row', () => {
  const segment = { source: 'a', mt: 'b' };

  it.each([
    [
      { reference: 'c', references: ['', 'd'] },
      { references: ['c', 'd'], hasOmission: undefined },
    ],
    [{ omissions: [] }, { hasOmission: false }],
    [{ omissions: [], hasOmission: true }, { hasOmission: true }],
    [{ omissions: [{ start: 0, end: 1 }] }, { hasOmission: true }],
    [{ sourceLang: 'de_AT' }, { sourceLang: 'de', targetLang: 'en' }],
  ])('with %j is read as %j', (fields, expected) => {
    expect(parseEvaluationRow({ ...segment, ...fields }, languages)).toMatchObject(expected);
  });

  it.each([
    [{ references: 'c' }, languages, /"references"/],
    [{ reference: 'c'.repeat(20_001) }, languages, /limit of 20000/],
    [{ omissions: [{ start: 0 }] }, languages, /omissions\.0\.end/],
    [{ sourceLang: 'qq9' }, languages, /not a language/],
    [{}, {}, /--from and --to/],
  ])('is refused with its cause (%#)', (fields, settings, message) => {
    const parse = () => parseEvaluationRow({ ...segment, ...fields }, settings);
    expect(parse).toThrow(InputError);
    expect(parse).toThrow(message);
  });
});

it('aligns a table as plain text too', () => {
  expect(markdownTable(['Name', 'N'], [['a', '12']])).toBe('| Name |   N |\n| ---- | --: |\n| a    |  12 |');
});
