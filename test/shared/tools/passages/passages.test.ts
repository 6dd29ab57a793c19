import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Span } from '../../../../shared/base/contract.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { applyEdits } from '../../../../shared/base/text/spans.js';
import { createEditor } from '../../../../shared/index.js';
import { type Passage, passageSchema } from '../../../../shared/tools/passages/contract.js';
import { createPassageEditor } from '../../../../shared/tools/passages/passages.js';
import { project } from '../../../cli/project.js';
import { readCases } from '../../pipeline/cases.js';

const model = await openModel();
const options = { model, from: 'zh', to: 'en', preset: 'adequacy' };
const DROPPED = { source: '财务部需要合同和预算。', mt: 'The finance department needs the contract.' };
const WHOLE = { source: '这位医生买了一辆汽车。', mt: 'The physician bought a car.' };

async function passage(row: typeof DROPPED, question?: string, mode?: 'suggest'): Promise<Passage> {
  return passageSchema.parse((await createPassageEditor({ ...options, mode })([row], { question }))[0]);
}

const cut = (text: string, span?: Span) => span && text.slice(span.start, span.end);
const shown = ({ highlights = [], source, output }: Passage) =>
  highlights.map((one) => [one.word, cut(output, one.output), cut(source, one.source), one.restored]);

it('leaves correct translations alone by default, with or without a question, and still gives terms', async () => {
  const rows = readCases('correct');
  const edit = createPassageEditor({ model });
  const [indexed, asked] = [await edit(rows), await edit(rows, { question: 'Is it expensive or cheap?' })];
  const safe = (await createEditor({ model }).editBatch(rows)).map(({ output }) => output);
  for (const results of [indexed, asked]) expect(results.map(({ output }) => output)).toEqual(safe);
  expect(indexed.flatMap(({ terms }) => terms).length).toBeGreaterThan(0);
});

describe('with a question', () => {
  it('restores its word, and links each highlight to the source', async () => {
    const result = await passage(DROPPED, 'Which contracts and budgets?');
    expect(shown(result)).toEqual([
      ['contracts', 'contract', '合同', false],
      ['budgets', expect.stringMatching(/^budgets?$/), '预算', true],
    ]);
    expect(result.signature).toContain('adequacy');
    expect(applyEdits(result.mt, result.edits)).toBe(result.output);
  });

  it('restores more with it than without, and nothing that it does not ask about', async () => {
    const nouns = Object.entries({
      石油: 'oil',
      资源: 'resources',
      技术: 'technology',
      市场: 'market',
      教育: 'education',
      环境: 'environment',
      经济: 'economic',
      能源: 'energy',
      税收: 'revenue',
      住房: 'accommodation',
      交通: 'transport',
      卫生: 'hygiene',
    });
    const frames = [
      ['他们昨天讨论了_方面的问题。', 'They discussed the issues yesterday.'],
      ['政府公布了新的_政策。', 'The government announced a new policy.'],
      ['这份报告认为，_状况正在改善。', 'The report says that things are getting better.'],
    ];
    let gained = 0;
    for (const [source, mt] of frames) {
      for (const [chinese, english] of nouns) {
        const row = { source: source.replace('_', chinese), mt };
        const { output } = await passage(row);
        expect((await passage(row, 'Any elephant?')).output).toBe(output);
        gained += +(await passage(row, english)).output.includes(english) - +output.includes(english);
      }
    }
    expect(gained).toBeGreaterThan(0);
  });

  it('points at the source for a word that is said otherwise, and adds nothing', async () => {
    const result = await passage(WHOLE, 'What about the doctor and the elephant?');
    expect(result.output).toBe(WHOLE.mt);
    expect(shown(result)).toEqual([['doctor', undefined, '医生', false]]);
  });

  it('chooses among the senses of a word', async () => {
    const row = { source: '他昨天去了医院，把发票丢了。', mt: 'He went to the hospital yesterday and lost it.' };
    const [indexed, asked] = [
      await passage(row, undefined, 'suggest'),
      await passage(row, 'Which invoice?', 'suggest'),
    ];
    expect(indexed.terms?.map(({ text }) => text)).toEqual(expect.arrayContaining(['invoice', 'receipt', 'bill']));
    expect(shown(asked)).toEqual([['invoice', undefined, '发票', false]]);
    expect(asked.findings[0].suggestions[0]).toMatch(/invoice/);
  });

  it('changes no text when it only suggests', async () => {
    const result = await passage(DROPPED, 'Any budget?', 'suggest');
    expect(result.output).toBe(DROPPED.mt);
    expect(shown(result)).toEqual([['budget', undefined, '预算', false]]);
  });

  it('refuses one that is too long', async () => {
    await expect(passage(WHOLE, 'why '.repeat(501))).rejects.toThrow('2000');
  });
});

describe('with none', () => {
  it('weighs a dropped word over another way to say one that is there', async () => {
    const { terms = [] } = await passage(
      { source: `${WHOLE.source}${DROPPED.source}`, mt: `${WHOLE.mt} ${DROPPED.mt}` },
      ' ',
      'suggest',
    );
    const weight = (word: string) => terms.find(({ text }) => text.startsWith(word))?.weight ?? 0;
    expect(weight('budget')).toBeGreaterThan(weight('automobile'));
    expect(weight('doctor')).toBeGreaterThan(0);
    expect(weight('contract')).toBe(0);
    expect(terms).toEqual(terms.toSorted((a, b) => b.weight - a.weight));
  });

  it("gives a name's spellings", async () => {
    const { terms } = await passage(
      { source: '记者昨天采访了卡扎菲。', mt: 'The reporter interviewed Kazafei yesterday.' },
      undefined,
      'suggest',
    );
    expect(terms).toContainEqual(
      expect.objectContaining({
        kind: 'name',
        text: expect.stringMatching(/^[GQK]h?add?h?afi$/),
        source: { start: 7, end: 10 },
      }),
    );
  });
});

it('fails a bad passage alone, and takes empty ones', async () => {
  const rows = [{ source: '你好' }, { source: '', mt: '' }, { source: '预算', mt: '' }] as (typeof WHOLE)[];
  for (const question of [undefined, 'budget']) {
    const outcomes = await createPassageEditor(options)(rows, { question });
    expect(outcomes.map((one) => one.error !== undefined)).toEqual([true, false, false]);
  }
});

it('reads its corpus once, whatever the questions', async () => {
  const corpus = join(project({ 'a.txt': WHOLE.mt }).folder, 'a.txt');
  const edit = createPassageEditor({ ...options, corpus });
  await edit([WHOLE]);
  rmSync(corpus);
  expect(await edit([WHOLE], { question: 'Which car?' })).toMatchObject([{ highlights: [{ word: 'car' }] }]);
});
