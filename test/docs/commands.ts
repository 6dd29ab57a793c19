// Runs a command of the manual as a reader would, or else checks all that can be checked without running it.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { expect, onTestFinished } from 'vitest';
import { spawnServe } from '../../bench/local-aws/serve.js';
import { createProgram } from '../../cli/program.js';
import { stackOptionsSchema } from '../../infra/options.js';
import { MAIN } from '../cli/project.js';
import { acceptAll } from '../cli/reviewer.js';
import { ROOT, read } from './pages.js';

export interface Ran {
  status: number;
  /** Both streams, as a terminal shows them. */
  output: string;
}

/** One reader's terminal. */
export interface Terminal {
  folder: string;
  /** Of the last command. */
  status: number;
  /** Where `lacuna serve` listens, which is a free port and not the one that the page names. */
  endpoint?: string;
}

export function bash(command: string, { folder, status }: Terminal): Promise<Ran> {
  const script = `set -o pipefail; exec 2>&1 </dev/null
    node() { "$NODE" "$@"; }; lacuna() { node "$MAIN" "$@"; }
    (exit ${status})
    ${command}`;
  const env = { ...process.env, NODE: process.execPath, MAIN, NO_COLOR: '1', FORCE_COLOR: undefined };
  return new Promise((resolve) =>
    execFile('bash', ['-c', script], { cwd: folder, env }, (error, output) =>
      resolve({ status: error ? Number(error.code ?? Number.NaN) : 0, output }),
    ),
  );
}

/** As the shell cuts them, less any redirection at the end. */
async function wordsOf(command: string, terminal: Terminal): Promise<string[]> {
  const { output } = await bash(`printf '%s\\0' ${command.replace(/ > \S+$/, '')}`, terminal);
  return output.split('\0').slice(0, -1);
}

async function parse(words: string[]): Promise<void> {
  const program = await createProgram(words[1]);
  const disarm = (command: Command): unknown =>
    command.commands.length > 0 ? command.commands.map(disarm) : command.action(() => {});
  disarm(program);
  await program.parseAsync(words.slice(1), { from: 'user' });
}

const { scripts } = JSON.parse(read('package.json'));
const exists = (path: string): void => expect(existsSync(join(ROOT, path)), path).toBe(true);

function checkCdk(words: string[]): void {
  expect(['bootstrap', 'deploy']).toContain(words[2]);
  for (const word of words) if (word.startsWith('lacuna=')) stackOptionsSchema.parse(JSON.parse(word.slice(7)));
}

/** The commands that cannot run here, with what is checked in their place. */
const NOT_RUN: [command: RegExp, check: (words: string[]) => unknown][] = [
  // These need AWS, a model hub, or a translator's or a search engine's server.
  [/^lacuna (?:push|batch|quotas|models pull)\b|^lacuna .* --(?:endpoint|translator|search|encoder)\b/, parse],
  [/^npx cdk /, checkCdk],
  // These install, build, or run these very tests.
  [
    /^npm (?:start|test|run)\b/,
    ([, verb, name]) => expect(Object.keys(scripts)).toContain(verb === 'run' ? name : verb),
  ],
  [/^npm (?:ci|link)\b/, () => exists('package-lock.json')],
  [/^\.ci\/run\b/, ([path]) => exists(path)],
  // Benchmarks need the data sets.
  [/^node (?:--\S+ )*dist\/bench\//, (words) => exists(`${/^dist\/(.*)\.js$/m.exec(words.join('\n'))?.[1]}.ts`)],
  // Another project's server, which the command after it must find.
  [/^llama-server /, (words) => expect(words).toContain('--port')],
];

/** Anything else, such as a program that this machine may lack or one that reaches the network, fails the test. */
const RUNS = /^(?:lacuna|node|echo|printf|head|grep|cat|mv) /;

/** Saves what a person would have saved from the page that was written last. */
function actInBrowser(command: string, { folder }: Terminal): void {
  const [decisions] = /\S+\.decisions\.json/.exec(command) ?? [];
  if (decisions) {
    const pages = readdirSync(folder).flatMap((name) => (name.endsWith('.html') ? join(folder, name) : []));
    const [page] = pages.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    writeFileSync(join(folder, decisions), acceptAll(readFileSync(page, 'utf8')));
  }
  const [, key] = /^lacuna tally (\S+)/.exec(command) ?? [];
  if (key) {
    const { study, pairs } = JSON.parse(readFileSync(join(folder, key), 'utf8'));
    const answers = { format: 'lacuna-answers', version: 1, study, judge: 'test', answers: pairs.map(() => 'A') };
    writeFileSync(join(folder, 'test.answers.json'), JSON.stringify(answers));
  }
}

/** Nothing comes of a command that was only checked. */
export async function enter(command: string, terminal: Terminal): Promise<Ran | undefined> {
  const check = NOT_RUN.find(([pattern]) => pattern.test(command))?.[1];
  if (check) return void (await check(await wordsOf(command, terminal)));
  if (command.startsWith('lacuna serve')) {
    await parse(await wordsOf(command, terminal));
    const { server, endpoint } = await spawnServe();
    onTestFinished(() => void server.kill());
    terminal.endpoint = endpoint;
    return;
  }
  if (command.startsWith('curl localhost:')) {
    const [, address, flag, body] = await wordsOf(command, terminal);
    expect(flag).toBe('-d');
    const reply = await fetch(`${terminal.endpoint}${address.slice(address.indexOf('/'))}`, { method: 'POST', body });
    return { status: 0, output: await reply.text() };
  }
  expect(command).toMatch(RUNS);
  actInBrowser(command, terminal);
  return bash(command, terminal);
}
