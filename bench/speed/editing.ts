import { join } from 'node:path';
import { encoderFolder, isStored } from '../../shared/alignment/encoder/file.js';
import { openModel } from '../../shared/base/models/model.js';
import { loadLanguage } from '../../shared/language/index.js';
import { markdownTable } from '../../shared/tools/evaluate/markdown.js';
import { quantile } from '../local-aws/measure.js';
import { CLI } from '../local-aws/serve.js';
import { type Measured, type Part, scaled } from './part.js';
import { simalignSpeeds } from './peers.js';
import { type BenchRow, jsonLines, rowsOf, SETS, saved } from './rows.js';
import { lacuna, pinned } from './run.js';

/** The slower a program, the fewer of the same rows it gets. A short file shows how much of the time is loading. */
const ROWS = { embedded: [scaled(4000)], encoder: [scaled(200), scaled(800)], simalign: scaled(30) };
/** From each set. */
const LONG_FILE = { embedded: scaled(4000), encoder: scaled(400) };
const COLD_STARTS = 5;
const PEER = 'simalign on mBERT';

const editing = (folder: string, rows: readonly BenchRow[], cores: number, ...flags: string[]) =>
  lacuna(cores, 'edit', saved(join(folder, 'rows.jsonl'), jsonLines(rows)), ...flags);

export function pullEncoder(): void {
  if (!isStored(encoderFolder())) lacuna(1, 'models', 'pull');
}

async function timeSimalign(): Promise<number[]> {
  const model = await openModel();
  const words = async (code: string, text: string): Promise<string[]> =>
    (await loadLanguage(model, code)).analyse(text).tokens.map((token) => token.text);
  const wordsOf = (row: BenchRow) => Promise.all([words(row.sourceLang, row.source), words(row.targetLang, row.mt)]);
  const sets = await Promise.all(SETS.map((set) => rowsOf(set, ROWS.simalign)));
  return simalignSpeeds(await Promise.all(sets.map((rows) => Promise.all(rows.map(wordsOf)))));
}

let simalign: Promise<number[]> | undefined;

/** The comparison is that of the last of `counts`. */
async function besideSimalign(job: string, folder: string, counts: number[], ...flags: string[]): Promise<Measured> {
  simalign ??= timeSimalign();
  const peer = await simalign;
  const [table, ratios]: [string[][], number[]] = [[], []];
  for (const [at, set] of SETS.entries()) {
    const rows = await rowsOf(set, Math.max(...counts));
    for (const count of counts) {
      const { seconds, megabytes } = editing(folder, rows.slice(0, count), 1, ...flags);
      ratios[at] = count / seconds / peer[at];
      table.push([
        set,
        `${count}`,
        ...[count / seconds, peer[at], ratios[at]].map((figure) => figure.toFixed(1)),
        megabytes.toFixed(0),
      ]);
    }
  }
  return {
    details: markdownTable(['Set', 'Rows', 'Lacuna, a CPU second', 'simalign', 'Ratio', 'MB'], table),
    comparison: { job, against: PEER, ratios },
  };
}

export const embedded: Part = (folder) => besideSimalign('Edit, embedded', folder, ROWS.embedded);

export const withEncoder: Part = (folder) => {
  pullEncoder();
  return besideSimalign('Edit, with the encoder', folder, ROWS.encoder, '--encoder');
};

export const onTwoCores: Part = async (folder) => {
  pullEncoder();
  const [table, ratios]: [string[][], number[]] = [[], []];
  for (const [name, count] of Object.entries(LONG_FILE)) {
    const rows = (await Promise.all(SETS.map((set) => rowsOf(set, count)))).flat();
    const flags = name === 'encoder' ? ['--encoder'] : [];
    const runs = [1, 2].map((cores) => editing(folder, rows, cores, ...flags));
    if (runs[0].stdout !== runs[1].stdout) throw new Error('The threads changed the output.');
    ratios.push(runs[0].elapsed / runs[1].elapsed);
    for (const [at, { elapsed, seconds, megabytes }] of runs.entries()) {
      const figures = [(rows.length / elapsed).toFixed(0), (runs[0].elapsed / elapsed).toFixed(2), seconds.toFixed(1)];
      table.push([name, `${rows.length}`, `${at + 1}`, ...figures, megabytes.toFixed(0)]);
    }
  }
  return {
    details: markdownTable(['Model', 'Rows', 'Cores', 'Segments a second', 'Ratio', 'CPU s', 'MB'], table),
    comparison: { job: 'Two cores, embedded and with the encoder', against: 'One core', ratios },
  };
};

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
