import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { InputError } from '../../../../shared/base/errors.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { saveParts } from '../../../../shared/base/models/save.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { parseConllu } from '../../../../shared/language/tagger/conllu.js';
import { trainTagger } from '../../../../shared/language/tagger/train.js';
import { analyse, model } from '../analysis/load.js';

const row = (id: string | number, form: string, tag: string): string => [id, form, '_', tag, ...'______'].join('\t');

const block = (tagged: string): string[] => [
  ...tagged.split(' ').map((word, at) => row(at + 1, ...(word.split('/') as [string, string]))),
  '',
];

describe('the embedded taggers', () => {
  it.each([
    ['en', 'They book a room in Paris.', 'PRON VERB DET NOUN ADP PROPN PUNCT'],
    ['en', 'she read the old book in paris .', 'PRON VERB DET ADJ NOUN ADP PROPN PUNCT'],
    ['fr', 'Elle ferme la porte de la ferme.', 'PRON VERB DET NOUN ADP DET NOUN PUNCT'],
    ['de', 'Wir essen das gute Essen.', 'PRON VERB DET ADJ NOUN PUNCT'],
    ['zh', '他在北京买了3本书。', 'PRON ADP PROPN VERB PART NUM NOUN NOUN PUNCT'],
    ['ar', 'وصل الوزير إلى بيته.', 'VERB NOUN ADP NOUN PRON PUNCT'],
  ])('%s: %s', async (code, text, expected) => {
    expect((await analyse(code, text)).tokens.map(({ tag }) => tag).join(' ')).toBe(expected);
  });
});

describe('parseConllu', () => {
  it('reads text and multiword tokens, and skips empty nodes', async () => {
    const lines = ['# id = 1', '# text = Al mar', row('1-2', 'Al', '_'), row(1, 'A', 'ADP'), row(2, 'el', 'DET')];
    expect(await parseConllu([...lines, row('2.1', 'va', 'VERB'), row(3, 'mar', 'NOUN')], 'es.conllu')).toEqual([
      {
        text: 'Al mar',
        words: [
          {
            surface: 'Al',
            pieces: [
              { form: 'A', tag: 'ADP' },
              { form: 'el', tag: 'DET' },
            ],
          },
          { surface: 'mar', pieces: [{ form: 'mar', tag: 'NOUN' }] },
        ],
      },
    ]);
  });

  it.each([
    [['', 'just some text'], 'es.conllu, line 2 is not CoNLL-U'],
    [[row(1, 'mar', 'NN')], 'es.conllu, line 1 has "NN" in column 4'],
    [[row(1, 'mar', '_')], 'es.conllu has no words with a UPOS tag'],
    [[], 'es.conllu has no words with a UPOS tag'],
  ])('refuses %j', async (lines, message) => {
    await expect(parseConllu(lines, 'es.conllu')).rejects.toThrow(message);
  });

  it('throws only input errors', async () => {
    const ids = fc.constantFrom('0', '1', '2', '1-2', '3-1', '1.1', 'x');
    const rows = fc.tuple(ids, fc.string(), fc.constantFrom('NOUN', '_')).map((fields) => row(...fields));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(rows, rows, fc.constantFrom('', '# text = a'))), (lines) =>
        parseConllu(lines, 'fuzz').then(
          (sentences) => sentences.length > 0,
          (error) => error instanceof InputError,
        ),
      ),
    );
  });
});

it("tags a new language with the user's tagger, which is the same each time it is trained", async () => {
  const lines = ['gato', 'perro', 'sol', 'mar'].flatMap((noun) =>
    ['come', 'duerme', 'brilla'].flatMap((verb) => block(`aquel/DET ${noun}/NOUN ${verb}/VERB ./PUNCT`)),
  );
  const treebank = await parseConllu(lines, 'es.conllu');
  const part = await trainTagger(model, 'es', treebank);
  expect(Buffer.compare((await trainTagger(model, 'es', treebank)).bytes, part.bytes)).toBe(0);

  const folder = await mkdtemp(join(tmpdir(), 'lacuna-tagger-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await saveParts(folder, [part]);
  const { tokens } = (await loadLanguage(await openModel(folder), 'es')).analyse('aquel pez duerme.');
  expect(tokens.map(({ tag }) => tag)).toEqual(['DET', 'NOUN', 'VERB', 'PUNCT']);
  expect(tokens.map(({ content }) => content)).toEqual([false, true, true, false]);
});
