// `npm run test:aws` installs cfn-lint and sets CFN_LINT.
import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Lacuna, type LacunaProps } from '../../infra/lacuna.js';
import { tinyEncoderFolder } from '../shared/alignment/encoder/tiny-model.js';

const { CFN_LINT = '' } = process.env;

/** CDK writes a DependsOn even where a reference implies it. */
const REDUNDANT_DEPENDENCY = 'W3005';

it.runIf(CFN_LINT)('cfn-lint finds nothing in any shape of the stack', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'lacuna-templates-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const encoder = join(folder, 'encoder');
  await mkdir(encoder);
  for (const [name, bytes] of Object.entries(tinyEncoderFolder())) await writeFile(join(encoder, name), bytes);
  vi.stubEnv('LACUNA_ENCODER', encoder);

  const everything: Required<LacunaProps> = {
    defaults: { from: 'de', to: 'en' },
    memoryMb: 10_240,
    memoryQuotaMb: 10_240,
    encoder,
    requestsPerSecond: 0.5,
    burst: 1,
    batchConcurrency: 10_000,
    cacheDays: 1,
    searchUrl: 'https://search.example',
    translator: 'amazon',
    translatorBudget: { calls: 9 },
    alarmTopicArn: 'arn:aws:sns:us-east-1:123456789012:alarms',
  };
  const shapes: Record<string, LacunaProps[]> = {
    Default: [{}],
    NewAccount: [{ memoryQuotaMb: 512 }],
    Everything: [everything],
    // As in a user's app: two in one stack, and none of this project's feature flags.
    Own: [{}, { encoder: false }],
  };
  const { context } = JSON.parse(await readFile('cdk.json', 'utf8'));
  const app = new App({ outdir: join(folder, 'out') });
  for (const [name, all] of Object.entries(shapes)) {
    const stack = new Stack(app, name);
    if (name !== 'Own') for (const [key, value] of Object.entries(context)) stack.node.setContext(key, value);
    for (const [at, props] of all.entries()) new Lacuna(stack, `Lacuna${at}`, props);
  }
  const templates = app.synth().stacks.map(({ templateFullPath }) => templateFullPath);
  expect(templates).toHaveLength(4);

  const { status, stdout, stderr } = spawnSync(
    CFN_LINT,
    ['--format', 'parseable', '--ignore-checks', REDUNDANT_DEPENDENCY, '--template', ...templates],
    { encoding: 'utf8' },
  );
  expect(stdout, stderr).toBe('');
  expect(status, stderr).toBe(0);
});
