import { Command } from 'commander';
import { VERSION } from '../shared/base/version.js';
import { EXIT } from './exit.js';
import { examples } from './help.js';

type CommandModule = { register(program: Command): void };

/** One file a command, loaded only when it is asked for. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  edit: () => import('./commands/edit.js'),
  check: () => import('./commands/check.js'),
  review: () => import('./commands/review.js'),
  apply: () => import('./commands/apply.js'),
  tally: () => import('./commands/tally.js'),
  passages: () => import('./commands/passages.js'),
  locate: () => import('./commands/locate.js'),
  serve: () => import('./commands/serve.js'),
  batch: () => import('./commands/batch.js'),
  push: () => import('./commands/push.js'),
  quotas: () => import('./commands/quotas.js'),
  train: () => import('./commands/train.js'),
  adapt: () => import('./commands/adapt.js'),
  evaluate: () => import('./commands/evaluate.js'),
  replace: () => import('./commands/replace.js'),
  index: () => import('./commands/index.js'),
  models: () => import('./commands/models.js'),
};

const EXIT_HELP = `
Exit status:
  ${EXIT.ok}   done
  ${EXIT.rows}   done, but a row failed, or a check found what --fail-on names
  ${EXIT.refused}   not done: a wrong option, a file that cannot be read or written
  ${EXIT.bug}  a bug in Lacuna`;

/** With the name of a command, it has only that one. */
export async function createProgram(asked = ''): Promise<Command> {
  const program = new Command('lacuna')
    .description('Finds what machine translation dropped, and puts it back.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help for the options and examples.')
    .addHelpText('after', examples('lacuna edit segments.jsonl --diff', 'lacuna check project.xlf --fail-on major'))
    .addHelpText('after', EXIT_HELP);
  const loaders = Object.hasOwn(COMMANDS, asked) ? [COMMANDS[asked]] : Object.values(COMMANDS);
  for (const command of await Promise.all(loaders.map((load) => load()))) command.register(program);
  return program;
}
