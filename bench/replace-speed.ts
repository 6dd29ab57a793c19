// How many segments a CPU second are retrieved and verified, once the index is open.
// Usage: node dist/bench/replace-speed.js INDEX ROWS.json [PACKAGE], where PACKAGE is the folder of another built Lacuna.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isFailure } from '../shared/base/contract.js';
import { packageFolder } from '../shared/base/package-folder.js';
import type * as Lacuna from '../shared/index.js';

const [corpus, rowsFile, folder = packageFolder] = process.argv.slice(2);
if (!rowsFile) throw new RangeError('Give an index, and a JSON file with an array of rows.');
const { createEditor }: typeof Lacuna = await import(pathToFileURL(resolve(folder, 'dist/shared/index.js')).href);
const rows: Lacuna.Segment[] = JSON.parse(await readFile(rowsFile, 'utf8'));

const editor = createEditor({ corpus });
await editor.replace([{ ...rows[0], mt: 'This row opens the index and the model.' }]);
const start = process.cpuUsage();
const outcomes = await editor.replace(rows);
const { user, system } = process.cpuUsage(start);
const replaced = outcomes.filter((outcome) => !isFailure(outcome) && outcome.edits.length > 0).length;
console.log(
  `${((1e6 * rows.length) / (user + system)).toFixed(0)} segments a second, ${replaced} of ${rows.length} replaced`,
);
