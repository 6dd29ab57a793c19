import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { loadLexicon } from '../../../../shared/language/lexicon/load.js';
import { type TrainOptions, trainModel } from '../../../../shared/tools/train/train-model.js';
import { project } from '../../../cli/project.js';

const NOUNS = Object.entries({ perro: 'dog', contrato: 'contract', jardín: 'garden', libro: 'book' });
const VERBS = Object.entries({ vemos: 'see', necesitamos: 'need', queremos: 'want' });
const PAIRS = NOUNS.flatMap(([nombre, noun]) =>
  VERBS.map(([verbo, verb]) => [`Y ${verbo} el ${nombre} de la escuela.`, `And we ${verb} the ${noun} of the school.`]),
);
const column = (side: number): string => PAIRS.map((pair) => `${pair[side]}\n`).join('');

const FILES = {
  'pairs.tsv': PAIRS.map((pair) => `${pair.join('\t')}\n`).join(''),
  'pairs.jsonl': PAIRS.map(([source, target]) => `${JSON.stringify({ source, target })}\n`).join(''),
  'text.es': column(0),
  'text.en': column(1),
  'short.en': 'One line.\n',
  links: '1-2 3-4\n'.repeat(PAIRS.length),
  'short.links': '0-0\n',
  'terms.csv': 'en,es\ndog,perro\n',
  table: 'perro ||| dog ||| 1 1 1 1\nperro ||| the dog ||| 1 1 1 1\n',
  'broken.jsonl': '{"source":"Hola","target":"Hello"}\n{"source":\n',
  'es.conllu': '# text = perro\n1\tperro\tperro\tNOUN\t_\t_\t0\troot\t_\t_\n\n',
  'en.arpa': '\\data\\\nngram 1=1\n\n\\1-grams:\n-1\tdog\n\n\\end\\\n',
};

function setUp() {
  const { folder, ...rest } = project(FILES);
  const output = join(folder, 'model');
  const train = (options: Partial<TrainOptions>) => {
    const placed = JSON.parse(JSON.stringify(options), (_, value) =>
      Object.hasOwn(FILES, value) && !Array.isArray(value) ? join(folder, value) : value,
    );
    return trainModel({ from: 'es', to: 'en', output, ...placed });
  };
  return { ...rest, output, train };
}

test.each<Partial<TrainOptions>>([
  { parallel: ['pairs.tsv'] },
  { parallel: ['pairs.jsonl'] },
  { source: 'text.es', target: 'text.en', alignments: 'links' },
  { from: 'en', to: 'es', source: 'text.en', target: 'text.es' },
  { dictionary: ['terms.csv'] },
  { phraseTable: 'table' },
])('trains a new pair from %j', async (options) => {
  const { train, output } = setUp();
  await train(options);
  const model = await openModel(output);
  const stem = (await loadLanguage(model, 'es')).stem('perro');
  expect((await loadLexicon(model, 'es', 'en'))?.translations([stem]).map(({ text }) => text)).toEqual(['dog']);
});

test('a little text gives a new language a model, and leaves an embedded one', async () => {
  const { parts, notices } = await setUp().train({ parallel: ['pairs.tsv'], monolingual: ['text.en'] });
  expect(parts.map(({ name }) => name)).toEqual(['lexicon.es-en', 'lm.es']);
  expect(notices).toEqual([expect.stringContaining('The English language model stays as it is')]);
});

test('takes an ARPA model and a treebank', async () => {
  const { parts } = await setUp().train({ arpa: 'en.arpa', sourceTreebank: ['es.conllu'] });
  expect(parts.map(({ name }) => name)).toEqual(['lm.en', 'tagger.es']);
});

test.each<[Partial<TrainOptions>, RegExp]>([
  [{}, /nothing to train on/],
  [{ to: 'Spanish' }, /both Spanish/],
  [{ source: 'text.es' }, /go together/],
  [{ source: 'text.es', target: 'short.en' }, /has 12 lines and .*short.en has 1/],
  [{ source: 'text.en', target: 'text.es' }, /text.en looks like English, not Spanish/],
  [{ source: 'text.es', target: 'text.en', alignments: 'short.links' }, /12 lines and .*short.links has 1/],
  [{ parallel: ['broken.jsonl'] }, /broken.jsonl, line 2/],
  [{ parallel: ['pairs.tsv'], output: 'table' }, /table is a file/],
])('refuses %j and writes nothing', async (options, message) => {
  const { train, output } = setUp();
  await expect(train(options)).rejects.toThrow(message);
  expect(existsSync(output)).toBe(false);
});

test('refuses lines that are out of step', async () => {
  const { write, output } = setUp();
  const row = 'Le gouvernement achète une grande maison demain.\tThe dog is eating his dinner in the garden.\n';
  write('shifted.tsv', row.repeat(20));
  const parallel = [join(output, '..', 'shifted.tsv')];
  await expect(trainModel({ from: 'fr', to: 'en', parallel, output })).rejects.toThrow(/lines are in step/);
});

test('the command reports its parts, and a failed run leaves the model as it was', () => {
  const { lacuna, read, output } = setUp();
  expect(lacuna('train pairs.tsv --from es --to en -o model').stderr).toMatch(/^lexicon.es-en: 12 sentence pairs/);
  const before = [readdirSync(output), read('model/manifest.json')];
  expect(lacuna('train pairs.tsv --arpa table --from es --to en -o model').status).toBe(2);
  expect([readdirSync(output), read('model/manifest.json')]).toEqual(before);
});
