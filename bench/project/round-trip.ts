// node dist/bench/project/round-trip.js --data FOLDER OUTPUT [--no-encoder]
// Every locale file and document must come back as it was, and read the same however it is saved. With an edit forced
// into each segment it goes to OUTPUT, beside the original, for peer_parsers.py.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { applyEdits, type Splice } from '../../shared/base/text/spans.js';
import type { Unit } from '../../shared/formats/document.js';
import { writeDocument } from '../../shared/formats/open.js';
import { type FilePair, open, pairsIn, unitsOf } from './files.js';

const [output] = ARGUMENTS;

const FORCED = ` ZZ "it's" 1 < 2 > 0 & é: #2 \\ ZZ`;

const SAVINGS: Record<string, (text: string) => Buffer> = {
  'CRLF and a byte-order mark': (text) => Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r\n')}`),
  'UTF-16, with no last line end': (text) => Buffer.from(`\ufeff${text.trimEnd()}`, 'utf16le'),
};

/** After the last letter of prose that the file lets change. */
function forced({ segment: { mt }, skip, refuse }: Unit): Splice[] {
  const places = Array.from(mt.matchAll(/\p{L}(?![\p{L}\p{M}])/gu), ({ index }) => index + 1).reverse();
  const edits = places.slice(0, 20).map((at) => [{ start: at, end: at, text: FORCED }]);
  return (!skip && edits.find((edit) => !refuse?.(edit))) || [];
}

const results = async (pair: FilePair): Promise<string> =>
  JSON.stringify((await unitsOf(pair)).map(({ line, segment, skip, findings }) => [line, segment, skip, findings]));

const counts = { files: 0, identical: 0, sameWhenSavedAgain: 0, segments: 0, edited: 0, readBack: 0 };
for (const pair of [...(await pairsIn('locales')), ...(await pairsIn('documents'))]) {
  counts.files++;
  if (pair.bytes.equals(await buffer(writeDocument(await open(pair), () => ({ edits: [] }))))) counts.identical++;

  const clean = await results(pair);
  const differing: string[] = [];
  for (const [name, save] of Object.entries(SAVINGS)) {
    const again = (bytes: Buffer): Buffer => save(bytes.toString().replace(/^\ufeff/, ''));
    const saved = { ...pair, bytes: again(pair.bytes), sourceBytes: pair.sourceBytes && again(pair.sourceBytes) };
    if ((await results(saved)) !== clean) differing.push(name);
  }
  if (differing.length === 0) counts.sameWhenSavedAgain++;
  else console.log(`${pair.within} differs with ${differing.join('; ')}`);

  const meant: string[] = [];
  const bytes = await buffer(
    writeDocument(await open(pair), (unit) => {
      const edits = forced(unit);
      if (!unit.skip && /\p{L}/u.test(unit.segment.mt)) counts.segments++;
      if (edits.length > 0) meant.push(applyEdits(unit.segment.mt, edits));
      return { edits };
    }),
  );
  // Longer texts may be grouped otherwise, so each is sought in the whole.
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  const read = squeezed((await unitsOf({ ...pair, bytes })).map(({ segment }) => segment.mt).join(''));
  const lost = meant.filter((text) => !read.includes(squeezed(text)));
  counts.edited += meant.length;
  counts.readBack += meant.length - lost.length;
  if (lost.length > 0) console.log(`${pair.within} does not read back: ${lost[0].slice(-120)}`);
  for (const [folder, content] of Object.entries({ before: pair.bytes, after: bytes })) {
    const path = join(output, folder, pair.within ?? '');
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}
console.log(counts);
