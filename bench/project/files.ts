// What the measurements of locale files and documents share.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFolder } from '../../models/recipe/arguments.js';
import type { Document, Unit } from '../../shared/formats/document.js';
import { openDocument, readUnits } from '../../shared/formats/open.js';
import { findProject, type ProjectFile } from '../../shared/tools/project/find-project.js';

export interface FilePair extends ProjectFile {
  bytes: Buffer;
  sourceBytes?: Buffer;
}

/** The translations in `formats/KIND` of the data folder. */
export async function pairsIn(kind: 'locales' | 'documents'): Promise<FilePair[]> {
  const { files } = await findProject(join(dataFolder(), 'formats', kind));
  return Promise.all(
    files.map(async (file) => ({
      ...file,
      bytes: await readFile(file.path),
      sourceBytes: file.source ? await readFile(file.source) : undefined,
    })),
  );
}

export const open = ({ path, source = '', from, to, bytes, sourceBytes }: FilePair): Promise<Document> =>
  openDocument(
    { name: path, bytes: [bytes] },
    {
      from,
      to,
      encoder: !process.argv.includes('--no-encoder'),
      source: sourceBytes && { name: source, bytes: [sourceBytes] },
    },
  );

export async function gather<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const gathered: Item[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

export const unitsOf = async (pair: FilePair): Promise<Unit[]> => gather(readUnits(await open(pair)));
