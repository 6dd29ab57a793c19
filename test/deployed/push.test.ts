import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI } from '../../bench/local-aws/serve.js';
import { deploy } from './support.js';

const { stack, folder, lacuna } = await deploy();
const UNDICI = createRequire(import.meta.url).resolve('undici');

/** Lets the first `PUTS` uploads through. After those it kills the process, or breaks each upload. */
const FAULT = `const { prototype } = require(${JSON.stringify(UNDICI)}).EnvHttpProxyAgent;
  const { request } = prototype;
  let left = Number(process.env.PUTS);
  prototype.request = function (options, ...rest) {
    if (options.method !== 'PUT' || left-- > 0) return request.call(this, options, ...rest);
    if (process.env.FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    return Promise.reject(new Error('The connection broke.'));
  };`;

it('a push that is killed or fails at any upload leaves the old version in use', async () => {
  await writeFile(join(folder, 'fault.cjs'), FAULT);
  for (const name of ['old', 'new']) {
    await writeFile(join(folder, `${name}.txt`), `The ${name} bridge is closed.\n`);
    await lacuna('index', `${name}.txt`, '--to', 'en', '--output', `${name}.index`);
  }
  await lacuna('push', 'index', 'news', 'old.index');
  const history = async (): Promise<string[]> =>
    (await lacuna('push', 'index', 'news', '--history')).stdout.trim().split('\n');
  const before = await history();

  for (const [fault, signal] of [
    ['kill', 'SIGKILL'],
    ['break', null],
  ] as const) {
    // The index itself, and then the history.
    for (const puts of ['0', '1']) {
      const env = { ...stack.env, FAULT: fault, PUTS: puts };
      const args = ['--require', './fault.cjs', CLI, 'push', 'index', 'news', 'new.index'];
      const ending = await once(execFile(process.execPath, args, { cwd: folder, env }), 'exit');
      expect(ending).toEqual([signal ? null : 2, signal]);
      expect(await history()).toEqual(before);
    }
  }
  expect(await lacuna('push', 'index', 'news', 'new.index')).toMatchObject({ status: 0 });
  expect(await history()).toEqual([expect.any(String), ...before]);
});
