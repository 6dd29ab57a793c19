// Every fenced block of the manual, in the order that a reader of its page meets them.
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { project } from '../cli/project.js';
import { bash, enter, type Terminal } from './commands.js';
import { checkJson, checkYaml } from './data-blocks.js';
import { OWN_FILES } from './own-files.js';
import { type Block, blocksOf, PAGES, ROOT } from './pages.js';
import { compile, nameOf } from './programs.js';

const PROGRAMS = mkdtempSync(join(tmpdir(), 'lacuna-programs-'));
/** These are compiled and not run: one calls AWS, and the other fetches the encoder for its stack. */
const NEEDS_NETWORK = /from 'lacuna\/(?:client|cdk)'/;
const DIAGRAM = /[─│]/;

let complaints: string;
beforeAll(async () => {
  complaints = await compile(
    PAGES.flatMap(blocksOf).filter(({ language }) => language === 'ts'),
    PROGRAMS,
  );
});
afterAll(() => rmSync(PROGRAMS, { recursive: true }));

/** Risks, confidences and signatures move with each refit of the models. JSON may be spaced for reading. */
function comparable(output: string): string {
  const text =
    /^\{\s*"/.test(output) && !/^\{.*\n\{/.test(output) ? JSON.stringify(JSON.parse(output), null, 1) : output;
  return text
    .replace(/((?:risk|confidence)(?:": ?| ))[\d.]+/g, '$1#')
    .replace(/("signature": ?")[^"]*/g, '$1#')
    .replace(/ +$/gm, '')
    .trim();
}

function commandsOf({ language, text }: Block): { command: string; shown?: string }[] {
  const joined = text.replaceAll('\\\n', '');
  if (language === 'sh') return joined.split('\n').flatMap((command) => (/^#|^$/.test(command) ? [] : { command }));
  const [before, ...entries] = joined.split(/^\$ /m);
  expect(before, 'A console block starts with a command').toBe('');
  return entries.map((entry) => entry.split('\n')).map(([command, ...shown]) => ({ command, shown: shown.join('\n') }));
}

async function runCommands(block: Block, terminal: Terminal): Promise<void> {
  const commands = commandsOf(block);
  for (const [at, { command, shown }] of commands.entries()) {
    const where = `${block.place}: ${command}`;
    const ran = await enter(command, terminal);
    if (shown !== undefined) expect.soft(ran && comparable(ran.output), where).toBe(comparable(shown));
    terminal.status = ran?.status ?? 0;
    if (commands[at + 1]?.command !== 'echo $?')
      expect(terminal.status, `${where}\n${ran?.output}`).toBeLessThanOrEqual(command.includes('--fail-on') ? 1 : 0);
  }
}

async function runProgram(block: Block, terminal: Terminal): Promise<void> {
  if (NEEDS_NETWORK.test(block.text) && block.output === undefined) return;
  const { status, output } = await bash(`node '${join(PROGRAMS, nameOf(block))}.js'`, terminal);
  expect
    .soft({ status, output: comparable(output) }, block.place)
    .toEqual({ status: 0, output: comparable(block.output ?? '') });
}

test('the programs compile', () => expect(complaints).toBe(''));

test.each(PAGES.filter((page) => blocksOf(page).length > 0))('the examples of $path work', async (page) => {
  const { folder } = project(OWN_FILES);
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  symlinkSync(join(ROOT, 'dist'), join(folder, 'dist'));
  const terminal: Terminal = { folder, status: 0 };
  // A reader runs `lacuna check .` in a project, which the review page calls "shop".
  const shop: Terminal = { folder: join(project({}).folder, 'shop'), status: 0 };
  cpSync(join(ROOT, 'examples/project'), shop.folder, { recursive: true });

  for (const block of blocksOf(page)) {
    const { language, text, place } = block;
    if (language === 'sh' || language === 'console')
      await runCommands(block, /lacuna \w+ (?:\.\s|locales\/)/.test(text) ? shop : terminal);
    else if (language === 'ts') await runProgram(block, terminal);
    else if (language === 'json') checkJson(text);
    else if (language === 'yaml') checkYaml(text);
    else
      expect.soft(text, `${place} is not a command, a program, its output, JSON, YAML or a diagram`).toMatch(DIAGRAM);
  }
});
