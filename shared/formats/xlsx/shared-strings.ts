import { firstPassing } from '../../base/text/bisect.js';
import { streamXml } from '../xml/reader.js';
import { type RichText, richTextOf } from './strings.js';

/** Strings end to end in UTF-8: the text of each, and then its markup. */
interface Page {
  /** The index of its first string. */
  first: number;
  bytes: Buffer;
  /** Where each text and each markup starts, and where the last ends. */
  offsets: Uint32Array;
}

export type SharedStrings = (index: number) => RichText | undefined;

function pageOf(first: number, strings: readonly RichText[]): Page {
  const texts = strings.flatMap(({ text, markup = '' }) => [text, markup]);
  const offsets = new Uint32Array(texts.length + 1);
  for (const [at, text] of texts.entries()) offsets[at + 1] = offsets[at] + Buffer.byteLength(text);
  const bytes = Buffer.alloc(offsets[texts.length]);
  for (const [at, text] of texts.entries()) bytes.write(text, offsets[at]);
  return { first, bytes, offsets };
}

/** Excel keeps all of a workbook's text in this table. As bytes, it takes a fraction of what strings would. */
export async function readSharedStrings(chunks: AsyncIterable<string>, name: string): Promise<SharedStrings> {
  const pages: Page[] = [];
  let count = 0;
  const rules = { what: 'a table of strings', roots: ['sst'], units: ['si'] };
  for await (const { xml, elements } of streamXml(chunks, name, rules)) {
    const strings = elements.map((item) => richTextOf(xml, item));
    pages.push(pageOf(count, strings));
    count += strings.length;
  }
  return (index) => {
    if (!(Number.isInteger(index) && index >= 0 && index < count)) return undefined;
    const { first, bytes, offsets } = pages[firstPassing(pages.length, (at) => pages[at].first > index) - 1];
    const [start, middle, end] = offsets.subarray(2 * (index - first));
    return { text: bytes.toString('utf8', start, middle), markup: bytes.toString('utf8', middle, end) || undefined };
  };
}
