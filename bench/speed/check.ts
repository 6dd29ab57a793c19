// `lacuna check` twice on one project, the first time with an empty cache.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readSet } from '../../models/recipe/sets.js';
import { markdownTable } from '../../shared/tools/evaluate/markdown.js';
import { CLI } from '../local-aws/serve.js';
import { pullEncoder } from './editing.js';
import { type Measured, scaled } from './part.js';
import { saved } from './rows.js';
import { node } from './run.js';

const LANGUAGES = ['es', 'ja', 'ru', 'tr'];
const STRINGS = scaled(500);

/** A folder of JSON locale files, with each string's human translations. */
async function writeProject(folder: string): Promise<number> {
  const rows = (await readSet('ntrex-en-xx', 'fit')).filter(({ targetLang }) => LANGUAGES.includes(targetLang));
  const sources = [...new Set(rows.map(({ source }) => source))].slice(0, STRINGS);
  const keys = new Map(sources.map((source, at) => [source, `key${at}`]));
  const write = (language: string, texts: [source: string, text: string][]): number => {
    const entries = new Map(texts.flatMap(([source, text]) => (keys.has(source) ? [[keys.get(source), text]] : [])));
    saved(join(folder, `${language}.json`), JSON.stringify(Object.fromEntries(entries), undefined, 2));
    return entries.size;
  };
  mkdirSync(folder, { recursive: true });
  write(
    'en',
    sources.map((source) => [source, source]),
  );
  const counts = LANGUAGES.map((language) =>
    write(
      language,
      rows.filter(({ targetLang }) => targetLang === language).map(({ source, mt }) => [source, mt]),
    ),
  );
  return counts.reduce((sum, count) => sum + count);
}

export async function checkAgain(folder: string): Promise<Measured> {
  pullEncoder();
  const project = join(folder, 'locales');
  const segments = await writeProject(project);
  const env = { ...process.env, LACUNA_CACHE: join(folder, 'cache') };
  const [first, again] = [0, 1].map(() => node(1, [CLI, 'check', project, '--json'], { env }));
  if (first.stdout !== again.stdout) throw new Error('The cache changed the report.');
  const table = Object.entries({ First: first, Again: again }).map(([name, { seconds, megabytes }]) => [
    name,
    `${segments}`,
    seconds.toFixed(1),
    megabytes.toFixed(0),
  ]);
  return {
    details: markdownTable(['Run', 'Segments', 'CPU s', 'MB'], table),
    comparison: {
      job: '`check` again, on an unchanged project',
      against: 'The first run',
      ratios: [first.seconds / again.seconds],
    },
  };
}
