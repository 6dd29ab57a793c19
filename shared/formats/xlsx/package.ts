// A workbook is a zip of XML parts (ECMA-376), which name each other through relationships.
import { posix } from 'node:path';
import { InputError } from '../../base/errors.js';
import { decode, decodeAll } from '../../base/io/text.js';
import { childOf, childrenOf } from '../xml/element.js';
import { parseXml } from '../xml/reader.js';
import type { Part, Parts } from './zip.js';

export function partOf(parts: Parts, path: string, name: string): Part {
  const part = parts.get(path);
  if (!part) throw new InputError(`${name} is not an XLSX workbook: it has no ${path}.`);
  return part;
}

export const partChunks = async (parts: Parts, path: string, name: string): Promise<AsyncIterable<string>> =>
  (await decode(partOf(parts, path, name), `${name} (${path})`)).chunks;

const partText = (parts: Parts, path: string, name: string): Promise<string> =>
  decodeAll(partOf(parts, path, name), `${name} (${path})`);

async function relationships(
  parts: Parts,
  path: string,
  name: string,
): Promise<{ id?: string; type: string; path: string }[]> {
  const folder = posix.dirname(path);
  const { root } = parseXml(
    await partText(parts, posix.join(folder, '_rels', `${posix.basename(path)}.rels`), name),
    name,
    'Relationships',
  );
  return root.children.map(({ attributes: { Id, Type = '', Target = '' } }) => ({
    id: Id,
    type: posix.basename(Type),
    path: posix.resolve('/', folder, Target).slice(1),
  }));
}

interface Contents {
  /** The sheets that show, in the order of their tabs. One that several tabs name is listed once. */
  sheets: { title: string; path: string }[];
  strings?: string;
}

export async function contentsOf(parts: Parts, name: string): Promise<Contents> {
  const book =
    (await relationships(parts, '', name)).find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const { root } = parseXml(await partText(parts, book, name), name, 'workbook');
  const related = await relationships(parts, book, name);
  const paths = new Map(related.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const titles = new Map<string, string>();
  for (const { attributes } of childrenOf(childOf(root, 'sheets'), 'sheet')) {
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (path && !titles.has(path) && (attributes.state ?? 'visible') === 'visible')
      titles.set(path, attributes.name ?? '');
  }
  const sheets = Array.from(titles, ([path, title]) => ({ title, path }));
  return { sheets, strings: related.find(({ type }) => type === 'sharedStrings')?.path };
}
