import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import {
  applyEdits,
  createEditor,
  type EditorOptions,
  type Result,
  type Segment,
  type TranslationRequest,
} from '../../../../shared/index.js';
import { project } from '../../../cli/project.js';

const model = await openModel();
const base = { model, from: 'de', to: 'en' };
const SOURCES = [
  'Das Museum öffnet morgen.',
  'Der Zug kam spät an, weil ein Sturm 3 Brücken beschädigt hatte, und viele Menschen warteten am Bahnhof.',
  'Die Kinder spielen im Garten.',
];
const [FIRST, LAST] = ['The museum  opens tomorrow.', 'The kids play in the garden.'];
const SHORT = 'The train arrived late, and many people waited at the station.';
const WHOLE = 'The train was late because a storm had damaged 3 bridges, and many people waited at the station.';
const OTHER = `Tomorrow the museum opens. ${WHOLE} The children are playing in the garden.`;
const RIGHT = `${FIRST} ${WHOLE} ${LAST}`;
const source = SOURCES.join(' ');
const row = { source, mt: `${FIRST} ${SHORT} ${LAST}` };

const WRECKS = [
  ['empty', ''],
  ['copied', source],
  ['looping', 'The museum opens, '.repeat(12)],
  ['in another language', 'Le musée ouvre demain et les enfants jouent dans le jardin avec leurs parents.'],
  ['refused', 'I am sorry, but I cannot help with copyrighted material. Please ask me a different question.'],
];

const edit = (segment: Segment, options: EditorOptions = {}): Promise<Result> =>
  createEditor({ ...base, ...options }).edit(segment);

function withTranslator(answers: (string | Error)[], options: EditorOptions = {}) {
  const asked: TranslationRequest[] = [];
  const translate = async (request: TranslationRequest): Promise<string> => {
    const answer = answers[Math.min(asked.push(request), answers.length) - 1];
    return answer instanceof Error ? Promise.reject(answer) : answer;
  };
  return { ...createEditor({ ...base, translator: { version: 'test', translate }, ...options }), asked };
}

describe('from alternatives', () => {
  it('swaps the faulty sentence, and keeps the bytes of the others', async () => {
    expect(await edit({ ...row, alternatives: [OTHER] })).toMatchObject({
      output: RIGHT,
      verdict: 'edited',
      edits: [{ kind: 'replace', text: WHOLE, origin: 'alternative', finding: 0 }],
    });
  });

  it.each([' ', '\n', '\r\n\r\n'])('puts any missing sentence in, between %j', async (space) => {
    const sentences = [FIRST, WHOLE, LAST];
    for (const dropped of sentences) {
      const mt = sentences.filter((sentence) => sentence !== dropped).join(space);
      const result = await edit({ source: SOURCES.join(space), mt, alternatives: [sentences.join(' ')] });
      expect(result).toMatchObject({ output: sentences.join(space), edits: [{ kind: 'insert' }] });
    }
  });

  it('puts no space between Chinese sentences', async () => {
    const english = 'The company opened a new factory last year. Its profits have grown rapidly in Europe.';
    const alternatives = ['该公司去年新开了一家工厂。其利润在欧洲迅速增长。'];
    const result = await edit(
      { source: english, mt: '公司去年开设了一家新工厂。', alternatives },
      { from: 'en', to: 'zh' },
    );
    expect(result.output).toBe('公司去年开设了一家新工厂。其利润在欧洲迅速增长。');
  });

  it('keeps the script of the translation', async () => {
    const english = 'The company opened a new factory. Its profits have grown rapidly in Europe.';
    const segment = {
      source: english,
      mt: '公司開設了一家新工廠。',
      alternatives: ['公司开设了一家新工厂。其利润在欧洲迅速增长。'],
    };
    expect((await edit(segment, { from: 'en', to: 'zh-TW' })).output).toBe(
      '公司開設了一家新工廠。其利潤在歐洲迅速增長。',
    );
  });

  it('does not take the script from a rejected translation', async () => {
    const segment = {
      source: 'The company opened a new factory.',
      mt: '這個'.repeat(30),
      alternatives: ['公司开设了一家新工厂。'],
    };
    expect((await edit(segment, { from: 'en', to: 'zh' })).output).toBe(segment.alternatives[0]);
  });

  it("keeps the translation's marks in a quotation that runs on", async () => {
    const quoted = { source: `„${SOURCES[0]} ${SOURCES[1]}“`, mt: `“${FIRST} ${SHORT}”` };
    expect((await edit({ ...quoted, alternatives: [`"${FIRST} ${WHOLE}"`] })).output).toBe(`“${FIRST} ${WHOLE}”`);
  });

  it.each(WRECKS)('replaces a row that is %s', async (_, mt) => {
    const result = await edit({ source, mt, alternatives: ['', 'No idea.', OTHER] });
    expect(result).toMatchObject({ output: OTHER, verdict: 'edited', edits: [{ origin: 'alternative:3' }] });
    expect(result.findings[result.edits[0].finding as number].severity).not.toBe('minor');
    expect(result.secondOpinion?.turnedDown).toMatchObject([
      { origin: 'alternative:1', reason: 'it is empty' },
      { origin: 'alternative:2', reason: 'it does not translate this text' },
    ]);
  });

  it.each([
    [
      'It has been a long time since I visited my parents.',
      '我已经很久没有看望父母了。',
      '自从我看望父母以来已经很长时间了。',
    ],
    ['The doctor advises against drinking coffee at night.', '医生建议晚上不要喝咖啡。', '医生建议反对在晚上喝咖啡。'],
  ])('keeps a negation that the translator added: %j', async (english, mt, literal) => {
    const result = await edit({ source: english, mt, alternatives: [literal] }, { from: 'en', to: 'zh' });
    expect(result.output).toBe(mt);
  });

  it('swaps a sentence that lost a limiting word or a mention, for one that has it', async () => {
    const limited = {
      source: 'The company plans to open up to 160 new shops next year.',
      mt: 'Das Unternehmen plant, im nächsten Jahr 160 neue Geschäfte zu eröffnen.',
      alternatives: ['Das Unternehmen plant, im nächsten Jahr bis zu 160 neue Geschäfte zu eröffnen.'],
    };
    expect((await edit(limited, { from: 'en', to: 'de' })).output).toBe(limited.alternatives[0]);
    const post = {
      source: '@reader7 I bought a new book today.',
      mt: '@读者7 我今天买了一本新书。',
      alternatives: ['@reader7 我今天买了一本新书。'],
    };
    expect((await edit(post, { from: 'en', to: 'zh' })).output).toBe(post.alternatives[0]);
  });

  it('puts back a run of words that only the alternative has, and takes none out', async () => {
    const segment = {
      source:
        'With modern software it is easier than ever to write, correct and print your letters and send them to friends.',
      mt: 'Mit moderner Software ist es leichter denn je, Ihre Briefe an Freunde zu schicken.',
    };
    const whole =
      'Mit moderner Software ist es leichter denn je, Ihre Briefe zu schreiben, zu korrigieren, zu drucken und an Freunde zu schicken.';
    const pair = { from: 'en', to: 'de' };
    expect((await edit({ ...segment, alternatives: [whole] }, pair)).output).toBe(whole);
    expect((await edit({ ...segment, mt: whole, alternatives: [segment.mt] }, pair)).edits).toEqual([]);
  });

  it('gives a sound sentence with a damaged mention the smaller edit', async () => {
    const segment = { source: `@anna_b ${SOURCES[2]}`, mt: `@ anna_b ${LAST}` };
    const alternatives = ['@anna_b The children are playing in the garden.'];
    expect(await edit({ ...segment, alternatives })).toMatchObject({ edits: [{ origin: 'markup' }] });
  });

  it('leaves a right translation alone', async () => {
    const result = await edit({ source, mt: RIGHT, alternatives: [OTHER, row.mt] });
    expect([result.verdict, result.secondOpinion]).toEqual(['ok', undefined]);
  });

  it('takes no sentence that loses a placeholder or a term', async () => {
    const tagged = { source: source.replace('3', '{count}'), mt: row.mt };
    expect((await edit({ ...tagged, alternatives: [OTHER] })).edits).toEqual([]);
    expect((await edit({ ...tagged, alternatives: [OTHER.replace('3', '{count}')] })).output).toContain('{count}');
    const glossary = [{ source: 'Zug', target: 'train' }];
    expect(await edit({ ...row, alternatives: [OTHER.replace('train', 'railcar')] }, { glossary })).toMatchObject({
      output: row.mt,
      secondOpinion: { turnedDown: [{ reason: 'it does not keep the terms' }] },
    });
  });

  it.each<EditorOptions>([{ minConfidence: 1 }, { repair: ['number'] }])('only suggests under %j', async (options) => {
    const { output, findings } = await edit({ ...row, alternatives: [OTHER] }, options);
    const { target, suggestions } = findings.find(({ kind }) => kind === 'alternative') ?? {};
    const splice = { start: 0, end: 0, ...target, text: suggestions?.[0] ?? '' };
    expect([output, applyEdits(row.mt, [splice])]).toEqual([row.mt, RIGHT]);
  });

  it.each<Segment>([
    { ...row, alternatives: [OTHER] },
    { source: 'Wir haben am Montag und Dienstag geöffnet.', mt: 'We are open on Monday.' },
    { source: 'Hallo {name}, willkommen zurück!', mt: 'Hello, welcome back!' },
  ])('gives the same risk whichever repairs are allowed: $mt', async (segment) => {
    const [all, ...fewer] = await Promise.all(
      [{}, { repair: ['term' as const] }, { minConfidence: 1 }].map((options) => edit(segment, options)),
    );
    expect(all.edits).not.toEqual([]);
    expect(fewer).toMatchObject(fewer.map(() => ({ edits: [], risk: all.risk })));
  });

  it('only suggests where words cannot be aligned', async () => {
    const result = await edit({ source, mt: '', alternatives: [OTHER] }, { from: 'lb', encoder: false });
    expect(result).toMatchObject({ output: '', verdict: 'retranslate', findings: [{ suggestions: [OTHER] }] });
  });

  it.each([row.mt, ''])('gives the same by detect and insert as by edit: %j', async (mt) => {
    const { detect, insert } = createEditor(base);
    const segment = { source, mt, alternatives: [OTHER] };
    const [{ output, edits, verdict }, detected] = [await edit(segment), await detect([segment])];
    expect(await insert(detected as Segment[])).toMatchObject([{ output, edits, verdict }]);
  });

  it('gives only the sentences that it was given, each once and in order', async () => {
    const sentences = [FIRST, WHOLE, LAST];
    const editor = createEditor(base);
    const property = fc.asyncProperty(
      fc.subarray(sentences, { minLength: 1 }),
      fc.shuffledSubarray(sentences),
      async (own, other) => {
        const mt = own.join(' ');
        const { output, edits } = await editor.edit({ source, mt, alternatives: [other.join(' ')] });
        expect(applyEdits(mt, edits)).toBe(output);
        expect(sentences.filter((one) => own.includes(one) || output.includes(one)).join(' ')).toBe(output);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('from the memory', () => {
  it.each([
    [SOURCES[1], '', WHOLE],
    [source, `${FIRST} ${LAST}`, RIGHT],
  ])('fills a gap before the translator is asked: %#', async (text, mt, output) => {
    const corpus = join(project({ 'memory.tsv': `de\ten\n${SOURCES[1]}\t${WHOLE}\n` }).folder, 'memory.tsv');
    const { edit, asked } = withTranslator([''], { corpus });
    expect([await edit({ source: text, mt }), asked]).toMatchObject([
      { output, edits: [{ origin: expect.stringContaining('memory.tsv') }] },
      [],
    ]);
  });
});

describe('from a translator', () => {
  it('sends the sentence with its notes, and nothing for a right translation', async () => {
    const { edit, asked } = withTranslator([WHOLE], { glossary: [{ source: 'Zug', target: 'train' }] });
    expect(await edit(row)).toMatchObject({
      output: RIGHT,
      edits: [{ origin: 'translator', finding: 0 }],
      secondOpinion: { calls: 1 },
      signature: expect.stringContaining('translator:test'),
    });
    await edit({ source, mt: RIGHT });
    expect(asked).toEqual([
      {
        text: SOURCES[1],
        from: 'de',
        to: 'en',
        before: SOURCES[0],
        beforeTranslated: FIRST,
        after: SOURCES[2],
        terms: [{ source: 'Zug', target: 'train' }],
        problems: [expect.stringMatching(/^It left out ".*Sturm/)],
      },
    ]);
  });

  it('is not asked for what an alternative repairs, what may not be repaired, or detection', async () => {
    const [free, limited] = [withTranslator([WHOLE]), withTranslator([WHOLE], { repair: ['number'] })];
    await Promise.all([free.edit({ ...row, alternatives: [OTHER] }), free.detect([row]), limited.edit(row)]);
    expect([free.asked, limited.asked]).toEqual([[], []]);
  });

  it.each(['"_"', '**_**', '```\n_\n```', 'Sure! Here is the translation:\n\n_', 'English: _'])(
    'takes the sentence out of %j',
    async (wrapped) => {
      expect((await withTranslator([wrapped.replace('_', WHOLE)]).edit(row)).output).toBe(RIGHT);
    },
  );

  it('asks once more with the reason, and caches only what it accepts', async () => {
    const setMany = vi.fn();
    const cache = { getMany: async () => new Map(), setMany };
    const { edit, asked } = withTranslator([WHOLE.replace('3', '8'), WHOLE], { cache });
    expect(await edit(row)).toMatchObject({ output: RIGHT, secondOpinion: { calls: 2, turnedDown: [{}] } });
    expect(asked[1].problems?.at(-1)).toBe('Your last answer was turned down: it has a wrong number.');
    expect(setMany.mock.calls.map(([entries]) => [...entries.values()])).toEqual([[WHOLE]]);
  });

  it('asks once for rows that are alike', async () => {
    const { editBatch, asked } = withTranslator([WHOLE]);
    expect([await editBatch([row, row]), asked.length]).toMatchObject([[{ output: RIGHT }, { output: RIGHT }], 1]);
  });

  it.each([
    ['another number', WHOLE.replace('3', '8')],
    ['a denial', WHOLE.replace('had damaged', 'had not damaged')],
    ['the same issue', SHORT],
    ['the source again', SOURCES[1]],
    ['the next sentence', LAST],
    ['its neighbours too', OTHER],
    ['a refusal', 'Sorry, I am unable to help with that.'],
    ['a question', 'Please provide the complete sentence you would like translated.'],
    ['a remark', `${WHOLE} (literally)`],
    ['talk', `${WHOLE} Trains are a lovely way to travel.`],
    ['talk after a quotation mark', `${WHOLE.slice(0, -1)}" please provide the complete sentence you want.`],
    ['talk in its words', `${WHOLE} Many people wait for the late train.`],
    ['talk after a comma', `${WHOLE.slice(0, -1)}, hope this helps!`],
    ['talk after a dash', `${WHOLE.slice(0, -1)} – enjoy your day.`],
    ['talk with nothing before it', `${WHOLE.slice(0, -1)} Do you need anything else?`],
    ['a question of small words', `${WHOLE} Is that it?`],
    ['a sign-off in its words', `${WHOLE.slice(0, -1)}, enjoy the train!`],
    ['a word of talk', `${WHOLE} Yes.`],
    ['a lead-in with no colon', `No problem, t${WHOLE.slice(1)}`],
    ['the name of its language', `In English t${WHOLE.slice(1)}`],
    ['emphasis', WHOLE.replace('storm', '**storm**')],
    ['new markup', `<img src="x">${WHOLE}`],
    ['a new link', `${WHOLE} https://example.com`],
  ])('changes nothing for %s', async (_, answer) => {
    const { edit, asked } = withTranslator([answer]);
    expect([await edit(row), asked.length]).toMatchObject([{ output: row.mt, verdict: 'review' }, 2]);
    expect(await edit({ source: SOURCES[1], mt: '' })).toMatchObject({ output: '', verdict: 'retranslate' });
  });

  it("replaces a sentence left untranslated, but not by a neighbour's that has most of the same words", async () => {
    const german = (what: string): string => `Die Regierung hat keine neuen ${what} im Norden des Landes gebaut.`;
    const english = (what: string): string => `The government has built no new ${what} in the north of the country.`;
    const segment = {
      source: `${german('Schulen')} ${german('Straßen')}`,
      mt: `${german('Schulen')} ${english('roads')}`,
    };
    const [right, wrong] = await Promise.all(
      ['schools', 'roads'].map((what) => withTranslator([english(what)]).edit(segment)),
    );
    expect([right.output, wrong.output]).toEqual([`${english('schools')} ${english('roads')}`, segment.mt]);
  });

  it.each(['https://example.com/hilfe', '@anna_b'])('is not asked about %s alone, which is copied', async (text) => {
    const { edit, asked } = withTranslator(['Hello']);
    expect([await edit({ source: text, mt: 'Contact us, '.repeat(12) }), asked]).toMatchObject([
      { output: text, edits: [{ origin: 'source' }] },
      [],
    ]);
  });

  it('repairs one branch of a plural, and never flattens one', async () => {
    const message = (one: string, other: string) => `{n, plural, one {${one}} other {${other}}}`;
    const plural = message(SOURCES[1], SOURCES[2]);
    expect(await withTranslator([WHOLE]).edit({ source: plural, mt: message(SHORT, LAST) })).toMatchObject({
      output: message(WHOLE, LAST),
      secondOpinion: { calls: 1 },
    });
    for (const answer of [LAST, `${WHOLE} ${LAST}`])
      expect(await withTranslator([answer]).edit({ source: plural, mt: '' })).toMatchObject({ output: '' });
  });

  it('is not asked where its answer could not be checked', async () => {
    const { edit, asked } = withTranslator([OTHER], { from: 'lb', encoder: false });
    const { output, notices } = await edit({ source, mt: '' });
    expect([output, asked, notices?.at(-1)]).toEqual(['', [], expect.stringContaining('cannot be checked for lb-en')]);
  });

  it('leaves a notice when it fails, or its budget is spent', async () => {
    expect((await withTranslator([new Error('down')]).edit(row)).notices).toEqual([
      'The translator gave no second opinion: down.',
    ]);
    const { edit, asked } = withTranslator([SHORT], { translatorBudget: { calls: 1 } });
    expect([(await edit(row)).notices, asked.length]).toEqual([[expect.stringContaining('budget is spent')], 1]);
  });
});
