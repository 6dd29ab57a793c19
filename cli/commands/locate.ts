import type { Command } from 'commander';
import type { Failure } from '../../shared/base/contract.js';
import { messageOf } from '../../shared/base/errors.js';
import { STANDARD_STREAM } from '../../shared/base/io/bytes.js';
import { readLines } from '../../shared/base/io/lines.js';
import type { Answer, LocatedAnswer } from '../../shared/tools/passages/contract.js';
import type { Locator } from '../../shared/tools/passages/locate.js';
import { addEditorOptions, type EditorFlags, editorOptionsOf } from '../editor-options.js';
import { EXIT } from '../exit.js';
import { examples } from '../help.js';
import { protectInputs, writeOutput } from '../output.js';
import { tell } from '../terminal.js';

type LocateFlags = EditorFlags & { answer?: string; output?: string };

const UNUSED =
  'preset mode min-confidence repair glossary do-not-translate explain detector inserter replacement translator';

async function outcomeOf(line: string, locate: Locator, answer?: string): Promise<LocatedAnswer | Failure> {
  let row: Answer;
  try {
    row = JSON.parse(line);
  } catch (error) {
    return { error: { message: `The line is not JSON: ${messageOf(error)}` } };
  }
  return (await locate([answer === undefined ? row : { ...row, answer }]))[0];
}

async function* located(path: string, locate: Locator, answer?: string): AsyncGenerator<Uint8Array> {
  let number = 0;
  for await (const line of readLines(path)) {
    number++;
    if (!line.trim()) continue;
    const outcome = await outcomeOf(line, locate, answer);
    if (!('sourceSpan' in outcome) || outcome.error) {
      tell(`lacuna: line ${number}: ${(outcome as Failure).error.message}`);
      process.exitCode = EXIT.rows;
    }
    yield Buffer.from(`${JSON.stringify(outcome)}\n`);
  }
}

export function register(program: Command): void {
  const command = program
    .command('locate')
    .description("find the source text behind a span of a translation, such as a reader's answer")
    .argument('[file]', 'JSON Lines: rows or results, each with an "answer"', STANDARD_STREAM)
    .option('-a, --answer <text>', 'the answer for every row')
    .option('-o, --output <file>', 'the JSON Lines file to write (default: standard output)');
  addEditorOptions(command, UNUSED.split(' '))
    .addHelpText('after', examples('lacuna passages best.jsonl | lacuna locate --answer "the contract"'))
    .action(async (path: string, flags: LocateFlags) => {
      const { createLocator } = await import('../../shared/tools/passages/locate.js');
      await protectInputs([path], [flags.output]);
      await writeOutput(flags.output, located(path, createLocator(await editorOptionsOf(flags)), flags.answer));
    });
}
