import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../shared/base/errors.js';
import { addEditorOptions, type EditorFlags, editorOptionsOf } from '../editor-options.js';
import { examples } from '../help.js';
import { parseCount } from '../parsers.js';
import { tell } from '../terminal.js';
import { defaultThreads } from '../threads/option.js';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

interface ServeFlags extends EditorFlags {
  port: number;
  workers?: number;
  queue: number;
}

/** Each worker would hold its own index of a corpus, and keep its own rate of searches. */
function workersOf({ workers, corpus, search }: ServeFlags): number {
  if (search && workers && workers > 1)
    throw new InputError('--search keeps to its rate only with one worker. Leave --workers out.');
  return workers ?? (corpus || search ? 1 : defaultThreads());
}

async function serve(flags: ServeFlags): Promise<void> {
  const { port, queue, translator, translatorModel } = flags;
  const { loadEncoder: _, ...options } = await editorOptionsOf(flags);
  const { startServer } = await import('../serve/server.js');
  const server = await startServer(
    { ...options, translator, translatorModel },
    { port, queue, workers: workersOf(flags), log: (message) => tell(`lacuna: ${message}`) },
  );
  // Requests under way are answered first; a second signal ends the process at once.
  const stop = (): void => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    server.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  tell(`Lacuna is at ${server.url}. Ctrl-C stops it.`);
}

export function register(program: Command): void {
  const command = program
    .command('serve')
    .description(
      "run the HTTP API and a page for pasted text on this machine, with the editor's options as its defaults",
    )
    .option('--port <number>', 'the port on 127.0.0.1; 0 takes any that is free', parsePort, 8080)
    .option(
      '--workers <count>',
      'the most processes that edit (default: one a core, or one with --corpus or --search)',
      parseCount,
    )
    .option('--queue <count>', 'the most requests that wait for them; more get the status 429', parseCount, 64);
  addEditorOptions(command)
    .addHelpText(
      'after',
      examples(
        'lacuna serve --port 8080',
        `curl localhost:8080/v1/edit -d '{"from":"zh","to":"en","source":"请寄合同和发票。","mt":"Please send the contract."}'`,
      ),
    )
    .action(serve);
}
