import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { localBackend } from '../../../../functions/http/local.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { applyEdits, createEditor, type EditorOptions, type Segment } from '../../../../shared/index.js';
import { MAIN, project } from '../../../cli/project.js';
import { loopback } from '../../loopback.js';

const model = await openModel();
const SOURCE =
  'Der Zug kam spät an, weil ein Sturm 3 Brücken beschädigt hatte, und viele Menschen warteten am Bahnhof.';
const MT = 'The train arrived late, and many people waited at the station.';
const CLAUSE = 'because a storm had damaged 3 bridges';
const WHOLE = `The train arrived late, ${CLAUSE}, and many people waited at the station.`;
const row = { source: SOURCE, mt: MT, sourceLang: 'de', targetLang: 'en' };

function editorWith(answer: string | Error, options: EditorOptions = {}) {
  const translate = vi.fn(async (_: { text: string }) => (answer instanceof Error ? Promise.reject(answer) : answer));
  const asked = () => translate.mock.calls.map(([{ text }]) => text);
  return { ...createEditor({ model, translator: { version: 'test', translate }, ...options }), asked };
}

describe('from a translator', () => {
  it.each<[string, string, string, string, string, string]>([
    ['de-en', SOURCE, MT, 'weil ein Sturm 3 Brücken beschädigt hatte', 'Because a storm had damaged 3 bridges.', WHOLE],
    [
      'fr-en',
      'Le musée ouvre demain. Les enfants peuvent-ils visiter le jardin gratuitement ? Les billets sont en vente.',
      'The museum opens tomorrow. Tickets are on sale.',
      'Les enfants peuvent-ils visiter le jardin gratuitement ?',
      'Can children visit the garden for free?',
      'The museum opens tomorrow. Can children visit the garden for free? Tickets are on sale.',
    ],
    [
      'en-zh',
      'The company opened a new factory last year, and its profits have grown rapidly in Europe.',
      '公司去年开设了一家新工厂。',
      'and its profits have grown rapidly in Europe',
      '其利润在欧洲迅速增长。',
      '公司去年开设了一家新工厂，其利润在欧洲迅速增长。',
    ],
  ])(
    'asks for the missing span alone, and puts it in its place: %s %#',
    async (pair, source, mt, span, answer, whole) => {
      const [from, to] = pair.split('-');
      const { edit, asked } = editorWith(answer, { from, to });
      const result = await edit({ source, mt });
      expect([asked(), result.output, applyEdits(mt, result.edits)]).toEqual([[span], whole, whole]);
      expect(result).toMatchObject({
        edits: [{ origin: 'translator', finding: 0 }],
        signature: expect.stringContaining('translator:test'),
      });
      expect((await edit({ source, mt: whole })).output).toBe(whole);
      expect(asked()).toHaveLength(1);
    },
  );

  it.each(['"_"', "'_'", '**_**', '`_`', '..._…', '*“_”*'])('takes the clause out of %s', async (wrapped) => {
    expect((await editorWith(wrapped.replace('_', CLAUSE)).edit(row)).output).toBe(WHOLE);
  });

  it.each([
    ['another number', 'because a storm had damaged 8 bridges'],
    ['a denial', 'because a storm had not damaged 3 bridges'],
    ['the source again', 'weil ein Sturm 3 Brücken beschädigt hatte'],
    ['the whole sentence', WHOLE],
    ['a refusal', 'Sorry, I am unable to help with that'],
    ['a preamble', `Translation: ${CLAUSE}`],
    ['a label', `English: ${CLAUSE}`],
    ['a greeting', `Sure! ${CLAUSE}`],
    ['emphasis', CLAUSE.replace('storm', '**storm**')],
    ['a remark', `${CLAUSE} (literally)`],
    ['a note', `${CLAUSE}\n\n(formal)`],
    ['new markup', `<img src="x">${CLAUSE}`],
    ['a new link', `${CLAUSE} https://example.com`],
  ])('leaves the segment as it was for %s', async (_, answer) => {
    expect(await editorWith(answer).edit(row)).toMatchObject({ output: MT, verdict: 'review' });
  });

  it('asks for less when the answer says again what the translation has', async () => {
    const source = 'Am Sonntag fährt die Mannschaft mit dem Bus zurück in die Stadt, müde, aber stolz auf ihre Arbeit.';
    const rest = 'the team goes back to the city by bus';
    const translate = async ({ text }: { text: string }) => (text.includes('Sonntag') ? `on Sunday ${rest}` : rest);
    const editor = createEditor({ model, translator: { version: 'test', translate } });
    const { output } = await editor.edit({ ...row, source, mt: 'On Sunday, tired but proud of their work.' });
    expect(output).toMatch(new RegExp(`^On Sunday,? ${rest}, tired but proud of their work.$`));
  });

  it('leaves it with a notice when the translator fails', async () => {
    const notices = ['The translator gave no text for a missing clause: down.'];
    expect(await editorWith(new Error('down')).edit(row)).toMatchObject({ output: MT, verdict: 'review', notices });
  });

  it('sends nothing for detection, or for findings that the caller left out', async () => {
    const { detect, insert, asked } = editorWith(CLAUSE);
    const [detected] = await detect([row]);
    await insert([{ ...row, findings: [] }]);
    expect(asked()).toEqual([]);
    expect(await insert([detected as Segment])).toMatchObject([{ output: WHOLE }]);
  });

  it('is used by the local server', async () => {
    const backend = await localBackend(
      { model, translator: { version: 'test', translate: async () => CLAUSE } },
      () => {},
    );
    expect((await createEditor(await backend.open(backend.defaults as never)).edit(row)).output).toBe(WHOLE);
  });
});

describe('from the corpus', () => {
  const corpusOf = (name: string, content: string) => join(project({ [name]: content }).folder, name);

  it("takes a memory's translation before it asks the translator", async () => {
    const corpus = corpusOf('memory.tsv', `de\ten\nweil ein Sturm 3 Brücken beschädigt hatte\t${CLAUSE}\n`);
    const { edit, asked } = editorWith('', { corpus, from: 'de', to: 'en' });
    expect([await edit(row), asked()]).toMatchObject([
      { output: WHOLE, edits: [{ origin: expect.stringContaining('memory.tsv') }] },
      [],
    ]);
  });

  it('only suggests a clause that merely has the right words, unless the preset is adequacy', async () => {
    const corpus = corpusOf('news.txt', `The road was closed, ${CLAUSE}.\nA storm damaged 3 houses.\n`);
    const safe = await createEditor({ model, corpus }).edit(row);
    expect([safe.output, safe.findings[0].suggestions]).toEqual([MT, expect.arrayContaining([`${CLAUSE}.`])]);
    expect((await createEditor({ model, corpus, preset: 'adequacy' }).edit(row)).output).toBe(WHOLE);
  });
});

describe('the command line', () => {
  it('calls the endpoint that its flags name', async () => {
    const { url } = await loopback((response) =>
      response.end(JSON.stringify({ choices: [{ message: { content: CLAUSE } }] })),
    );
    const { folder } = project({ 'rows.jsonl': JSON.stringify(row) });
    const args = [MAIN, 'edit', 'rows.jsonl', '--translator', url, '--translator-model', 'small'];
    expect(JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout).output).toBe(WHOLE);
  });

  it.each([
    ['', { 'lacuna.config.json': '{"translator":"amazon"}' }, '"translator" is not an option'],
    [' --translator deepl', {}, '--translator takes amazon, or an address'],
    [' --translator-model small', {}, 'needs --translator'],
  ])('refuses%s %j', (flags, files, message) => {
    const { status, stderr } = project({ 'rows.jsonl': JSON.stringify(row), ...files }).lacuna(
      `edit rows.jsonl${flags}`,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
