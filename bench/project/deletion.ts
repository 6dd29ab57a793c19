// node dist/bench/project/deletion.js --data FOLDER [TRIALS A FILE] [SEED] [--no-encoder]
// Deletes one block at random from each translated document. It is located if its source is then reported as missing,
// and at most one other finding is new.
import { extname } from 'node:path';
import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { isFailure } from '../../shared/base/contract.js';
import type { Unit } from '../../shared/formats/document.js';
import { seededRandom } from '../../shared/ml/random.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { problemsOf } from '../../shared/tools/check/problems.js';
import { editDocument } from '../../shared/tools/edit-document.js';
import { gather, pairsIn, unitsOf } from './files.js';

const [trials = '10', seed = '1'] = ARGUMENTS.filter((arg) => !arg.startsWith('--'));
const random = seededRandom(Number(seed));
const editor = createEditor({ mode: 'suggest', encoder: process.argv.includes('--no-encoder') ? false : undefined });

/** The file less the paragraph, item, row or heading that holds a unit, or less the cues of a sentence. */
function without(text: string, { locate, segment }: Unit, extension: string): string | undefined {
  const [first, last] = [0, segment.mt.length].map((offset) => locate?.(offset) ?? { line: 1, column: 1 });
  const lines = text.split('\n');
  if (extension === '.html') {
    const at = lines.slice(0, first.line - 1).join('\n').length + first.column;
    const enclosing = (names: string) =>
      [...text.matchAll(new RegExp(`<(${names})[\\s>][\\s\\S]*?</\\1>`, 'g'))].find(
        ({ 0: all, index }) => index < at && at < index + all.length,
      );
    const found = enclosing('tr') ?? enclosing('p|dt|h\\d|title') ?? enclosing('li');
    // A table that lays out a note holds several blocks.
    return found && !/<p[\s>]/.test(found[0].slice(2))
      ? text.slice(0, found.index) + text.slice(found.index + found[0].length)
      : undefined;
  }
  let [from, to] = [first.line - 1, last.line];
  if (extension === '.srt' || extension === '.vtt') {
    while (from > 0 && lines[from - 1].trim()) from--;
    while (lines[to]?.trim()) to++;
  } else if (/^[=-]{3,}\s*$/.test(lines[to] ?? '') && lines[0] !== lines[to]) to++;
  // A table's header, a box's opening line or a tag cannot go alone.
  else if (/^\|?[ :]*-+[ :]*\|/.test(lines[to] ?? '') || /^\s*(?::::|\/\/\/|<)/.test(lines[from])) return undefined;
  // Nor can a list item that holds further blocks.
  const indentOf = (line = ''): number => line.search(/\S/);
  if (indentOf(lines.slice(to).find((line) => line.trim())) > indentOf(lines[from])) return undefined;
  return lines.toSpliced(from, to - from).join('\n');
}

const keyOf = ({ segment: { source, mt } }: Unit): string => `${source}\n${mt}`;

async function problemsIn(units: Unit[]) {
  const blocks = (async function* () {
    yield { units, write: () => new Uint8Array() };
  })();
  const [{ outcomes }] = await gather(editDocument({ name: '', format: '', blocks }, editor));
  return outcomes.flatMap((result) => (result && !isFailure(result) ? problemsOf(result) : []));
}

const totals: Record<string, { trials: number; located: number }> = {};
for (const pair of await pairsIn('documents')) {
  const [text, extension, units] = [
    pair.bytes.toString().replace(/^\ufeff/, ''),
    extname(pair.path),
    await unitsOf(pair),
  ];
  const before = new Set(units.map(keyOf));
  const candidates = units.filter(({ segment }) => segment.source && /\p{L}/u.test(segment.mt));
  for (let done = 0; done < Number(trials) && candidates.length > 0; ) {
    const [unit] = candidates.splice(Math.floor(random() * candidates.length), 1);
    const damaged = without(text, unit, extension);
    if (damaged === undefined) continue;
    done++;
    const changed = (await unitsOf({ ...pair, bytes: Buffer.from(damaged) })).filter((one) => !before.has(keyOf(one)));
    const { source } = unit.segment;
    // A row is reported whole, and a sentence cue by cue.
    const isIt = ({ segment }: Unit): boolean =>
      !segment.mt && (segment.source.includes(source) || source.includes(segment.source));
    const others = await problemsIn(changed.filter((one) => !isIt(one)));
    const isLocated = changed.some(isIt) && others.length <= 1;
    totals[extension] ??= { trials: 0, located: 0 };
    totals[extension].trials++;
    if (isLocated) totals[extension].located++;
    else
      console.error(
        pair.within,
        unit.line,
        JSON.stringify(
          [unit, ...changed].slice(0, 5).map(({ segment }) => [segment.source.slice(0, 70), segment.mt.slice(0, 40)]),
        ),
      );
  }
}
console.table(totals);
