import type { Document } from '../../formats/document.js';

/** The document with each translation as it now stands: a row that has an earlier `output` is reviewed from there. */
export function asReviewed(document: Document): Document {
  async function* blocks(): Document['blocks'] {
    for await (const block of document.blocks) {
      const units = block.units.map((unit) => {
        const { segment, output } = unit;
        return output === undefined || typeof segment.mt !== 'string'
          ? unit
          : { ...unit, segment: { ...segment, mt: output } };
      });
      yield { ...block, units };
    }
  }
  return { ...document, blocks: blocks() };
}
