import { join } from 'node:path';
import { encoderFolder, isStored } from '../../shared/alignment/encoder/file.js';
import { openModel } from '../../shared/base/models/model.js';
import { loadLanguage } from '../../shared/language/index.js';
import { markdownTable } from '../../shared/tools/evaluate/markdown.js';
import { quantile } from '../local-aws/measure.js';
import { CLI } from '../local-aws/serve.js';
import { simalignSpeeds } from './peers.js';
import { type BenchRow, jsonLines, rowsOf, SETS, saved } from './rows.js';
import { lacuna, pinned } from './run.js';

/** The slower a program, the fewer of the same rows it gets. */
const ROWS = { embedded: 4000, encoder: 200, simalign: 30 };
const LONG_FILE = 20_000;
const COLD_STARTS = 5;

const editing = (folder: string, rows: readonly BenchRow[], cores: number, ...flags: string[]) =>
  lacuna(cores, 'edit', saved(join(folder, 'rows.jsonl'), jsonLines(rows)), ...flags);

async function besideSimalign(folder: string, count: number, ...flags: string[]): Promise<string> {
  const model = await openModel();
  const words = async (code: string, text: string): Promise<string[]> =>
    (await loadLanguage(model, code)).analyse(text).tokens.map((token) => token.text);
  const wordsOf = (row: BenchRow) => Promise.all([words(row.sourceLang, row.source), words(row.targetLang, row.mt)]);
  const sets = await Promise.all(SETS.map((set) => rowsOf(set, count)));
  const peer = simalignSpeeds(
    await Promise.all(sets.map((rows) => Promise.all(rows.slice(0, ROWS.simalign).map(wordsOf)))),
  );
  const table = sets.map((rows, at) => {
    const { seconds, megabytes } = editing(folder, rows, 1, ...flags);
    const speed = count / seconds;
    return [SETS[at], speed.toFixed(0), peer[at].toFixed(1), (speed / peer[at]).toFixed(1), megabytes.toFixed(0)];
  });
  return markdownTable(['Set', 'Lacuna', 'simalign', 'Ratio', 'MB'], table);
}

export const embedded = (folder: string): Promise<string> => besideSimalign(folder, ROWS.embedded);

export function withEncoder(folder: string): Promise<string> {
  if (!isStored(encoderFolder())) lacuna(1, 'models', 'pull');
  return besideSimalign(folder, ROWS.encoder, '--encoder');
}

export async function onTwoCores(folder: string): Promise<string> {
  const rows = (await Promise.all(SETS.map((set) => rowsOf(set, LONG_FILE / SETS.length)))).flat();
  const runs = [
    [1, 1],
    [2, 1],
    [2, 2],
  ].map(([cores, threads]) => ({ cores, threads, ...editing(folder, rows, cores, '--threads', `${threads}`) }));
  if (runs.some(({ stdout }) => stdout !== runs[0].stdout)) throw new Error('The threads changed the output.');
  return markdownTable(
    ['Cores', 'Threads', 'Segments a second', 'Ratio', 'CPU s', 'MB'],
    runs.map(({ cores, threads, elapsed, seconds, megabytes }) => [
      `${cores}`,
      `${threads}`,
      (rows.length / elapsed).toFixed(0),
      (runs[0].elapsed / elapsed).toFixed(2),
      seconds.toFixed(1),
      megabytes.toFixed(0),
    ]),
  );
}

export async function coldStart(folder: string): Promise<string> {
  const table: string[][] = [];
  // Extra certificates would triple Node's own time, and flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  for (const set of SETS) {
    const runs = (await rowsOf(set, COLD_STARTS)).map((row) =>
      [
        ['-e', '0'],
        [CLI, 'edit', saved(join(folder, 'row.jsonl'), jsonLines([row]))],
      ].map((args) => 1000 * pinned(2, [process.execPath, ...args], { env }).elapsed),
    );
    const [bare, first] = [0, 1].map((side) =>
      quantile(
        runs.map((run) => run[side]),
        0.5,
      ),
    );
    table.push([set, bare.toFixed(0), first.toFixed(0), (first / bare).toFixed(1)]);
  }
  return markdownTable(['Set', '`node -e 0`, ms', 'One row, ms', 'Ratio'], table);
}
