// A whole source and translation, as the page of `lacuna serve` sends them.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { InputError } from '../../base/errors.js';
import type { Block, Document, FormatOptions, Input, Unit } from '../../formats/document.js';
import { FORMATS, formatOf, pairedFormatOf } from '../../formats/formats.js';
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

export type PastedSide = z.infer<typeof sideSchema>;
export type Pasted = z.infer<typeof pastedSchema>;

const inputOf = ({ name, text = '', base64 }: PastedSide, unnamed: string): Input => ({
  name: name ?? unnamed,
  bytes: [base64 ? Buffer.from(base64, 'base64') : Buffer.from(text)],
});

type EncoderOptions = Pick<FormatOptions, 'encoder' | 'loadEncoder'>;
type Opened = Omit<Document, 'blocks'> & { blocks: Block[] };

/** To its end, so that its size is known and its faults show before any work is done. */
async function read({ source, translation, format, from, to }: Pasted, options: EncoderOptions): Promise<Opened> {
  const name = translation.name ?? '';
  const holdsBoth = formatOf(name) !== undefined && !pairedFormatOf(name);
  const hasSource = !holdsBoth && Boolean(source.base64 || source.text?.trim());
  const document = await openDocument(inputOf(translation, 'The translation'), {
    ...options,
    format,
    from,
    to,
    source: hasSource ? inputOf(source, 'The source') : undefined,
    // Whatever encoding pasted text declares, it is no longer in it.
    encoding: translation.name ? undefined : 'utf-8',
  });
  if (document.format === 'text' && !hasSource)
    throw new InputError('Add the source too, to compare the translation with.');
  const blocks: Block[] = [];
  for await (const block of document.blocks) blocks.push(block);
  if (blocks.every(({ units }) => units.length === 0)) throw new InputError('No text to check was found.');
  return { ...document, blocks };
}

export type PastedOpener = (pasted: Pasted) => Promise<{ document: Document; units: Unit[] }>;

/** The latest aligned texts are kept: every decision writes the translation again, and aligning may take long. */
export function pastedOpener({ encoder, loadEncoder }: EncoderOptions): PastedOpener {
  const aligned = new LRUCache<string, Opened>({ max: 4 });
  return async (pasted) => {
    const { source, translation, format, from, to } = pasted;
    const key = hash('sha256', JSON.stringify([source, translation, format, from, to]));
    const opened = aligned.get(key) ?? (await read(pasted, { encoder, loadEncoder }));
    if (FORMATS.some(({ name, paired }) => paired && name === opened.format)) aligned.set(key, opened);
    async function* blocks(): AsyncGenerator<Block> {
      yield* opened.blocks;
    }
    return { document: { ...opened, blocks: blocks() }, units: opened.blocks.flatMap(({ units }) => units) };
  };
}

/** A reader's message without its advice on options, which the page does not have. */
export function inPlainWords(message: string): string {
  const parts = message.split(/(?<=[.:]) /);
  const kept = parts.filter((part) => !/(?:^|\s)--[a-z]/.test(part));
  return kept.length === 0 || kept.length === parts.length ? message : kept.join(' ').replace(/:$/, '.');
}
