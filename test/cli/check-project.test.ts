import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { MAIN, project } from './project.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const [CHILDREN, KINDER] = ['Children under six travel free.', 'Kinder unter sechs Jahren fahren umsonst.'];
const GUIDE = '# Die Fähre\n\nKarten gibt es an Bord.\n\n## Hunde\n';
const FILES = {
  'locales/en.json': '{\n  "barrel": "The barrel holds 340 litres.",\n  "help": "Help",\n  "exit": "Exit"\n}\n',
  'locales/de.json': '{\n  "help": "",\n  "barrel": "Das Fass enthält 430 Liter."\n}\n',
  'docs/guide.md': `# The ferry\n\nTickets are sold on board.\n\n${CHILDREN}\n\n## Dogs\n`,
  'docs/de/guide.md': GUIDE,
  'package.json': '{}',
};

function repository(files: Record<string, string> = FILES) {
  const made = project(files);
  const git = (...args: string[]): string =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: made.folder,
      encoding: 'utf8',
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Translate');
  return { ...made, git };
}

test('a project goes from a failing check to a passing one', () => {
  const { lacuna, write, read } = project(FILES);
  const { status, stdout, stderr } = lacuna('check . --fail-on major');
  expect(status).toBe(1);
  expect(stdout).toContain('locales/de.json:3 barrel');
  expect(stdout).toContain(`docs/de/guide.md:5`);
  expect(stderr).toContain('docs/guide.md with de\n  locales/en.json with de');
  expect(stderr).toContain('passing over other files in .: package.json.');
  expect(stderr).toContain('locales/de.json (de): 1 missing, 1 empty');
  expect(stderr).toMatch(/\| de +\| +2 \| +5 \| +1 \| +1 \|/);

  write('locales/de.json', lacuna('edit locales/de.json').stdout);
  expect(read('locales/de.json')).toBe(FILES['locales/de.json'].replace('430', '340'));
  write('docs/de/guide.md', GUIDE.replace('##', `${KINDER}\n\n##`));
  expect(lacuna('check . --fail-on major').status).toBe(0);
  expect(lacuna('check . --fail-on-missing').status).toBe(1);
});

test('SARIF and annotations give the place in the translation, and a bad file does not stop the others', () => {
  const po = 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "It holds 340 litres."\nmsgstr "Es enthält 430 Liter."\n';
  const { lacuna, read } = project({ ...FILES, 'a, b.po': po, 'locales/fr.json': '{\n"a" 1}' });
  const { status, stdout } = lacuna('check . --annotations --sarif out.sarif --fail-on major', '', {
    GITHUB_WORKSPACE: '.',
  });
  expect(status).toBe(2);
  expect(stdout).toContain('::error file=locales/de.json,line=3,col=31,endColumn=34,title=Lacuna%3A number::barrel: ');
  expect(stdout).toContain('::error file=a%2C b.po,line=5,col=20,');
  expect(stdout).toContain('::error title=Lacuna::locales/fr.json, line 2: it is not valid JSON');
  const [{ results, invocations }] = JSON.parse(read('out.sarif')).runs;
  expect(invocations[0].executionSuccessful).toBe(false);
  expect(results.map(({ locations }: { locations: object[] }) => locations[0])).toContainEqual({
    physicalLocation: {
      artifactLocation: { uri: 'docs/de/guide.md' },
      region: { startLine: 5, startColumn: 1, endLine: 5, endColumn: 1 },
    },
  });
});

test('rows that are saved as .json stay rows, whatever their names', () => {
  const row = JSON.stringify({ source: 'Help', mt: 'Hilfe', sourceLang: 'en', targetLang: 'de' });
  const { lacuna } = project({ 'de.json': `${row}\n${row}\n`, 'en.json': `${row}\n` });
  expect(lacuna('edit de.json').stderr).toContain('2 segments: 2 ok');
});

test('--since checks a segment whose source changed, and no other', () => {
  const { lacuna, write } = repository();
  write('locales/en.json', FILES['locales/en.json'].replace('340', '350'));
  const { segments, results } = JSON.parse(lacuna('check . --since HEAD --json').stdout);
  expect([segments.total, results[0].source]).toEqual([1, 'The barrel holds 350 litres.']);
  expect(lacuna('check . --since=--all').stderr).toContain('Git knows no commit --all');
});

test("a baseline dismisses a dropped paragraph in one language, and not in another's file", () => {
  const { lacuna, write } = project(FILES);
  lacuna('check docs --baseline base.json --update-baseline');
  write('docs/fr/guide.md', '# Le ferry\n\nLes billets sont vendus à bord.\n\n## Chiens\n');
  const { results } = JSON.parse(lacuna('check docs --baseline base.json --min-severity major --json').stdout);
  expect(results).toMatchObject([{ file: join('docs', 'fr', 'guide.md'), source: CHILDREN }]);
});

test.skipIf(process.platform === 'win32')("the Action's steps and the pre-commit hook run in a repository", () => {
  const { folder, git, write, read } = repository({
    ...FILES,
    'docs/de/guide.md': GUIDE.replace('##', `${KINDER}\n\n##`),
  });
  const since = git('rev-parse', 'HEAD').trim();
  write('docs/de/guide.md', GUIDE);

  const [hook] = parse(readFileSync(join(ROOT, '.pre-commit-hooks.yaml'), 'utf8'));
  const hooked = spawnSync(process.execPath, [MAIN, ...hook.entry.split(' ').slice(1), ...hook.args], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect([hooked.status, hooked.stdout]).toEqual([1, expect.stringContaining(CHILDREN)]);

  git('commit', '-qam', 'Drop a paragraph');
  const { inputs, runs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  const context: Record<string, string> = { 'github.action_path': ROOT, 'runner.temp': folder, 'inputs.since': since };
  const expand = (text: string): string =>
    text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name] ?? inputs[name.replace('inputs.', '')].default);
  const github = {
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_WORKSPACE: folder,
    GITHUB_OUTPUT: join(folder, 'output'),
    GITHUB_STEP_SUMMARY: join(folder, 'summary'),
  };
  const steps: { run?: string; env?: Record<string, string>; 'working-directory'?: string }[] = runs.steps;
  const ran = steps.flatMap(({ run, env = {}, 'working-directory': cwd = folder }) => {
    const own = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, expand(value)]));
    return run
      ? spawnSync('bash', ['-e', '-o', 'pipefail', '-c', run], {
          cwd: expand(cwd),
          env: { ...own, ...process.env, ...github },
          encoding: 'utf8',
        })
      : [];
  });
  expect(ran.map(({ status }) => status)).toEqual([0, 0, 1]);
  // The wrong number was there before.
  expect(ran[2].stdout).toMatch(/^::error file=docs\/de\/guide.md,line=5,[^\n]+\n$/);
  expect(read('output')).toMatch(/^key=lacuna-encoder-[\da-f]{40}/);
  expect(read('summary')).toContain('| Language |');
});
