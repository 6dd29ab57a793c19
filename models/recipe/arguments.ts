// The recipe and every benchmark take `--data FOLDER`. docs/data.md gives the folder's layout.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

const given = process.argv.slice(2).flatMap((word) => (word.startsWith('--data=') ? ['--data', word.slice(7)] : word));
const at = given.indexOf('--data');
// In the environment, the folder reaches the processes that a benchmark starts.
if (at >= 0) process.env.LACUNA_DATA = given[at + 1] ?? '';

/** The script's own arguments. */
export const ARGUMENTS: string[] = at < 0 ? given : given.toSpliced(at, 2);

/** Ends the script if there is no such folder. */
export function dataFolder(): string {
  const folder = process.env.LACUNA_DATA;
  if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return resolve(folder);
  const cause = folder ? `${folder} is not a folder` : 'This needs the public data sets';
  console.error(`${cause}. Add --data FOLDER; docs/data.md says what it must hold.`);
  process.exit(2);
}
