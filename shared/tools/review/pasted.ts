// A whole source and translation, as the page of `lacuna serve` sends them.
import * as z from 'zod';
import { InputError } from '../../base/errors.js';
import type { Block, Document, FormatOptions, Input, Unit } from '../../formats/document.js';
import { formatOf, pairedFormatOf } from '../../formats/formats.js';
import { openDocument } from '../../formats/open.js';

/** A dropped file has a name, and comes as bytes unless it is UTF-8. */
const sideSchema = z.object({
  name: z.string().optional(),
  text: z.string().optional(),
  base64: z.base64().optional(),
});

export const pastedSchema = z.object({
  source: sideSchema,
  translation: sideSchema,
  format: z.string().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
});

export type Side = z.infer<typeof sideSchema>;
export type Pasted = z.infer<typeof pastedSchema>;

const inputOf = ({ name, text = '', base64 }: Side, unnamed: string): Input => ({
  name: name ?? unnamed,
  bytes: [base64 ? Buffer.from(base64, 'base64') : Buffer.from(text)],
});

/** Read to its end, so that its size is known and its faults show before any work is done. */
export async function openPasted({
  source,
  translation,
  format,
  from,
  to,
}: Pasted): Promise<{ document: Document; units: Unit[] }> {
  const name = translation.name ?? '';
  const holdsBoth = formatOf(name) !== undefined && !pairedFormatOf(name);
  const hasSource = !holdsBoth && Boolean(source.base64 || source.text?.trim());
  const options: FormatOptions = {
    format,
    from,
    to,
    source: hasSource ? inputOf(source, 'The source') : undefined,
    // Whatever encoding pasted text declares, it is no longer in it.
    encoding: translation.name ? undefined : 'utf-8',
  };
  const document = await openDocument(inputOf(translation, 'The translation'), options);
  if (document.format === 'text' && !hasSource)
    throw new InputError('Add the source too, to compare the translation with.');
  const blocks: Block[] = [];
  for await (const block of document.blocks) blocks.push(block);
  const units = blocks.flatMap((block) => block.units);
  if (units.length === 0) throw new InputError('No text to check was found.');
  async function* again(): AsyncGenerator<Block> {
    yield* blocks;
  }
  return { document: { ...document, blocks: again() }, units };
}

/** A reader's message without its advice on options, which the page does not have. */
export function inPlainWords(message: string): string {
  const parts = message.split(/(?<=[.:]) /);
  const kept = parts.filter((part) => !/(?:^|\s)--[a-z]/.test(part));
  return kept.length === 0 || kept.length === parts.length ? message : kept.join(' ').replace(/:$/, '.');
}
