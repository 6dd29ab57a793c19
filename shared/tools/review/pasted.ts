// A whole source and translation, as the page of `lacuna serve` sends them.
import * as z from 'zod';
import { InputError } from '../../base/errors.js';
import { MARKUP } from '../../base/text/markup.js';
import type { Block, Document, FormatOptions, Input, Unit } from '../../formats/document.js';
import { formatOf, pairedFormatOf } from '../../formats/formats.js';
import { languageIn } from '../../formats/languages.js';
import { openDocument } from '../../formats/open.js';
import { guessLanguage, languageName } from '../../language/triage/guess-language.js';
import type { Languages } from './review.js';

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

const SAMPLE_UNITS = 200;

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

function guessSide(units: readonly Unit[], side: 'source' | 'mt'): string | undefined {
  const texts = units.slice(0, SAMPLE_UNITS).map(({ segment }) => segment[side]);
  return guessLanguage(texts.join('\n').replace(MARKUP, ' '));
}

/** The languages that the file names, or that were chosen, or else that the texts look like. */
export function languagesOf(pasted: Pasted, units: readonly Unit[]): Languages & { warning?: string } {
  const [source, mt] = [guessSide(units, 'source'), guessSide(units, 'mt')];
  const named = (field: 'sourceLang' | 'targetLang'): string | undefined =>
    units.map(({ segment }) => segment[field]).find((tag) => typeof tag === 'string' && languageIn(tag)) ?? undefined;
  const [from, to] = [pasted.from ?? named('sourceLang') ?? source, pasted.to ?? named('targetLang') ?? mt];
  if (!from || !to) {
    const unknown = from ? 'translation' : to ? 'source' : 'source and of the translation';
    throw new InputError(`Lacuna cannot tell the language of the ${unknown}. Choose it from the list.`);
  }
  const [wantedSource, wantedMt] = [languageIn(from), languageIn(to)];
  // With one language chosen, a swap makes the other's guess the same.
  const looksSwapped =
    source !== wantedSource && mt !== wantedMt
      ? source === wantedMt || mt === wantedSource
      : source !== mt && wantedSource === wantedMt && Boolean(source && mt);
  if (!looksSwapped) return { from, to };
  const looks = [
    source && `the source looks like ${languageName(source)}`,
    mt && `the translation looks like ${languageName(mt)}`,
  ];
  return { from, to, warning: `The sides look swapped: ${looks.filter(Boolean).join(', and ')}.` };
}

/** A reader's message without its advice on options, which the page does not have. */
export function inPlainWords(message: string): string {
  const parts = message.split(/(?<=[.:]) /);
  const kept = parts.filter((part) => !/(?:^|\s)--[a-z]/.test(part));
  return kept.length === 0 || kept.length === parts.length ? message : kept.join(' ').replace(/:$/, '.');
}
