import type { Command } from 'commander';
import { type OptionsInput, optionsSchema } from '../../functions/options.js';
import { validate } from '../../functions/validate.js';
import { InputError } from '../../shared/base/errors.js';
import { type EditorFlags, editorOptionsOf } from '../editor-options.js';

/** The options to send to a stack. Those that the user did not give are left out, so that the stack's defaults hold. */
export async function remoteOptions(command: Command): Promise<OptionsInput> {
  const { model, index, corpus, search, ...flags } = command.opts<EditorFlags & { index?: string }>();
  if (corpus)
    throw new InputError('A stack cannot read a corpus on this machine. Publish it with lacuna push, and use --index.');
  if (flags.translator)
    throw new InputError('A stack calls only the translator that it was deployed with. Leave --translator out.');
  if (flags.encoder || command.getOptionValueSource('encoder') === 'cli')
    throw new InputError('A stack uses the encoder as it was deployed to. Leave --encoder and --no-encoder out.');
  if (search)
    throw new InputError('A stack searches only with the server that it was deployed with. Leave --search out.');
  if (/[/\\]/.test(String(model))) {
    throw new InputError(
      'A stack cannot read a model on this machine. Publish it with lacuna push, and give --model its name.',
    );
  }
  const options = validate(optionsSchema, { ...(await editorOptionsOf(flags)), model, index }, 'An option');
  const isGiven = (name: string): boolean => (command.getOptionValueSource(name) ?? 'default') !== 'default';
  return Object.fromEntries(Object.entries(options).filter(([name]) => isGiven(name)));
}
