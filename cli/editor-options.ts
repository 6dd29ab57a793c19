import { type Command, Option } from 'commander';
import { FINDING_KINDS, settingsSchema } from '../shared/base/contract.js';
import { fileInput } from '../shared/formats/open.js';
import type { EditorOptions } from '../shared/pipeline/editor.js';
import { addConfig } from './config.js';
import { loadEncoder } from './encoder.js';
import { collect, parseAmong, parseShare } from './parsers.js';
import { type ReplaceFlags, replaceOptions, replaceOptionsOf } from './replace-options.js';
import { type TranslatorFlags, translatorBudgetOf, translatorOf, translatorOptions } from './translator-options.js';

export interface EditorFlags
  extends Omit<EditorOptions, 'glossary' | 'doNotTranslate' | 'corpus' | 'search' | 'translator'>,
    ReplaceFlags,
    TranslatorFlags {
  glossary?: string[];
  doNotTranslate?: string[];
  encoding?: string;
}

type Choice = 'preset' | 'mode' | 'detector' | 'inserter';

function choice(name: Choice, description: string): Option {
  const setting = settingsSchema.shape[name];
  return new Option(`--${name} <name>`, description)
    .choices(setting.unwrap().options)
    .default(setting.parse(undefined));
}

/** The options of every command that makes an editor, less those named in `omit`, such as `mode` or all of `replacement`. */
export function addEditorOptions(command: Command, omit: readonly string[] = []): Command {
  const options = [
    new Option('--from <language>', 'the source language, where the input names none'),
    new Option('--to <language>', 'the target language, where the input names none'),
    choice('preset', 'adequacy edits more, for search and question answering'),
    choice('mode', 'suggest lists the edits and changes no text'),
    new Option('--min-confidence <share>', 'make no edit with less confidence, from 0 to 1').argParser(parseShare),
    new Option(
      '--repair <kinds>',
      `repair only these kinds of finding, with commas: ${FINDING_KINDS.join(', ')}`,
    ).argParser(parseAmong(FINDING_KINDS)),
    new Option('--glossary <file>', 'terms as TBX, CSV, TSV or XLSX; may be repeated').argParser(collect),
    new Option('--do-not-translate <file>', 'text to keep as it is, one entry a line; may be repeated').argParser(
      collect,
    ),
    new Option('--explain', "add each source word's score and the word links to JSON results"),
    new Option('--model <folder>', 'a model from lacuna train or lacuna adapt'),
    new Option('--encoder', 'use the multilingual encoder for every pair (default: for pairs with no lexicon)'),
    new Option('--no-encoder', 'never use or fetch it; pairs with no lexicon then have their words unchecked'),
    choice('detector', 'how omissions are found'),
    choice('inserter', 'how their place is chosen'),
  ];
  for (const option of options) if (!omit.includes(option.name())) command.addOption(option.helpGroup('Editor:'));
  for (const option of omit.includes('replacement') ? [] : replaceOptions()) {
    if (!omit.includes(option.name())) command.addOption(option.helpGroup('Replacement:'));
  }
  for (const option of omit.includes('translator') ? [] : translatorOptions())
    command.addOption(option.helpGroup('Second opinion:'));
  return addConfig(command);
}

/** What `createEditor` takes, with the files that the flags name read in. */
export async function editorOptionsOf(flags: EditorFlags): Promise<EditorOptions> {
  const { glossary, doNotTranslate, ...rest } = flags;
  const options: EditorOptions = {
    ...settingsSchema.parse(rest),
    ...replaceOptionsOf(flags),
    model: flags.model,
    encoder: flags.encoder,
    loadEncoder,
    translator: await translatorOf(flags),
    translatorBudget: translatorBudgetOf(flags),
  };
  if (glossary || doNotTranslate) {
    const { readGlossary, readDoNotTranslate } = await import('../shared/formats/glossary/read.js');
    options.glossary = glossary && (await readGlossary(glossary.map(fileInput), flags));
    options.doNotTranslate = doNotTranslate && (await readDoNotTranslate(doNotTranslate.map(fileInput), flags));
  }
  return options;
}
