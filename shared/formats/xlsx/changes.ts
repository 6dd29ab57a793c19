// A zip is written whole, so the changes to a workbook are gathered until its last row is done.
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import type { Splice } from '../../base/text/spans.js';
import { inOrder } from '../mapped-text.js';
import type { Workbook } from './workbook.js';
import { type Part, pack } from './zip.js';

function* splicesIn(blocks: Iterable<Buffer>): Generator<Splice, undefined> {
  for (const block of blocks) yield* JSON.parse(block.toString());
}

/** A part with splices that come in order, a chunk at a time and in UTF-8. */
function* spliced(part: Part, splices: Iterator<Splice, undefined>): Generator<Uint8Array> {
  const [head] = part;
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
  let next = splices.next().value;
  let [offset, done] = [0, 0];
  for (const bytes of part) {
    const chunk = decoder.decode(bytes, { stream: true });
    let text = '';
    for (; next && next.start <= offset + chunk.length; next = splices.next().value) {
      text += chunk.slice(Math.max(0, done - offset), next.start - offset) + next.text;
      done = next.end;
    }
    text += chunk.slice(Math.max(0, done - offset));
    yield Buffer.from(offset === 0 ? text.replace(/^(<\?xml[^>]*)UTF-16/i, '$1UTF-8') : text);
    offset += chunk.length;
  }
}

export class Changes {
  /** By part, and by the place of each block in it. They are bytes, since a splice keeps alive the XML that it quotes. */
  private readonly parts = new Map<string, Buffer[]>();

  constructor(private readonly workbook: Workbook) {}

  /** Blocks count from the start of the part, and their splices must not interleave. */
  set(path: string, block: number, splices: readonly Splice[]): void {
    if (splices.length === 0) return;
    const blocks = this.parts.get(path) ?? [];
    blocks[block] = Buffer.from(JSON.stringify(inOrder(splices)));
    this.parts.set(path, blocks);
  }

  /** Only edited sheets are written again, and in them only edited cells. */
  written(): Uint8Array {
    const { bytes, parts } = this.workbook;
    if (this.parts.size === 0) return bytes;
    return pack(parts, (path, part) => {
      const blocks = this.parts.get(path)?.filter(Boolean);
      return blocks && spliced(part, splicesIn(blocks));
    });
  }
}
