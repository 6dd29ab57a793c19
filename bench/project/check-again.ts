// node dist/bench/project/check-again.js --data FOLDER [PROJECT...] [--no-encoder]
// The CPU time of `lacuna check` with an empty cache, and again. A project is a folder within the data's `formats`.
import { strictEqual } from 'node:assert';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ARGUMENTS, dataFolder } from '../../models/recipe/arguments.js';
import { CLI } from '../local-aws/serve.js';
import { type Cost, node } from '../speed/run.js';

const named = ARGUMENTS.filter((one) => !one.startsWith('--'));
const options = ['--threads', '1', '--json', ...process.argv.filter((one) => one === '--no-encoder')];
/** A failed row sets the exit status, and is no failure of the benchmark. */
const FINISH = 'data:text/javascript,process.on("exit", () => { if (process.exitCode === 1) process.exitCode = 0; })';

for (const project of named.length > 0 ? named : ['locales', 'documents']) {
  const folder = mkdtempSync(join(tmpdir(), 'lacuna-bench-'));
  const [input, report] = [join(dataFolder(), 'formats', project), join(folder, 'report.json')];
  function check(): Cost {
    const cost = node(1, ['--import', FINISH, CLI, 'check', input, ...options, '--cache', folder, '-o', report]);
    return { ...cost, stdout: readFileSync(report, 'utf8') };
  }
  try {
    const [first, second] = [check(), check()];
    strictEqual(second.stdout, first.stdout);
    const cache = join(folder, 'lacuna-check');
    const bytes = readdirSync(cache).reduce((sum, name) => sum + statSync(join(cache, name)).size, 0);
    const times = `${first.seconds.toFixed(2)} s, then ${second.seconds.toFixed(2)} s`;
    const ratio = `${(first.seconds / second.seconds).toFixed(1)} times as fast`;
    const { total } = JSON.parse(first.stdout).segments;
    console.log(`${project}: ${total} segments in ${times}: ${ratio}, with ${(bytes / 1e6).toFixed(1)} MB of cache`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
